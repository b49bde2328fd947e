import org.jspecify.annotations.NullMarked;

/** Higher-level dialects and their conversions to SPIR-V. */
@NullMarked
module dev.opforge.lowering {
  requires transitive dev.opforge.spirv;

  exports dev.opforge.lowering.func;
  exports dev.opforge.lowering.func.op;
}
