package dev.opforge.cli;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.jspecify.annotations.Nullable;

/** The flags that a command takes. */
final class Flags {
  static final String HELP = "help";
  static final String LOAD = "load";

  private final Options options = new Options();
  private final Map<String, String> implicitValues = new HashMap<>();

  Flags() {
    options.addOption("h", HELP, false, "Shows this help.");
    addWithValue(LOAD, "JAR", "Adds the dialects and passes in a jar. May be repeated.");
  }

  void add(String name, String summary) {
    options.addOption(null, name, false, summary);
  }

  void addWithValue(String name, String valueName, String summary) {
    Option option =
        name.length() == 1
            ? new Option(name, true, summary)
            : new Option(null, name, true, summary);
    option.setArgName(valueName);
    options.addOption(option);
  }

  /** Adds a flag that has a value only if {@code =} joins one to it. */
  void addWithOptionalValue(String name, String valueName, String implicitValue, String summary) {
    addWithValue(name, valueName, summary);
    implicitValues.put(name, implicitValue);
  }

  Options options() {
    return options;
  }

  /** Returns the value of a flag that stands without one, or null if it must not. */
  @Nullable String implicitValue(String name) {
    return implicitValues.get(name);
  }
}
