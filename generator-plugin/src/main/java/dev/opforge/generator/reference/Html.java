package dev.opforge.generator.reference;

import java.util.List;

/** Renders pages as the HTML of Javadoc comments. */
final class Html {
  private Html() {}

  /** Returns HTML that shows a text, and that neither Java's lexer nor Javadoc acts on. */
  static String escape(String text) {
    return forComment(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
  }

  /** Makes HTML fit for a comment in a source file of any encoding. */
  static String forComment(String html) {
    StringBuilder safe = new StringBuilder(html.length());
    int plain = 0;
    for (int i = 0; i < html.length(); i++) {
      if (isPlain(html.charAt(i))) {
        continue;
      }
      safe.append(html, plain, i);
      int c = html.codePointAt(i);
      boolean startsLine = i == 0 || html.charAt(i - 1) == '\n';
      boolean special =
          c > '~'
              || c == '@'
              || c == '\\'
              || (c == '*' && (startsLine || html.startsWith("/", i + 1)))
              || (c == '/' && i == 0);
      if (c != '\n'
          && (Character.isISOControl(c)
              || !Character.isDefined(c)
              || Character.getType(c) == Character.SURROGATE)) {
        safe.append(' ');
      } else if (special) {
        safe.append("&#").append(c).append(';');
      } else {
        safe.append((char) c);
      }
      plain = i + Character.charCount(c);
      i = plain - 1;
    }
    return plain == 0 ? html : safe.append(html, plain, html.length()).toString();
  }

  private static boolean isPlain(char c) {
    return c >= ' ' && c <= '~' && c != '@' && c != '\\' && c != '*' && c != '/';
  }

  static String render(Page page) {
    StringBuilder html =
        new StringBuilder(
            Cell.code(page.title()).html() + ": " + Cell.text(page.summary()).html() + "\n");
    html.append(Markdown.render(page.description()));
    if (!page.syntax().isEmpty()) {
      html.append("\n<h2>Syntax</h2>\n").append(preformatted(page.syntax()));
    }
    page.filledTables()
        .forEach(
            table -> html.append("\n<h2>" + table.caption() + "</h2>\n").append(render(table)));
    if (!page.examples().isEmpty()) {
      html.append("\n<h2>Examples</h2>\n");
      page.examples().forEach(example -> html.append(preformatted(example.text())));
    }
    return html.toString();
  }

  static String render(Table table) {
    StringBuilder html =
        new StringBuilder(
            "<table class=\"striped\">\n<caption style=\"display: none\">"
                + escape(table.caption())
                + "</caption>\n");
    if (!table.headings().isEmpty()) {
      html.append("<thead><tr>");
      table.headings().forEach(heading -> html.append("<th>").append(heading));
      html.append("</thead>\n");
    }
    for (List<Cell> row : table.rows()) {
      html.append("<tr>");
      row.forEach(cell -> html.append("<td>").append(cell.html()));
      html.append('\n');
    }
    return html.append("</table>\n").toString();
  }

  private static String preformatted(String text) {
    return text.isBlank()
        ? ""
        : "<pre style=\"white-space: pre-wrap\">\n" + escape(text.strip()) + "</pre>\n";
  }
}
