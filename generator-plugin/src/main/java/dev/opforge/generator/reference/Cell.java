package dev.opforge.generator.reference;

import com.palantir.javapoet.ClassName;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A piece of a page, in both of the forms in which pages are shown. */
record Cell(String text, String html) {
  static final Cell EMPTY = new Cell("", "");

  static Cell text(Object text) {
    String line = oneLine(text);
    return new Cell(line, Html.escape(line));
  }

  static Cell code(Object text) {
    String line = oneLine(text);
    return new Cell(line, "<code>" + Html.escape(line) + "</code>");
  }

  /** A link to a class. */
  static Cell link(String label, ClassName target) {
    return new Cell(label, "{@link " + target.canonicalName() + " " + Html.escape(label) + "}");
  }

  /** A link to an address, which must need no escaping. */
  static Cell link(String label, String address) {
    return new Cell(
        label, "<a href=\"" + address + "\"><code>" + Html.escape(label) + "</code></a>");
  }

  /** Joins the cells that are not empty. */
  static Cell join(String separator, Stream<Cell> cells) {
    StringJoiner text = new StringJoiner(separator);
    StringJoiner html = new StringJoiner(separator);
    cells.forEachOrdered(
        cell -> {
          if (!cell.text.isEmpty()) {
            text.add(cell.text);
            html.add(cell.html);
          }
        });
    return new Cell(text.toString(), html.toString());
  }

  /** Joins cells with spaces. */
  static Cell words(Cell... cells) {
    return join(" ", Stream.of(cells));
  }

  static Cell optional(@Nullable Object text) {
    return text == null ? EMPTY : text(text);
  }

  private static String oneLine(Object text) {
    return text.toString()
        .strip()
        .replace("\r\n", " ")
        .replace('\n', ' ')
        .replace('\r', ' ')
        .replace('\t', ' ');
  }
}
