package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.op.CompositeConstructOp;
import dev.opforge.spirv.op.CompositeExtractOp;
import dev.opforge.spirv.op.CompositeInsertOp;
import dev.opforge.spirv.op.CopyLogicalOp;
import dev.opforge.spirv.op.EXTCompositeConstructReplicateOp;
import dev.opforge.spirv.op.INTELCompositeConstructContinuedOp;
import dev.opforge.spirv.op.VectorShuffleOp;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of ops that build composites and take them apart. */
final class CompositeHooksImpl implements CompositeHooks {
  private static final int UNDEFINED_COMPONENT = -1;

  @Override
  public @Nullable Diagnostic verifyConstruct(CompositeConstructOp op, SymbolTables symbols) {
    Type result = op.result().type();
    if (Components.isVector(result)) {
      return verifyJoin(op, result);
    }
    if (result instanceof RuntimeArrayType) {
      return op.error("cannot build a runtime array");
    }
    List<Value> constituents = new ArrayList<>(op.constituents());
    for (Operation more = op.next();
        more instanceof INTELCompositeConstructContinuedOp;
        more = more.next()) {
      constituents.addAll(more.operands());
    }
    long count = Components.isCooperativeMatrix(result) ? 1 : Composites.partCount(result);
    if (!Components.agree(count, constituents.size())) {
      return op.error(
          "has " + constituents.size() + " constituents, but '" + result + "' takes " + count);
    }
    for (int i = 0; i < constituents.size(); i++) {
      Type part = Composites.part(result, i);
      if (constituents.get(i).type() != part) {
        return Checks.wrongType(
            op, "constituent #" + i, "'" + part + "'", constituents.get(i).type());
      }
    }
    return null;
  }

  private static @Nullable Diagnostic verifyJoin(CompositeConstructOp op, Type vector) {
    if (op.operandCount() < 2 && vector instanceof VectorType) {
      return op.error("needs at least two constituents for a vector");
    }
    Type element = Components.element(vector);
    long total = 0;
    for (int i = 0; i < op.operandCount(); i++) {
      Type part = op.operand(i).type();
      if (Components.vectorElement(part) != element) {
        return Checks.wrongType(
            op, "constituent #" + i, "a scalar or vector of '" + element + "'", part);
      }
      total = sum(total, Components.count(part));
    }
    return Components.agree(total, Components.count(vector))
        ? null
        : op.error("has " + total + " components in all, which do not make a '" + vector + "'");
  }

  private static long sum(long count, long other) {
    return count == Components.UNKNOWN || other == Components.UNKNOWN
        ? Components.UNKNOWN
        : count + other;
  }

  @Override
  public @Nullable Diagnostic verifyReplicate(
      EXTCompositeConstructReplicateOp op, SymbolTables symbols) {
    Type value = op.value().type();
    Type uniform = Composites.uniformPart(op.result().type());
    for (Type part : uniform != null ? List.of(uniform) : Composites.members(op.result().type())) {
      if (part != value) {
        return Checks.wrongType(op, "operand 'value'", "'" + part + "'", value);
      }
    }
    return null;
  }

  @Override
  public List<Type> inferExtracted(OperationState state) {
    Type composite = state.operand(0).type();
    List<Integer> path =
        AttrKinds.I32_ARRAY.unwrap(Objects.requireNonNull(state.attribute("indices")));
    Type part = Composites.part(composite, path);
    if (part == null) {
      throw state.kind().malformed(Composites.whyNoPart(composite, path));
    }
    return List.of(part);
  }

  @Override
  public @Nullable Diagnostic verifyExtract(CompositeExtractOp op, SymbolTables symbols) {
    return verifyPart(op, op.composite().type(), op.indices(), "result", op.result().type());
  }

  @Override
  public @Nullable Diagnostic verifyInsert(CompositeInsertOp op, SymbolTables symbols) {
    return verifyPart(
        op, op.composite().type(), op.indices(), "operand 'object'", op.object().type());
  }

  private static @Nullable Diagnostic verifyPart(
      Operation op, Type composite, List<Integer> path, String name, Type actual) {
    Type part = Composites.part(composite, path);
    if (part == null) {
      return op.error(Composites.whyNoPart(composite, path));
    }
    return part == actual
        ? null
        : Checks.unrelatedType(op, name, "the type of the indexed part", part, actual);
  }

  @Override
  public @Nullable Diagnostic verifyShuffle(VectorShuffleOp op, SymbolTables symbols) {
    Type result = op.result().type();
    long available = 0;
    for (int i = 0; i < 2; i++) {
      Type source = op.operand(i).type();
      if (Components.element(source) != Components.element(result)) {
        return Checks.unrelatedType(
            op, "operand #" + i, "the component type of the result", result, source);
      }
      available = sum(available, Components.count(source));
    }
    List<Integer> chosen = op.components();
    if (!Components.agree(chosen.size(), Components.count(result))) {
      return op.error(
          "chooses " + chosen.size() + " components, which do not make a '" + result + "'");
    }
    for (int index : chosen) {
      if (index < UNDEFINED_COMPONENT || (available != Components.UNKNOWN && index >= available)) {
        return op.error("chooses component " + index + ", which neither vector has");
      }
    }
    return null;
  }

  @Override
  public @Nullable Diagnostic verifyCopyLogical(CopyLogicalOp op, SymbolTables symbols) {
    Type from = op.operand().type();
    Type to = op.result().type();
    if (from == to) {
      return op.error("must change the type; 'spirv.CopyObject' keeps it");
    }
    return Composites.matchLogically(from, to)
        ? null
        : Checks.unrelatedType(op, "result", "the parts of the operand", from, to);
  }
}
