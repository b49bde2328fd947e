package dev.opforge.cli;

import dev.opforge.dialect.Dialect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** {@code opforge ops}, which shows the catalogs that the generator puts beside the definitions. */
final class OpsCommand implements Command {
  private record Entry(String name, String instruction, String line, StringBuilder page) {}

  @Override
  public String name() {
    return "ops";
  }

  @Override
  public String synopsis() {
    return "[FLAGS] [NAME...]";
  }

  @Override
  public String summary() {
    return "Lists every op and instruction (name, set, opcode, summary), or describes the named ones.";
  }

  @Override
  public void declare(Flags flags, Dialects dialects) {}

  @Override
  public int run(Arguments arguments, Dialects dialects, Console console) {
    List<Entry> entries = new ArrayList<>();
    dialects.newContext().dialects().forEach(dialect -> read(dialect, entries));
    if (arguments.operands().isEmpty()) {
      return console.answer(
          entries.stream().map(entry -> entry.line() + "\n").collect(Collectors.joining()));
    }
    StringJoiner pages = new StringJoiner("\n");
    for (String name : arguments.operands()) {
      List<Entry> found = find(name, entries);
      if (found.isEmpty()) {
        console.report(
            "opforge ops: error: no op or instruction is named '"
                + name
                + "'"
                + hint(name, entries));
        return Main.BAD_INPUT;
      }
      found.forEach(entry -> pages.add(entry.page()));
    }
    return console.answer(pages.toString());
  }

  /** A name may lack its dialect, or be that of the instruction. */
  private static List<Entry> find(String name, List<Entry> entries) {
    return entries.stream()
        .filter(
            entry ->
                name.equals(entry.name())
                    || name.equals(entry.instruction())
                    || name.equals(entry.name().substring(entry.name().indexOf('.') + 1)))
        .toList();
  }

  private static String hint(String name, List<Entry> entries) {
    String part = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    List<String> similar =
        entries.stream()
            .map(Entry::name)
            .filter(other -> other.toLowerCase(Locale.ROOT).contains(part))
            .sorted(Comparator.comparingInt(String::length))
            .limit(5)
            .toList();
    return similar.isEmpty()
        ? "; 'opforge ops' lists them"
        : "; did you mean " + String.join(", ", similar) + "?";
  }

  /** An entry is a line of tab-separated fields, then a page whose lines start with a tab. */
  private static void read(Dialect dialect, List<Entry> entries) {
    Class<?> registry = dialect.getClass();
    String path = "META-INF/opforge/" + registry.getPackageName() + "/catalog.txt";
    try (InputStream in =
        Objects.requireNonNull(registry.getClassLoader().getResourceAsStream(path), path)) {
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList()) {
        if (line.startsWith("\t")) {
          entries.get(entries.size() - 1).page().append(line, 1, line.length()).append('\n');
        } else {
          int last = line.lastIndexOf('\t');
          entries.add(
              new Entry(
                  line.substring(0, line.indexOf('\t')),
                  line.substring(last + 1),
                  line.substring(0, last),
                  new StringBuilder()));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
