package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.MemoryAccess;
import dev.opforge.spirv.op.CompositeConstructOp;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.INTELAsmCallOp;
import dev.opforge.spirv.op.INTELAsmOp;
import dev.opforge.spirv.op.INTELBitwiseFunctionOp;
import dev.opforge.spirv.op.INTELCompositeConstructContinuedOp;
import dev.opforge.spirv.op.INTELConditionalCopyObjectOp;
import dev.opforge.spirv.op.INTELFunctionPointerCallOp;
import dev.opforge.spirv.op.INTELMaskedGatherOp;
import dev.opforge.spirv.op.INTELMaskedScatterOp;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.verify.Checks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of Intel's masked and predicated accesses, indirect calls and bitwise functions. */
final class IntelHooksImpl implements IntelHooks {
  @Override
  public boolean pointsToComponents(Type variable, Type actual) {
    return actual instanceof VectorType pointers
        && pointers.length() == Components.count(variable)
        && ExtensionConstraintsHooks.INSTANCE.pointsTo(
            Components.element(variable), pointers.elementType());
  }

  @Override
  public @Nullable Diagnostic verifyGather(INTELMaskedGatherOp op, SymbolTables symbols) {
    // The specification asks for a scalar, but LLVM's translator passes a whole vector.
    Type fill = op.fillEmpty().type();
    Type result = op.result().type();
    return fill == result || fill == Components.element(result)
        ? verifyAlignment(op, op.alignment())
        : Checks.unrelatedType(
            op, "operand 'fill_empty'", "the type or component type of the result", result, fill);
  }

  @Override
  public @Nullable Diagnostic verifyScatter(INTELMaskedScatterOp op, SymbolTables symbols) {
    return verifyAlignment(op, op.alignment());
  }

  private static @Nullable Diagnostic verifyAlignment(Operation op, int bytes) {
    return Integer.bitCount(bytes) <= 1
        ? null
        : op.error("has the alignment " + bytes + ", which is neither 0 nor a power of two");
  }

  @Override
  public @Nullable Diagnostic verifyTruthTable(INTELBitwiseFunctionOp op, SymbolTables symbols) {
    IntegerAttr table = ConstantOperands.integer(op.lutIndex());
    return table != null && (table.value() & ~0xFF) != 0
        ? op.error("needs a truth table of 8 bits, not " + table.value())
        : null;
  }

  @Override
  public @Nullable Diagnostic verifyNotVolatile(Operation op, SymbolTables symbols) {
    return op.attribute("memory_access") instanceof MemoryAccess access
            && access.has(MemoryAccess.Volatile)
        ? op.error("cannot be Volatile")
        : null;
  }

  @Override
  public @Nullable Diagnostic verifyConditionalCopy(
      INTELConditionalCopyObjectOp op, SymbolTables symbols) {
    List<Value> cases = op.cases();
    if (cases.isEmpty() || cases.size() % 2 != 0) {
      return op.error("needs one or more pairs of a condition and a value");
    }
    for (int i = 0; i < cases.size(); i += 2) {
      if (!SpirvConstraints.isBool(cases.get(i).type())
          || !ConstantOperands.isConstant(cases.get(i))) {
        return op.error("needs a Boolean constant as operand #" + i);
      }
      if (cases.get(i + 1).type() != op.result().type()) {
        return Checks.unrelatedType(
            op,
            "operand #" + (i + 1),
            "the result's type",
            op.result().type(),
            cases.get(i + 1).type());
      }
    }
    return null;
  }

  @Override
  public @Nullable Diagnostic verifyPointerCall(
      INTELFunctionPointerCallOp op, SymbolTables symbols) {
    Type pointee = Pointers.pointee(op.callee().type());
    if (pointee == null) {
      return null;
    }
    FunctionType called = calledType(op, op.arguments());
    return pointee == called
        ? null
        : Checks.wrongType(
            op, "operand 'callee'", "a pointer to '" + called + "'", op.callee().type());
  }

  @Override
  public @Nullable Diagnostic verifyAssemblyCall(INTELAsmCallOp op, SymbolTables symbols) {
    Type signature =
        ((INTELAsmOp) Objects.requireNonNull(symbols.lookup(op, op.asm()))).signature();
    FunctionType called = calledType(op, op.arguments());
    return signature == called ? null : op.error("calls '" + signature + "' as '" + called + "'");
  }

  private static FunctionType calledType(Operation call, List<Value> arguments) {
    List<Type> results =
        SpirvConstraints.isVoid(call.result().type()) ? List.of() : call.resultTypes();
    return FunctionType.get(call.context(), Operation.typesOf(arguments), results);
  }

  /** The op that starts the composite checks the constituents. */
  @Override
  public @Nullable Diagnostic verifyContinuation(
      INTELCompositeConstructContinuedOp op, SymbolTables symbols) {
    Operation previous = op.previous();
    return previous instanceof INTELCompositeConstructContinuedOp
            || (previous instanceof CompositeConstructOp start
                && !Components.isVector(start.result().type()))
        ? null
        : op.error("must directly follow the construction of an array or struct");
  }
}
