package dev.opforge.pass;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads pipelines and the options of passes. */
final class PipelineParser {
  private static final String NAME_ENDS = "(){},=";

  private final PassRegistry registry;
  private final String text;
  private int position;

  PipelineParser(PassRegistry registry, String text) {
    this.registry = registry;
    this.text = text;
  }

  PassManager parsePipeline() {
    String anchor = parseName("an op's name");
    if (!accept('(')) {
      throw new IllegalArgumentException(
          "a pipeline starts with the op that it runs on, as in 'builtin.module(" + text + ")'");
    }
    PassManager root = new PassManager(registry.checkedAnchor(anchor));
    Deque<PassManager> open = new ArrayDeque<>(List.of(root));
    boolean first = true;
    while (!open.isEmpty()) {
      if (accept(')')) {
        open.pop();
        first = false;
      } else if (first || accept(',')) {
        first = parseElement(open);
      } else {
        throw expected("',' or ')'");
      }
    }
    expectEnd();
    return root;
  }

  /** Reads a pass, or the start of a nested pipeline, and tells whether it was the latter. */
  private boolean parseElement(Deque<PassManager> open) {
    String name = parseName("the name of a pass or op");
    if (accept('(')) {
      open.push(open.element().nest(registry.checkedAnchor(name)));
      return true;
    }
    Map<String, String> options = Map.of();
    if (accept('{')) {
      options = parseOptionList();
      if (!accept('}')) {
        throw expected("'}'");
      }
    }
    open.element().add(registry.kind(name).create(options));
    return false;
  }

  Map<String, String> parseOptions() {
    Map<String, String> options = parseOptionList();
    expectEnd();
    return options;
  }

  private Map<String, String> parseOptionList() {
    Map<String, String> options = new HashMap<>();
    while (skipSpace() && text.charAt(position) != '}') {
      String name = parseName("an option's name");
      if (options.put(name, accept('=') ? parseValue() : "true") != null) {
        throw new IllegalArgumentException("the option '" + name + "' is given twice");
      }
    }
    return options;
  }

  private String parseValue() {
    int quote = position < text.length() ? "\"'{".indexOf(text.charAt(position)) : -1;
    if (quote < 0) {
      return readUpTo("}");
    }
    int start = position + 1;
    int end = text.indexOf("\"'}".charAt(quote), start);
    if (end < 0) {
      throw expected("a value that is closed");
    }
    position = end + 1;
    return text.substring(start, end);
  }

  private String parseName(String what) {
    skipSpace();
    String name = readUpTo(NAME_ENDS);
    if (name.isEmpty()) {
      throw expected(what);
    }
    return name;
  }

  private String readUpTo(String ends) {
    int start = position;
    while (position < text.length()
        && !Character.isWhitespace(text.charAt(position))
        && ends.indexOf(text.charAt(position)) < 0) {
      position++;
    }
    return text.substring(start, position);
  }

  private boolean accept(char mark) {
    boolean found = skipSpace() && text.charAt(position) == mark;
    if (found) {
      position++;
    }
    return found;
  }

  /** Skips white space, and tells whether any text is left. */
  private boolean skipSpace() {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
    return position < text.length();
  }

  private void expectEnd() {
    if (skipSpace()) {
      throw expected("nothing more");
    }
  }

  private IllegalArgumentException expected(String what) {
    return new IllegalArgumentException(
        "expected " + what + " at column " + (position + 1) + " of '" + text + "'");
  }
}
