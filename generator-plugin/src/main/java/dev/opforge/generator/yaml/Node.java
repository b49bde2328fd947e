package dev.opforge.generator.yaml;

import dev.opforge.generator.problem.Position;
import java.util.List;
import java.util.Map;

/** YAML with its positions. Scalars stay text, so that the schema gives them their meaning. */
public sealed interface Node permits Scalar, Node.Sequence, Node.Mapping {
  /** Returns where the node starts. */
  Position position();

  /** A list. */
  record Sequence(List<Node> items, Position position) implements Node {}

  /** A map, in the order of the file. */
  record Mapping(Map<Scalar, Node> entries, Position position) implements Node {}
}
