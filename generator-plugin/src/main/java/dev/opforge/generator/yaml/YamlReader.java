package dev.opforge.generator.yaml;

import dev.opforge.generator.problem.DefinitionLimits;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;

/** Reads one YAML document into {@link Node}s. */
public final class YamlReader {
  private static final YAMLAnchorReplayingFactory FACTORY = new YAMLAnchorReplayingFactory();

  private static final String ADVICE =
      "; indent with spaces, and put text that has ': ', '`', '[' or '{' in quotes";

  private final String file;
  private final JsonParser parser;
  private final Problems problems;
  private int nodes;
  private long characters;

  private YamlReader(String file, JsonParser parser, Problems problems) {
    this.file = file;
    this.parser = parser;
    this.problems = problems;
  }

  /** Returns the document, or null after reporting why there is none. */
  public static @Nullable Node read(String file, byte[] content, Problems problems) {
    CharBuffer decoded = CharBuffer.allocate(content.length);
    if (StandardCharsets.UTF_8
        .newDecoder()
        .decode(ByteBuffer.wrap(content), decoded, true)
        .isError()) {
      String before = decoded.flip().toString();
      int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
      problems.add(
          new Position(file, line, before.length() - before.lastIndexOf('\n')),
          "this byte is not UTF-8; save the file as UTF-8 text");
      return null;
    }
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), content)) {
      return new YamlReader(file, parser, problems).readWithinLimits();
    } catch (JacksonException e) {
      report(file, e, problems);
    } catch (TooLarge e) {
      problems.add(e.position, "the YAML " + e.getMessage() + "; flatten or split it");
    }
    return null;
  }

  private static void report(String file, JacksonException e, Problems problems) {
    if (e.getCause() instanceof MarkedYamlEngineException marked
        && marked.getProblemMark().isPresent()) {
      var mark = marked.getProblemMark().get();
      problems.add(
          new Position(file, mark.getLine() + 1, mark.getColumn() + 1),
          "invalid YAML: " + marked.getProblem() + ADVICE);
    } else {
      problems.add(position(file, e.getLocation()), "invalid YAML: " + e.getOriginalMessage());
    }
  }

  private static Position position(String file, @Nullable TokenStreamLocation location) {
    return location == null
        ? new Position(file, 1, 1)
        : new Position(
            file, Math.max(1, location.getLineNr()), Math.max(1, location.getColumnNr()));
  }

  private @Nullable Node readWithinLimits() throws TooLarge {
    try {
      return readDocument();
    } catch (StreamConstraintsException e) {
      throw new TooLarge(here(), "is past a limit of its parser: " + e.getOriginalMessage());
    }
  }

  private @Nullable Node readDocument() throws TooLarge {
    if (parser.nextToken() == null) {
      problems.add(new Position(file, 1, 1), "the file is empty; start it with 'dialect: NAME'");
      return null;
    }
    Node document = readNode(0);
    if (parser.nextToken() != null) {
      problems.add(here(), "a file holds one YAML document; move this one to a file of its own");
    }
    return document;
  }

  private Node readNode(int depth) throws TooLarge {
    Position position = here();
    JsonToken token = parser.currentToken();
    if (depth > DefinitionLimits.YAML_DEPTH) {
      throw new TooLarge(
          position, "is nested deeper than the limit of " + DefinitionLimits.YAML_DEPTH);
    }
    if (++nodes > DefinitionLimits.YAML_NODES) {
      throw new TooLarge(
          position, "expands past the limit of " + DefinitionLimits.YAML_NODES + " values");
    }
    if (token == JsonToken.START_OBJECT) {
      return readMapping(position, depth);
    }
    if (token != JsonToken.START_ARRAY) {
      return scalar(token == JsonToken.VALUE_NULL ? "" : parser.getString());
    }
    List<Node> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(readNode(depth + 1));
    }
    return new Node.Sequence(items, position);
  }

  private Node readMapping(Position position, int depth) throws TooLarge {
    Map<Scalar, Node> entries = new LinkedHashMap<>();
    Set<Scalar> ownKeys = new HashSet<>();
    while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
      Scalar key = scalar(parser.currentName());
      parser.nextToken();
      Node value = readNode(depth + 1);
      // A key that '<<' merges in keeps its earlier position, and yields to the map's own.
      if (key.position().compareTo(position) < 0) {
        entries.putIfAbsent(key, value);
      } else if (ownKeys.add(key)) {
        entries.put(key, value);
      } else {
        problems.add(
            key.position(), "duplicate key '" + key + "'; remove or rename one of the two");
        if (value instanceof Node.Mapping dropped) {
          dropped.entries().keySet().forEach(name -> problems.excuse(name.text()));
        }
      }
    }
    return new Node.Mapping(entries, position);
  }

  private Scalar scalar(String text) throws TooLarge {
    characters += text.length();
    if (characters > DefinitionLimits.YAML_TEXT) {
      throw new TooLarge(
          here(), "expands past the limit of " + DefinitionLimits.YAML_TEXT + " characters");
    }
    return new Scalar(text, here());
  }

  private Position here() {
    return position(file, parser.currentTokenLocation());
  }

  /** Ends the reading, since the rest of a file that is past a limit may be just as costly. */
  private static final class TooLarge extends Exception {
    private static final long serialVersionUID = 1;

    final transient Position position;

    TooLarge(Position position, String reason) {
      super(reason);
      this.position = position;
    }
  }
}
