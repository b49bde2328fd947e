package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.op.ConstantDataOp;
import dev.opforge.spirv.op.ConstantPipeStorageOp;
import dev.opforge.spirv.op.EXTConstantSizeOfOp;
import dev.opforge.spirv.op.GlobalConstantOp;
import dev.opforge.spirv.op.GlobalSpecConstantOperationOp;
import dev.opforge.spirv.op.INTELAsmOp;
import dev.opforge.spirv.op.INTELConstantFunctionPointerOp;
import dev.opforge.spirv.op.YieldOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.PipeStorageType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.verify.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class GlobalValueHooksImpl implements GlobalValueHooks {
  @Override
  public @Nullable Diagnostic verifyGlobalConstant(GlobalConstantOp op, SymbolTables symbols) {
    Type type =
        op.replicated() ? ConstantValues.replicatedType(op.context(), op.type()) : op.type();
    if (type == null) {
      return Checks.wrongType(op, "attribute 'type'", "a composite", op.type());
    }
    if (op.value() instanceof SymbolRefAttr && !op.replicated()) {
      return op.error("can have " + op.value() + " only as a part of a composite");
    }
    String reason = ConstantValues.misfit(op.value(), type, op, symbols);
    return reason == null ? null : op.error(reason);
  }

  @Override
  public @Nullable Diagnostic verifySpecConstantOp(
      GlobalSpecConstantOperationOp op, SymbolTables symbols) {
    Operation last = op.body().entry().last();
    Operation computation = last == null ? null : last.previous();
    if (!(last instanceof YieldOp end)
        || computation == null
        || end.value().definingOp() != computation
        || end.value().type() != op.type()) {
      return op.error("must end with an op of its type, and a yield of that op's result");
    }
    for (Operation other = computation.previous(); other != null; other = other.previous()) {
      if (!ConstantHooksImpl.fetchesConstant(other)) {
        return other.error(
            "is no constant, so it cannot supply a specialization constant's operand");
      }
    }
    return ConstantHooksImpl.verifySpecializable(op, computation.kind());
  }

  @Override
  public @Nullable Diagnostic verifyData(ConstantDataOp op, SymbolTables symbols) {
    return op.type() instanceof ArrayType array && SpirvConstraints.isInteger(array.elementType())
        ? null
        : Checks.wrongType(op.op(), "attribute 'type'", "an array of integers", op.type());
  }

  @Override
  public @Nullable Diagnostic verifyPipeStorage(ConstantPipeStorageOp op, SymbolTables symbols) {
    return op.type() instanceof PipeStorageType
        ? null
        : Checks.wrongType(op, "attribute 'type'", "a pipe's storage", op.type());
  }

  @Override
  public @Nullable Diagnostic verifySizeOf(EXTConstantSizeOfOp op, SymbolTables symbols) {
    return SpirvConstraints.isInteger32(op.type()) || SpirvConstraints.isInteger64(op.type())
        ? null
        : Checks.wrongType(op, "attribute 'type'", "a 32- or 64-bit integer", op.type());
  }

  @Override
  public @Nullable Diagnostic verifyFunctionPointer(
      INTELConstantFunctionPointerOp op, SymbolTables symbols) {
    // Compilers whose own pointers are opaque make it a pointer to bytes.
    FunctionType function = Callees.typeOf(op, op.function(), symbols);
    return SpirvConstraints.isBytePointer(op.type()) || Pointers.pointee(op.type()) == function
        ? null
        : Checks.wrongType(op, "attribute 'type'", "a pointer to '" + function + "'", op.type());
  }

  @Override
  public @Nullable Diagnostic verifyAssembly(INTELAsmOp op, SymbolTables symbols) {
    if (!(op.signature() instanceof FunctionType signature)) {
      return Checks.wrongType(op, "attribute 'signature'", "a function type", op.signature());
    }
    return signature
            .results()
            .equals(SpirvConstraints.isVoid(op.type()) ? List.of() : List.of(op.type()))
        ? null
        : Checks.unrelatedType(
            op, "attribute 'type'", "the result of its signature", signature, op.type());
  }
}
