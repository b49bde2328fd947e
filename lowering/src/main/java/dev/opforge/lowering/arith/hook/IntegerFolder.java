package dev.opforge.lowering.arith.hook;

import dev.opforge.builtin.type.IndexType;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.arith.enums.IntegerPredicate;
import dev.opforge.lowering.arith.op.CmpiOp;
import dev.opforge.rewrite.Constants;
import dev.opforge.rewrite.Rewriter;
import org.jspecify.annotations.Nullable;

/**
 * Folds integer ops. The target decides whether an index has 32 bits or 64, so ops on indices fold
 * only where both give the same answer.
 */
final class IntegerFolder {
  private IntegerFolder() {}

  static boolean foldBinary(Operation op, Rewriter rewriter) {
    Value lhs = op.operand(0);
    Value rhs = op.operand(1);
    Long a = Constants.integer(lhs);
    Long b = Constants.integer(rhs);
    int width = widestOf(lhs.type());
    if (width > Long.SIZE) {
      return false;
    }
    if (a != null && b != null) {
      Long wide = evaluate(op.kind(), a, b, width);
      Long narrow = evaluate(op.kind(), a, b, narrowestOf(lhs.type()));
      return wide != null
          && narrow != null
          && narrow == Numbers.extend(wide, narrowestOf(lhs.type()), true)
          && replaceByConstant(op, wide, rewriter);
    }
    if (a != null && op.kind().has(Trait.Commutative)) {
      op.setOperand(0, rhs);
      op.setOperand(1, lhs);
      return true;
    }
    if (lhs == rhs) {
      return foldTwice(op, rewriter);
    }
    return b != null && foldNeutral(op, Numbers.extend(b, width, true), rewriter);
  }

  private static boolean foldTwice(Operation op, Rewriter rewriter) {
    return switch (op.kind().name()) {
      case "arith.subi", "arith.xori" -> replaceByConstant(op, 0, rewriter);
      case "arith.andi", "arith.ori", "arith.maxsi", "arith.maxui", "arith.minsi", "arith.minui" ->
          rewriter.replace(op, op.operand(0));
      default -> false;
    };
  }

  /** Folds an op whose constant second operand changes nothing, or decides everything. */
  private static boolean foldNeutral(Operation op, long b, Rewriter rewriter) {
    int kept =
        switch (op.kind().name()) {
          case "arith.addi",
              "arith.subi",
              "arith.xori",
              "arith.shli",
              "arith.shrsi",
              "arith.shrui" ->
              b == 0 ? 0 : -1;
          case "arith.divsi",
              "arith.divui",
              "arith.ceildivsi",
              "arith.ceildivui",
              "arith.floordivsi" ->
              b == 1 ? 0 : -1;
          case "arith.muli" -> b == 1 ? 0 : b == 0 ? 1 : -1;
          case "arith.andi" -> b == -1 ? 0 : b == 0 ? 1 : -1;
          case "arith.ori" -> b == 0 ? 0 : b == -1 ? 1 : -1;
          default -> -1;
        };
    return kept >= 0 && rewriter.replace(op, op.operand(kept));
  }

