import org.jspecify.annotations.NullMarked;

/** The IR that generated dialects share, with its text, verifier and passes. */
@NullMarked
module dev.opforge.runtime {
  requires static transitive org.jspecify;

  exports dev.opforge.builtin;
  exports dev.opforge.builtin.attr;
  exports dev.opforge.builtin.enums;
  exports dev.opforge.builtin.op;
  exports dev.opforge.builtin.pass;
  exports dev.opforge.builtin.type;
  exports dev.opforge.diagnostic;
  exports dev.opforge.dialect;
  exports dev.opforge.file;
  exports dev.opforge.ir;
  exports dev.opforge.pass;
  exports dev.opforge.rewrite;
  exports dev.opforge.testing;
  exports dev.opforge.text;
  exports dev.opforge.verify;
}
