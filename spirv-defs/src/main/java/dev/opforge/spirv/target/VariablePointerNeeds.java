package dev.opforge.spirv.target;

import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.ElementAccessChainOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.FunctionCallOp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.MemberAccessChainOp;
import dev.opforge.spirv.op.PointerComparisonOp;
import dev.opforge.spirv.op.PtrDiffOp;
import dev.opforge.spirv.op.SelectOp;
import dev.opforge.spirv.type.Pointers;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Finds what a shader needs for pointers whose targets are known only when it runs. */
final class VariablePointerNeeds {
  private final Needs needs;

  VariablePointerNeeds(Needs needs) {
    this.needs = needs;
  }

  /** Visits an op, but not those inside it. */
  void visit(Operation op) {
    if (op instanceof SelectOp) {
      visit(op.result().type(), !Objects.equals(origin(op.operand(1)), origin(op.operand(2))));
    } else if (op instanceof PointerComparisonOp || op instanceof PtrDiffOp) {
      visit(op.operand(0).type(), false);
    } else if (op instanceof LoadOp
        || op instanceof ConstantOp
        || op instanceof FunctionCallOp
        || op instanceof ElementAccessChainOp) {
      for (int i = 0; i < op.resultCount(); i++) {
        visit(op.result(i).type(), false);
      }
    } else if (op instanceof FuncOp function) {
      for (Type type : function.functionType().inputs()) {
        if (Pointers.storageClass(type) == StorageClass.StorageBuffer) {
          visit(type, false);
        }
      }
    }
    for (int i = 0; i < op.successorCount(); i++) {
      // Paths that meet may well come from different buffers.
      for (Value passed : op.successorOperands(i)) {
        visit(passed.type(), true);
      }
    }
  }

  private void visit(Type type, boolean maySpanBuffers) {
    StorageClass storageClass = Pointers.storageClass(type);
    if (storageClass == StorageClass.Workgroup
        || (storageClass == StorageClass.StorageBuffer && maySpanBuffers)) {
      needs.addAnyOf("a variable pointer", Capability.VariablePointers);
    } else if (storageClass == StorageClass.StorageBuffer) {
      needs.addAnyOf("a variable pointer", Capability.VariablePointersStorageBuffer);
    }
  }

  /**
   * Returns the name of the variable that a pointer leads into, or else the pointer that it derives
   * from.
   */
  private static Object origin(Value pointer) {
    Value base = pointer;
    // Unreachable code may derive a pointer from itself.
    Set<Value> seen = new HashSet<>();
    while (seen.add(base) && base.definingOp() instanceof MemberAccessChainOp chain) {
      base = chain.basePtr();
    }
    return base.definingOp() instanceof AddressOfOp address ? address.variable() : base;
  }
}
