package dev.opforge.lowering.prepare;

import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Use;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.gpu.enums.AddressSpace;
import dev.opforge.lowering.gpu.op.GpuFuncOp;
import dev.opforge.lowering.memref.op.AllocOp;
import dev.opforge.lowering.memref.op.AllocationOp;
import dev.opforge.lowering.memref.op.AtomicOp;
import dev.opforge.lowering.memref.op.DeallocOp;
import dev.opforge.lowering.scf.op.ForOp;
import dev.opforge.lowering.scf.op.WhileOp;
import dev.opforge.lowering.target.StorageClasses;
import dev.opforge.lowering.target.Target;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.text.FunctionSyntax;
import java.util.List;
import java.util.Objects;

/** Gives each array of a function one place at its start, and a storage class. */
final class Allocations {
  /** Holds the space of an attribution, whose type need not say it. */
  private static final String SPACE = "attribution";

  private Allocations() {}

  /** Turns the workgroup and private arrays of a function into allocations. */
  static void allocateAttributions(GpuFuncOp function) {
    Block entry = function.body().entry();
    int first = function.functionType().inputs().size();
    for (int i = entry.argumentCount() - 1; i >= first; i--) {
      MemRefType declared = (MemRefType) entry.argument(i).type();
      AddressSpace space =
          i - first < function.workgroupAttributions()
              ? AddressSpace.workgroup
              : AddressSpace.private_;
      Builder builder =
          new Builder(function.context()).moveToStart(entry).setLocation(function.location());
      if (declared.shape().contains(ShapedType.DYNAMIC)) {
        throw new DiagnosticException(
            function.error(
                "cannot be converted: its array '" + declared + "' needs a static shape"));
      }
      AllocOp array = AllocOp.create(builder, declared, List.of(), List.of());
      array.setAttribute(SPACE, space);
      entry.argument(i).replaceAllUsesWith(array.result());
      entry.eraseArgument(i);
    }
    function.setWorkgroupAttributions(0);
  }

  /** Moves allocations to the start of their function, where they last until it returns. */
  static void hoist(Operation function) {
    Block entry = function.region(0).entry();
    for (Operation op : function.collect(Operation.class)) {
      if (op instanceof DeallocOp) {
        op.erase();
      } else if (op instanceof AllocationOp allocation) {
        if (!allocation.sizes().isEmpty()) {
          throw new DiagnosticException(
              op.error("cannot be converted: SPIR-V can allocate only arrays of a static shape"));
        }
        if (MemRefChoices.isPassedOn(op.result()) && mayRepeat(op, function)) {
          throw new DiagnosticException(
              op.error(
                  "cannot be converted: an array that a loop allocates cannot be yielded or selected"));
        }
        op.moveTo(entry, entry.first());
      }
    }
  }

  private static boolean mayRepeat(Operation start, Operation function) {
    for (Operation op = start; op != function; op = Objects.requireNonNull(op.parentOp())) {
      if (op instanceof ForOp
          || op instanceof WhileOp
          || !Objects.requireNonNull(op.block()).isEntry()) {
        return true;
      }
    }
    return false;
  }

  /** Retypes the memrefs of a function: its arguments and what it allocates. */
  static void assignStorage(Operation function, Target target) {
    Block entry = function.region(0).entry();
    for (Value argument : entry.arguments()) {
      if (argument.type() instanceof MemRefType type) {
        place(argument, StorageClasses.require(type, !target.isShader(), function), target);
      }
    }
    FunctionType type =
        FunctionType.get(
            function.context(), entry.argumentTypes(), FunctionSyntax.typeOf(function).results());
    function.setAttribute(FunctionSyntax.TYPE, TypeAttr.get(function.context(), type));
    for (AllocationOp allocation : function.collect(AllocationOp.class)) {
      Operation op = allocation.op();
      Attribute space = op.attribute(SPACE);
      boolean shared =
          space == null
              ? StorageClasses.require((MemRefType) op.result().type(), !target.isShader(), op)
                  == StorageClass.Workgroup
              : space == AddressSpace.workgroup;
      place(op.result(), shared ? StorageClass.Workgroup : StorageClass.Function, target);
    }
  }

  private static void place(Value memref, StorageClass storageClass, Target target) {
    MemRefType type = (MemRefType) memref.type();
    boolean asBits = storageClass != StorageClass.Function && needsCompareAndSwap(memref, target);
    Type element = asBits ? IntegerType.get(Numbers.width(type.elementType())) : type.elementType();
    memref.setType(MemRefType.get(memref.context(), type.shape(), element, storageClass));
  }

  /** Only integers can be compared and swapped, so such floats are kept as their bits. */
  private static boolean needsCompareAndSwap(Value memref, Target target) {
    for (Use use = memref.firstUse(); use != null; use = use.next()) {
      if (use.user() instanceof AtomicOp atomic
          && atomic.value().type() instanceof FloatType type
          && !target.hasAtomic(atomic.kindAttr(), type)) {
        return true;
      }
    }
    return false;
  }
}
