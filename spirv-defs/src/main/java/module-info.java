import org.jspecify.annotations.NullMarked;

/** The SPIR-V dialect, with its binary reader and writer. */
@NullMarked
module dev.opforge.spirv {
  requires transitive dev.opforge.runtime;
}
