import org.jspecify.annotations.NullMarked;

/** Higher-level dialects and their conversions to SPIR-V. */
@NullMarked
module dev.opforge.lowering {
  requires transitive dev.opforge.spirv;

  exports dev.opforge.lowering;
  exports dev.opforge.lowering.arith;
  exports dev.opforge.lowering.arith.enums;
  exports dev.opforge.lowering.arith.op;
  exports dev.opforge.lowering.cf;
  exports dev.opforge.lowering.cf.op;
  exports dev.opforge.lowering.func;
  exports dev.opforge.lowering.func.op;
  exports dev.opforge.lowering.gpu;
  exports dev.opforge.lowering.gpu.enums;
  exports dev.opforge.lowering.gpu.op;
  exports dev.opforge.lowering.math;
  exports dev.opforge.lowering.math.op;
  exports dev.opforge.lowering.memref;
  exports dev.opforge.lowering.memref.enums;
  exports dev.opforge.lowering.memref.op;
  exports dev.opforge.lowering.pass;
  exports dev.opforge.lowering.ptr;
  exports dev.opforge.lowering.ptr.attr;
  exports dev.opforge.lowering.ptr.enums;
  exports dev.opforge.lowering.ptr.op;
  exports dev.opforge.lowering.ptr.type;
  exports dev.opforge.lowering.scf;
  exports dev.opforge.lowering.scf.op;
}
