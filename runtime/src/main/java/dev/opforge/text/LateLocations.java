package dev.opforge.text;

import dev.opforge.ir.Block;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Walk;
import java.util.IdentityHashMap;
import java.util.Map;

/** The uses of location aliases that are defined only later in the text. */
final class LateLocations {
  /** Where the name of an alias stands. */
  private record Mention(int start, int end) {}

  /** Until its alias is known, an op or argument has the location of its own text. */
  private final Map<Location, Mention> mentions = new IdentityHashMap<>();

  private final TextParser parser;

  LateLocations(TextParser parser) {
    this.parser = parser;
  }

  /** Takes the name of an alias that is to replace a location. */
  void parseReplacing(Location location) {
    mentions.put(location, new Mention(parser.lexer.start, parser.lexer.end));
    parser.lexer.advance();
  }

  void addAll(LateLocations other) {
    mentions.putAll(other.mentions);
  }

  void resolveIn(Operation root) {
    for (Operation op = root; op != null && !mentions.isEmpty(); op = Walk.next(op, root)) {
      op.setLocation(resolve(op.location()));
      for (Region region : op.regions()) {
        for (Block block : region) {
          for (int i = 0; i < block.argumentCount(); i++) {
            block.argument(i).setLocation(resolve(block.argument(i).location()));
          }
        }
      }
    }
  }

  private Location resolve(Location location) {
    Mention late = mentions.get(location);
    return late == null
        ? location
        : new LocationReader(parser)
            .resolve(late.start, parser.spellings.get(late.start, late.end));
  }
}
