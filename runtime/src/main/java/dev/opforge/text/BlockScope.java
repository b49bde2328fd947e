package dev.opforge.text;

import dev.opforge.ir.Block;
import dev.opforge.ir.Region;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocks that names stand for in one region. */
final class BlockScope {
  /** A name in one region, and what it hides of the regions around. */
  record Label(
      BlockScope scope,
      Spellings.Entry name,
      Block block,
      int firstMention,
      @Nullable Label hidden) {}

  private final TextParser parser;
  private final List<Label> labels = new ArrayList<>();

  BlockScope(TextParser parser) {
    this.parser = parser;
  }

  /** Reads a block's name and returns the block, which may be defined later. */
  Block parseReference() {
    int position = parser.position();
    Spellings.Entry name = parser.take(Token.BLOCK_NAME, "a block such as '^name'");
    Label label = name.label;
    if (label == null || label.scope != this) {
      label = new Label(this, name, new Block(parser.context()), position, label);
      name.label = label;
      labels.add(label);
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

  /** Ends the region, in which every name must have been defined. */
  void close() {
    for (int i = 0; i < labels.size(); i++) {
      Label label = labels.get(i);
      if (label.block.region() == null) {
        throw parser.errorAt(
            label.firstMention,
            "'" + parser.spellings.text(label.name) + "' is not defined in this region");
      }
      label.name.label = label.hidden;
    }
  }
}
