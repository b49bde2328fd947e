package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.spirv.op.BitcastOp;
import dev.opforge.spirv.op.BitwiseAndOp;
import dev.opforge.spirv.op.CLSAbsOp;
import dev.opforge.spirv.op.GLSAbsOp;
import dev.opforge.spirv.op.IAddOp;
import dev.opforge.spirv.op.INotEqualOp;
import dev.opforge.spirv.op.SConvertOp;
import dev.opforge.spirv.op.ShiftLeftLogicalOp;
import dev.opforge.spirv.op.ShiftRightArithmeticOp;
import dev.opforge.spirv.op.UConvertOp;

/** Moves integers between widths, those that SPIR-V holds as Booleans or emulates included. */
final class Integers {
  private Integers() {}

  /** Tells whether a type's values become anything but integers of just that width. */
  static boolean isInexact(SpirvRewriter r, Type type) {
    return Numbers.element(type) instanceof IntegerType integer
        && (integer.width() == 1 || integer.width() != Numbers.width(r.convertType(type)));
  }

  /** Returns the number of bits that an integer or index has before it is converted. */
  static int widthOf(SpirvRewriter r, Type type) {
    return Numbers.element(type) instanceof IndexType
        ? r.target().indexType().width()
        : Numbers.width(type);
  }

  /** Converts a value to an integer in which all bits count. */
  static Value extend(SpirvRewriter r, Value source, boolean signed) {
    return extend(r, r.convert(source), widthOf(r, source.type()), signed);
  }

  /** Fills an integer above its low bits, with their sign or zeros. A Boolean becomes an i32. */
  static Value extend(SpirvRewriter r, Value value, int width, boolean signed) {
    int held = Numbers.width(value.type());
    if (held == 1) {
      Type type = r.shapedLike(value, IntegerType.I32);
      return r.select(value, r.constant(type, signed ? -1 : 1), r.constant(type, 0));
    }
    if (held == width) {
      return value;
    }
    return signed
        ? r.apply(
            ShiftRightArithmeticOp.KIND,
            r.apply(ShiftLeftLogicalOp.KIND, value, held - width),
            held - width)
        : r.apply(BitwiseAndOp.KIND, value, (1L << width) - 1);
  }

  /** Extends or truncates an integer to a converted type. A Boolean takes the lowest bit. */
  static Value resize(SpirvRewriter r, Value value, Type type, boolean signed) {
    if (value.type() == type) {
      return value;
    }
    if (Numbers.width(type) == 1) {
      // A target may be able to load bytes, but not to compute with them.
      Value wide =
          Numbers.width(value.type()) < Integer.SIZE
              ? resize(r, value, r.shapedLike(value, IntegerType.I32), false)
              : value;
      return r.test(INotEqualOp.KIND, r.apply(BitwiseAndOp.KIND, wide, 1), 0);
    }
    boolean sameWidth = Numbers.width(type) == Numbers.width(value.type());
    return r.make(
        sameWidth ? BitcastOp.KIND : signed ? SConvertOp.KIND : UConvertOp.KIND, type, value);
  }

  /** Converts a value to a converted type of another width. */
  static Value cast(SpirvRewriter r, Value source, Type type, boolean signed) {
    return resize(r, extend(r, source, signed), type, signed);
  }

  /** Returns an integer's magnitude, which is to be read as unsigned. */
  static Value magnitude(SpirvRewriter r, Value value) {
    return r.apply(r.target().isShader() ? GLSAbsOp.KIND : CLSAbsOp.KIND, value);
  }

  /** Adds a number where a condition holds. */
  static Value addIf(SpirvRewriter r, Value condition, Value value, long number) {
    return r.select(condition, r.apply(IAddOp.KIND, value, number), value);
  }
}
