package dev.opforge.generator.reference;

import java.util.Map;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Renders descriptions. HTML in them stays text. */
final class Markdown {
  private static final Parser PARSER = Parser.builder().build();
  private static final HtmlRenderer RENDERER = HtmlRenderer.builder().escapeHtml(true).sanitizeUrls(true).percentEncodeUrls(true)
      .attributeProviderFactory(context -> (node, tag, attributes) -> dropWhatJavadocRefuses(attributes)).build();

  private Markdown() {}

  private static void dropWhatJavadocRefuses(Map<String, String> attributes) {
    attributes.remove("rel");
    attributes.remove("href", "");
    attributes.remove("src", "");
  }

  /** Returns HTML for a comment, after an empty line; nothing for no text. */
  static String render(String markdown) {
    if (markdown.isBlank()) {
      return "";
    }
    // Javadoc refuses headings out of sequence.
    Node document = PARSER.parse(markdown);
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Heading heading) {
            heading.setLevel(2);
          }
        });
    return "\n" + Html.forComment(RENDERER.render(document));
  }
}
