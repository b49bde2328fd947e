package dev.opforge.text;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Location;
import dev.opforge.ir.MalformedIrException;
import java.util.ArrayList;
import java.util.List;

/** Reads what stands inside {@code loc(...)}. */
final class LocationReader {
  private final TextParser parser;

  LocationReader(TextParser parser) {
    this.parser = parser;
  }

  Location parse() {
    int start = parser.position();
    parser.descend();
    Location location;
    try {
      location = parseAny();
    } catch (MalformedIrException e) {
      throw parser.errorAt(start, e.reason());
    }
    parser.ascend();
    return location;
  }

  private Location parseAny() {
    if (parser.at(Token.HASH_NAME)) {
      int position = parser.position();
      return resolve(position, parser.take(Token.HASH_NAME, "an alias"));
    }
    if (parser.at(Token.STRING)) {
      return parseNamed(parser.parseString());
    }
    if (parser.accept("unknown")) {
      return Location.UNKNOWN;
    }
    if (parser.accept("callsite")) {
      parser.expect("(");
      Location callee = parse();
      parser.expect("at");
      Location caller = parse();
      parser.expect(")");
      return new Location.CallSite(callee, caller);
    }
    if (!parser.accept("fused")) {
      throw parser.expected("a location");
    }
    return parseFused();
  }

  Location resolve(int position, Spellings.Entry alias) {
    if (alias.attribute instanceof Location location) {
      return location;
    }
    throw parser.errorAt(position, "'" + parser.spellings.text(alias) + "' is not a location");
  }

  private Location parseFused() {
    Attribute metadata = null;
    if (parser.accept("<")) {
      metadata = parser.parseAttribute();
      parser.expect(">");
    }
    parser.expect("[");
    List<Location> members = new ArrayList<>();
    while (parser.hasListItem("]", members.size())) {
      members.add(parse());
    }
    return new Location.Fused(members, metadata);
  }

  private Location parseNamed(String name) {
    if (parser.accept("(")) {
      Location child = parse();
      parser.expect(")");
      return new Location.Named(name, child);
    }
    if (!parser.accept(":")) {
      return new Location.Named(name, Location.UNKNOWN);
    }
    int line = parseNumber();
    Location.InText start = new Location.InText(name, line, parser.accept(":") ? parseNumber() : 0);
    if (!parser.accept("to")) {
      return start;
    }
    int endLine = parser.at(":") ? line : parseNumber();
    parser.expect(":");
    return new Location.Range(start, endLine, parseNumber());
  }

  private int parseNumber() {
    if (!parser.at(Token.INTEGER)) {
      throw parser.expected("a line or column");
    }
    return (int) parser.parseScalarBits(IntegerType.SI32);
  }
}
