package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.EnqueueKernelOp;
import dev.opforge.spirv.op.KernelQueryOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.Pointers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of kernels that enqueue kernels. */
final class EnqueueHooksImpl implements EnqueueHooks {
  private static final int MAX_DIMENSIONS = 3;

  @Override
  public boolean isWorkSize(Type type) {
    return SpirvConstraints.isSize(type)
        || isSizeArray(type, 2)
        || isSizeArray(type, MAX_DIMENSIONS);
  }

  @Override
  public boolean isNDRange(Type type) {
    List<Type> members = Composites.members(type);
    return members.size() == 4
        && SpirvConstraints.isInteger32(members.get(0))
        && isSizeArray(members.get(1), MAX_DIMENSIONS)
        && isSizeArray(members.get(2), MAX_DIMENSIONS)
        && isSizeArray(members.get(3), MAX_DIMENSIONS);
  }

  private static boolean isSizeArray(Type type, int length) {
    return type instanceof ArrayType array
        && SpirvConstraints.isSize(array.elementType())
        && Components.agree(Composites.partCount(array), length);
  }

  @Override
  public @Nullable Diagnostic verifyKernelQuery(KernelQueryOp op, SymbolTables symbols) {
    return verifyKernel(op.op(), op.invoke(), Callees.typeOf(op.op(), op.invoke(), symbols));
  }

  @Override
  public @Nullable Diagnostic verifyEnqueueKernel(EnqueueKernelOp op, SymbolTables symbols) {
    FunctionType kernel = Callees.typeOf(op, op.invoke(), symbols);
    Diagnostic error = verifyKernel(op, op.invoke(), kernel);
    int buffers = kernel.inputs().size() - 1;
    return error != null || op.localSizes().size() == buffers
        ? error
        : op.error(
            "needs one local size per Workgroup parameter of '@"
                + op.invoke()
                + "': "
                + buffers
                + ", not "
                + op.localSizes().size());
  }

  private static @Nullable Diagnostic verifyKernel(Operation op, String name, FunctionType kernel) {
    List<Type> inputs = kernel.inputs();
    boolean fits =
        kernel.results().isEmpty()
            && !inputs.isEmpty()
            && SpirvConstraints.isBytePointer(inputs.get(0));
    for (int i = 1; i < inputs.size(); i++) {
      fits &= Pointers.storageClass(inputs.get(i)) == StorageClass.Workgroup;
    }
    return fits
        ? null
        : Callees.wrongType(
            op,
            name,
            "take a pointer to bytes, then only Workgroup pointers, and return nothing",
            kernel);
  }
}
