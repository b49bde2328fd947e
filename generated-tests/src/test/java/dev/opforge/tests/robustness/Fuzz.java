package dev.opforge.tests.robustness;

/** Jazzer's targets, one per parser. {@code docs/limits.md} says how to run them. */
public final class Fuzz {
  private Fuzz() {}

  /** The binary reader. */
  public static final class Binary {
    private Binary() {}

    public static void fuzzerTestOneInput(byte[] input) {
      Contract.ofBinary(input);
    }
  }

  /** The text parser. */
  public static final class Text {
    private Text() {}

    public static void fuzzerTestOneInput(byte[] input) {
      Contract.ofText(input);
    }
  }

  /** The YAML loader, with the rest of the generator behind it. */
  public static final class Definitions {
    private Definitions() {}

    public static void fuzzerTestOneInput(byte[] input) {
      Contract.ofDefinitions(input);
    }
  }
}
