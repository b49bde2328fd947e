import org.jspecify.annotations.NullMarked;

/** The SPIR-V dialect, with its binary reader and writer. */
@NullMarked
module dev.opforge.spirv {
  requires transitive dev.opforge.runtime;

  exports dev.opforge.spirv;
  exports dev.opforge.spirv.attr;
  exports dev.opforge.spirv.build;
  exports dev.opforge.spirv.enums;
  // The generated code of an extension calls the hooks of the families and traits that it uses.
  exports dev.opforge.spirv.hook;
  exports dev.opforge.spirv.instruction;
  exports dev.opforge.spirv.op;
  exports dev.opforge.spirv.pass;
  exports dev.opforge.spirv.target;
  exports dev.opforge.spirv.testing;
  exports dev.opforge.spirv.type;
}
