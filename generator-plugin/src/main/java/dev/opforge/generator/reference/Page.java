package dev.opforge.generator.reference;

import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the reference says of one definition.
 *
 * @param title how text or the command line spells it
 * @param summary one line
 * @param description Markdown, perhaps empty
 * @param syntax an outline of its text, perhaps empty
 * @param tables its facts and parts; empty ones are not shown
 * @param examples texts that use it
 */
record Page(
    String title,
    String summary,
    String description,
    String syntax,
    List<Table> tables,
    List<Scalar> examples) {
  List<Table> filledTables() {
    return tables.stream().filter(table -> !table.rows().isEmpty()).toList();
  }

  /** Returns the page for a terminal. */
  String plainText() {
    List<String> paragraphs = new ArrayList<>(List.of(title + ": " + Cell.text(summary).text()));
    if (!description.isBlank()) {
      paragraphs.add(description.strip());
    }
    if (!syntax.isEmpty()) {
      paragraphs.add("Syntax\n" + syntax.indent(2).stripTrailing());
    }
    filledTables().forEach(table -> paragraphs.add(plainText(table)));
    examples.forEach(
        example -> paragraphs.add("Example\n" + example.text().strip().indent(2).stripTrailing()));
    return String.join("\n\n", paragraphs) + "\n";
  }

  private static String plainText(Table table) {
    int[] widths = new int[table.rows().get(0).size()];
    for (List<Cell> row : table.rows()) {
      Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).text().length()));
    }
    StringBuilder text = new StringBuilder(table.caption());
    for (List<Cell> row : table.rows()) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append("  ")
            .append(row.get(i).text())
            .append(" ".repeat(widths[i] - row.get(i).text().length()));
      }
      text.append('\n').append(line.toString().stripTrailing());
    }
    return text.toString();
  }
}
