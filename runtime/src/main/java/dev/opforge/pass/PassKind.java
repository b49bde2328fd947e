package dev.opforge.pass;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A declared pass: what the command line needs to list and configure it. */
public abstract class PassKind {
  /**
   * An option of a pass.
   *
   * @param name its name
   * @param type {@code string}, {@code int} or {@code boolean}
   * @param defaultValue its value if none is given
   * @param summary what it does
   */
  public record Option(String name, String type, String defaultValue, String summary) {}

  private final String name;
  private final String summary;
  private final List<Option> options;

  /** Creates a kind; generated code calls this. */
  protected PassKind(String name, String summary, Option... options) {
    this.name = name;
    this.summary = summary;
    this.options = List.of(options);
  }

  /** Returns the name, such as {@code spirv-update-vce}. */
  public final String name() {
    return name;
  }

  /** Returns what the pass does. */
  public final String summary() {
    return summary;
  }

  /** Returns the options. */
  public final List<Option> options() {
    return options;
  }

  /**
   * Creates the pass from options given as text.
   *
   * @throws IllegalArgumentException if an option is unknown or its value is of the wrong type
   */
  public final Pass create(Map<String, String> given) {
    Map<String, String> unused = new TreeMap<>(given);
    List<String> values = new ArrayList<>();
    for (Option option : options) {
      String value =
          Objects.requireNonNullElse(unused.remove(option.name()), option.defaultValue());
      boolean fits =
          switch (option.type()) {
            case "int" -> value.matches("-?[0-9]{1,9}");
            case "boolean" -> value.equals("true") || value.equals("false");
            default -> true;
          };
      if (!fits) {
        throw new IllegalArgumentException(
            "option '"
                + option.name()
                + "' of "
                + name
                + " takes a value of type "
                + option.type()
                + ", not '"
                + value
                + "'");
      }
      values.add(value);
    }
    if (!unused.isEmpty()) {
      throw new IllegalArgumentException(
          name + " has no option '" + unused.keySet().iterator().next() + "'");
    }
    return instantiate(values);
  }

  /** Creates the pass from one checked value per option. */
  protected abstract Pass instantiate(List<String> values);
}
