package dev.opforge.testing;

import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Type;
import java.util.List;
import java.util.function.Supplier;

/**
 * The surroundings in which a dialect's ops are tested. A subclass, named in the {@code hosts} of
 * {@code opforge:generate-tests}, gives a dialect other surroundings or further checks.
 */
public class TestHost {
  /** Creates the host that puts ops in the region of an unregistered op. */
  public TestHost() {}

  /**
   * Returns the whole texts that an example may be part of. The first that verifies is used. The
   * very first must end in the block that holds the example, and must parse with an empty one.
   *
   * @param given the values that the example uses without defining them: {@code %a: f32, %b: i1}
   */
  public List<String> surround(String given, String example) {
    String start = "\"host.region\"() ({\n^entry(" + given + "):\n" + example + "\n";
    String end = "}) : () -> ()\n";
    return List.of(start + "\"host.end\"() : () -> ()\n" + end, start + end, example);
  }

  /** Returns types to try before those of the YAML, when an instance of an op is searched for. */
  public List<String> commonTypes() {
    return List.of("i32", "f32", "i1", "i64", "f16", "f64", "i8", "i16");
  }

  /** Returns the text of an op that yields a constant of some type, for operands that need one. */
  public String constant(Type type) {
    throw new AssertionError("this host has no constant of type " + type);
  }

  /** Returns checks beyond those that every op gets, given a source of its valid instances. */
  public List<Check> checks(OpKind kind, Supplier<List<Instance>> instances) {
    return List.of();
  }
}
