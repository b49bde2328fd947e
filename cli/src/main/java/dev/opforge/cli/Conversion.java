package dev.opforge.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a command does to each input. Several threads may use one at once. */
interface Conversion {
  Format from();

  Format to();

  /**
   * Converts one input, adding what is wrong with it to the errors.
   *
   * @return the result, or null if there is none; beside errors, it holds the parts that were good
   */
  @Nullable Content convert(String name, byte[] bytes, List<String> errors);
}