  /** Returns an op's result at a width, extended by its sign, or null if it is undefined. */
  private static @Nullable Long evaluate(OpKind kind, long lhs, long rhs, int width) {
    boolean signed = !kind.has("Unsigned");
    long a = Numbers.extend(lhs, width, signed);
    long b = Numbers.extend(rhs, width, signed);
    boolean divides = b != 0 && !(signed && b == -1 && a == -1L << (width - 1));
    boolean shifts = b >= 0 && b < width;
    Long result =
        switch (kind.name()) {
          case "arith.addi" -> a + b;
          case "arith.subi" -> a - b;
          case "arith.muli" -> a * b;
          case "arith.andi" -> a & b;
          case "arith.ori" -> a | b;
          case "arith.xori" -> a ^ b;
          case "arith.maxsi" -> Math.max(a, b);
          case "arith.minsi" -> Math.min(a, b);
          case "arith.maxui" -> Long.compareUnsigned(a, b) > 0 ? a : b;
          case "arith.minui" -> Long.compareUnsigned(a, b) < 0 ? a : b;
          case "arith.shli" -> shifts ? a << b : null;
          case "arith.shrsi" -> shifts ? a >> b : null;
          case "arith.shrui" -> shifts ? a >>> b : null;
          case "arith.divsi" -> divides ? a / b : null;
          case "arith.remsi" -> divides ? a % b : null;
          case "arith.divui" -> divides ? Long.divideUnsigned(a, b) : null;
          case "arith.remui" -> divides ? Long.remainderUnsigned(a, b) : null;
          case "arith.floordivsi" -> divides ? Math.floorDiv(a, b) : null;
          case "arith.ceildivsi" -> divides ? Math.floorDiv(a, b) + (a % b == 0 ? 0 : 1) : null;
          case "arith.ceildivui" ->
              divides ? (a == 0 ? 0 : Long.divideUnsigned(a - 1, b) + 1) : null;
          default -> null;
        };
    return result == null ? null : Numbers.extend(result, width, true);
  }

  static boolean foldComparison(CmpiOp op, Rewriter rewriter) {
    if (op.lhs() == op.rhs()) {
      return replaceByConstant(op, holds(op.predicate(), 0, 0, 1) ? 1 : 0, rewriter);
    }
    Long a = Constants.integer(op.lhs());
    Long b = Constants.integer(op.rhs());
    Type type = op.lhs().type();
    if (a == null || b == null || widestOf(type) > Long.SIZE) {
      return false;
    }
    boolean holds = holds(op.predicate(), a, b, widestOf(type));
    return holds == holds(op.predicate(), a, b, narrowestOf(type))
        && replaceByConstant(op, holds ? 1 : 0, rewriter);
  }

  private static boolean holds(IntegerPredicate predicate, long lhs, long rhs, int width) {
    // Extending by the sign keeps the unsigned order too.
    long a = Numbers.extend(lhs, width, true);
    long b = Numbers.extend(rhs, width, true);
    return switch (predicate) {
      case eq -> a == b;
      case ne -> a != b;
      case slt -> a < b;
      case sle -> a <= b;
      case sgt -> a > b;
      case sge -> a >= b;
      case ult -> Long.compareUnsigned(a, b) < 0;
      case ule -> Long.compareUnsigned(a, b) <= 0;
      case ugt -> Long.compareUnsigned(a, b) > 0;
      case uge -> Long.compareUnsigned(a, b) >= 0;
    };
  }

  static boolean foldCast(Operation op, Rewriter rewriter) {
    Long in = Constants.integer(op.operand(0));
    Type from = op.operand(0).type();
    Type to = op.result().type();
    if (in == null || Math.max(widestOf(from), widestOf(to)) > Long.SIZE) {
      return false;
    }
    boolean signed = op.kind().has("Signed");
    long wide = Numbers.extend(in, widestOf(from), signed);
    long narrow = Numbers.extend(in, narrowestOf(from), signed);
    boolean fits = widestOf(to) == narrowestOf(to) || wide == (int) wide;
    return fits
        && Numbers.extend(wide ^ narrow, widestOf(to), false) == 0
        && replaceByConstant(op, wide, rewriter);
  }

  private static boolean replaceByConstant(Operation op, long value, Rewriter rewriter) {
    return rewriter.replace(op, Numbers.constant(rewriter, op.result().type(), value));
  }

  private static int widestOf(Type type) {
    return Numbers.element(type) instanceof IndexType ? Long.SIZE : Numbers.width(type);
  }

  private static int narrowestOf(Type type) {
    return Numbers.element(type) instanceof IndexType ? Integer.SIZE : Numbers.width(type);
  }
}
