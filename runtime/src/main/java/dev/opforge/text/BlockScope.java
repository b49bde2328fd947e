package dev.opforge.text;

import dev.opforge.ir.Block;
import dev.opforge.ir.Region;
import java.util.LinkedHashMap;
import java.util.Map;

/** The blocks that names stand for in one region. */
final class BlockScope {
  private record Label(Block block, int firstMention) {}

  private final TextParser parser;
  private final Map<String, Label> labels = new LinkedHashMap<>();

  BlockScope(TextParser parser) {
    this.parser = parser;
  }

  /** Reads a block's name and returns the block, which may be defined later. */
  Block parseReference() {
    int position = parser.position();
    String name = parser.spellings.text(parser.take(Token.BLOCK_NAME, "a block such as '^name'"));
    Label label = labels.get(name);
    if (label == null) {
      label = new Label(new Block(parser.context()), position);
      labels.put(name, label);
    }
    return label.block;
  }

  /** Reads a block's name and appends that block to a region. */
  Block parseDefinition(Region region) {
    int position = parser.position();
    Block block = parseReference();
    if (block.region() != null) {
      throw parser.errorAt(position, "this block is defined twice");
    }
    region.append(block);
    return block;
  }

  void checkAllDefined() {
    for (Map.Entry<String, Label> label : labels.entrySet()) {
      if (label.getValue().block.region() == null) {
        throw parser.errorAt(
            label.getValue().firstMention, "'" + label.getKey() + "' is not defined in this region");
      }
    }
  }
}
