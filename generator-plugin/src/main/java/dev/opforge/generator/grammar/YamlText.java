package dev.opforge.generator.grammar;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * The text of a YAML file, to which entries can be added. It only ever inserts characters, so
 * comments, order and layout survive.
 */
final class YamlText {
  private static final Pattern ALIAS = Pattern.compile("\\*[^\\s,\\]}]+");
  private static final int INDENT = 2;
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final String name;
  private final String prefix;
  private final String newline;
  private String text;

  YamlText(String name, String content) {
    this.name = name;
    this.prefix = content.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    this.text = content.substring(prefix.length());
    this.newline = content.contains("\r\n") ? "\r\n" : "\n";
  }

  String content() {
    return prefix + text;
  }

  /**
   * Appends entries to the mapping at a path of keys, creating that if need be. A value is either
   * YAML on one line or a map of further entries.
   */
  void append(List<String> path, Map<String, ?> entries) throws GrammarException {
    Node node = new Compose(LoadSettings.builder().build()).composeString(text).orElseThrow();
    for (int depth = 0; ; depth++) {
      if (!(node instanceof MappingNode mapping) || node.getAnchor().isPresent()) {
        String keys = String.join(".", path.subList(0, depth));
        throw new GrammarException(name + ": cannot add to '" + keys + "'; make it a plain map");
      }
      node = depth < path.size() ? child(mapping, path.get(depth)) : null;
      if (node == null) {
        insert(mapping, nested(path.subList(depth, path.size()), entries));
        return;
      }
    }
  }

  private static @Nullable Node child(MappingNode mapping, String key) {
    for (NodeTuple entry : mapping.getValue()) {
      if (entry.getKeyNode() instanceof ScalarNode scalar && scalar.getValue().equals(key)) {
        return entry.getValueNode();
      }
    }
    return null;
  }

  private static Map<String, ?> nested(List<String> keys, Map<String, ?> entries) {
    return keys.isEmpty()
        ? entries
        : Map.of(keys.get(0), nested(keys.subList(1, keys.size()), entries));
  }

  private void insert(MappingNode mapping, Map<String, ?> entries) {
    List<NodeTuple> present = mapping.getValue();
    if (present.isEmpty()) {
      insert(offset(mapping.getEndMark().orElseThrow()) - 1, flow(entries));
    } else if (mapping.getFlowStyle() == FlowStyle.FLOW) {
      insert(endOf(present.get(present.size() - 1)), ", " + flow(entries));
    } else {
      int column = present.get(0).getKeyNode().getStartMark().orElseThrow().getColumn();
      int lineEnd = text.indexOf('\n', endOf(present.get(present.size() - 1)) - 1);
      if (lineEnd < 0) {
        insert(text.length(), newline + block(entries, column));
      } else {
        insert(lineEnd + 1, block(entries, column));
      }
    }
  }

  private void insert(int offset, String addition) {
    text = text.substring(0, offset) + addition + text.substring(offset);
  }

  /** Where an entry's own text ends. A block's end mark lies beyond the comments that follow it. */
  private int endOf(NodeTuple entry) {
    Node last = entry.getValueNode();
    while (true) {
      int keyEnd = offset(entry.getKeyNode().getEndMark().orElseThrow());
      if (offset(last.getStartMark().orElseThrow()) < keyEnd) {
        // An alias has the marks of its anchor, which lies further up.
        Matcher alias = ALIAS.matcher(text);
        return alias.find(keyEnd) ? alias.end() : keyEnd;
      } else if (last instanceof MappingNode map && map.getFlowStyle() == FlowStyle.BLOCK) {
        entry = map.getValue().get(map.getValue().size() - 1);
        last = entry.getValueNode();
      } else if (last instanceof SequenceNode list && list.getFlowStyle() == FlowStyle.BLOCK) {
        last = list.getValue().get(list.getValue().size() - 1);
      } else {
        return offset(last.getEndMark().orElseThrow());
      }
    }
  }

  private int offset(Mark mark) {
    return text.offsetByCodePoints(0, mark.getIndex());
  }

  private String block(Map<?, ?> entries, int column) {
    StringBuilder lines = new StringBuilder();
    entries.forEach(
        (key, value) -> {
          lines.append(column == 0 ? newline : " ".repeat(column)).append(key).append(':');
          if (value instanceof Map<?, ?> inner) {
            lines.append(newline).append(block(inner, column + INDENT));
          } else {
            lines.append(' ').append(value).append(newline);
          }
        });
    return lines.toString();
  }

  /** The entries as they stand between braces. */
  static String flow(Map<?, ?> entries) {
    StringJoiner line = new StringJoiner(", ");
    entries.forEach(
        (key, value) ->
            line.add(
                key + ": " + (value instanceof Map<?, ?> map ? "{" + flow(map) + "}" : value)));
    return line.toString();
  }
}
