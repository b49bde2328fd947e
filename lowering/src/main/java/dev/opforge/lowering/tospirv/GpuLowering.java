package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.gpu.op.BarrierOp;
import dev.opforge.lowering.gpu.op.BlockDimOp;
import dev.opforge.lowering.gpu.op.BlockIdOp;
import dev.opforge.lowering.gpu.op.GlobalIdOp;
import dev.opforge.lowering.gpu.op.GridDimOp;
import dev.opforge.lowering.gpu.op.GridQueryOp;
import dev.opforge.lowering.gpu.op.LaneIdOp;
import dev.opforge.lowering.gpu.op.NumSubgroupsOp;
import dev.opforge.lowering.gpu.op.SubgroupIdOp;
import dev.opforge.lowering.gpu.op.SubgroupSizeOp;
import dev.opforge.lowering.gpu.op.ThreadIdOp;
import dev.opforge.lowering.prepare.KernelInterface;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.attr.EntryPointAbiAttr;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.MemorySemantics;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.op.ControlBarrierOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.LoadOp;
import java.util.List;

/** Lowers barriers, and the queries of {@code gpu} to built-in variables. */
final class GpuLowering {
  private GpuLowering() {}

  static void addTo(PatternSet<SpirvRewriter> patterns) {
    patterns
        .add(BarrierOp.class, GpuLowering::barrier)
        .replace(ThreadIdOp.class, (op, r) -> component(op, BuiltIn.LocalInvocationId, r))
        .replace(BlockIdOp.class, (op, r) -> component(op, BuiltIn.WorkgroupId, r))
        .replace(GlobalIdOp.class, (op, r) -> component(op, BuiltIn.GlobalInvocationId, r))
        .replace(GridDimOp.class, (op, r) -> component(op, BuiltIn.NumWorkgroups, r))
        .replace(BlockDimOp.class, GpuLowering::workgroupSize)
        .replace(SubgroupIdOp.class, (op, r) -> scalar(op, BuiltIn.SubgroupId, r))
        .replace(NumSubgroupsOp.class, (op, r) -> scalar(op, BuiltIn.NumSubgroups, r))
        .replace(SubgroupSizeOp.class, (op, r) -> scalar(op, BuiltIn.SubgroupSize, r))
        .replace(LaneIdOp.class, (op, r) -> scalar(op, BuiltIn.SubgroupLocalInvocationId, r));
  }

  private static boolean barrier(BarrierOp op, SpirvRewriter r) {
    MemorySemantics buffers =
        r.target().isShader()
            ? MemorySemantics.UniformMemory
            : MemorySemantics.CrossWorkgroupMemory;
    MemorySemantics semantics =
        MemorySemantics.AcquireRelease.with(MemorySemantics.WorkgroupMemory).with(buffers);
    ControlBarrierOp.create(r, Scope.Workgroup, Scope.Workgroup, semantics);
    return r.erase(op);
  }

  /** A shader's size is a constant of its entry point; OpenCL may leave it to the host. */
  private static Value workgroupSize(BlockDimOp op, SpirvRewriter r) {
    FuncOp function = op.enclosing(FuncOp.class);
    List<Integer> size =
        function != null
                && function.attribute(KernelInterface.ENTRY_POINT) instanceof EntryPointAbiAttr abi
            ? abi.workgroupSize()
            : null;
    if (size != null) {
      return r.constant(r.convertType(IndexType.INDEX), size.get(op.dimension().value()));
    }
    if (r.target().isShader()) {
      throw new ConversionException("it is in no kernel, so the size of its workgroup is unknown");
    }
    return component(op, BuiltIn.WorkgroupSize, r);
  }

  /** Vulkan's positions have 32 bits, and OpenCL's as many as an address. */
  private static Value component(GridQueryOp op, BuiltIn builtIn, SpirvRewriter r) {
    Type index = r.convertType(IndexType.INDEX);
    Type type = VectorType.get(r.context(), 3, r.target().isShader() ? IntegerType.I32 : index);
    return Integers.resize(
        r, r.extract(load(op.op(), builtIn, type, r), op.dimension().value()), index, false);
  }

  private static Value scalar(Operation op, BuiltIn builtIn, SpirvRewriter r) {
    return Integers.resize(
        r, load(op, builtIn, IntegerType.I32, r), r.convertType(IndexType.INDEX), false);
  }

  private static Value load(Operation op, BuiltIn builtIn, Type type, SpirvRewriter r) {
    String missing = r.target().environment().whyNot(builtIn.availability());
    if (missing != null) {
      throw new ConversionException(
          "the built-in " + builtIn + " needs " + missing + ", which the target lacks");
    }
    return LoadOp.create(r, r.globalsAround(op).builtIn(op, builtIn, type, r)).result();
  }
}
