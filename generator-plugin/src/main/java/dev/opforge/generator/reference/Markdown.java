package dev.opforge.generator.reference;

import dev.opforge.generator.problem.DefinitionLimits;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Renders descriptions. HTML in them stays text. */
final class Markdown {
  private static final int MOST_MARKS = 2000;
  private static final Parser PARSER = Parser.builder().build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .escapeHtml(true)
          .sanitizeUrls(true)
          .percentEncodeUrls(true)
          .attributeProviderFactory(
              context -> (node, tag, attributes) -> dropWhatJavadocRefuses(attributes))
          .build();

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
    // Even the parser recurses, through emphasis and links.
    Node document =
        markdown.chars().filter(c -> c == '*' || c == '_' || c == '[').count() > MOST_MARKS
            ? null
            : PARSER.parse(markdown);
    if (document == null || isTooDeep(document)) {
      return "\n<p>" + Html.escape(markdown);
    }
    // Javadoc refuses headings out of sequence.
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Heading heading) {
            heading.setLevel(2);
          }
        });
    return "\n" + Html.forComment(RENDERER.render(document));
  }

  /** Rendering recurses, so markup that is nested absurdly deep stays text. */
  private static boolean isTooDeep(Node document) {
    List<Node> level = List.of(document);
    for (int depth = 0; depth < DefinitionLimits.YAML_DEPTH && !level.isEmpty(); depth++) {
      level =
          level.stream()
              .flatMap(
                  node -> Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext))
              .toList();
    }
    return !level.isEmpty();
  }
}
