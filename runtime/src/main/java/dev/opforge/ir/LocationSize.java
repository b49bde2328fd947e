package dev.opforge.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The depth and size of a location. Bounding them makes every recursion over a location safe. */
final class LocationSize {
  int depth;
  int parts;

  private LocationSize() {}

  static LocationSize of(Location location) {
    LocationSize size = new LocationSize();
    size.add(location, 1);
    return size;
  }

  /** Refuses the parts of a new location if it would be too large. */
  static void check(List<Location> children, @Nullable Attribute metadata) {
    LocationSize size = new LocationSize();
    size.count(1, 1);
    for (Location child : children) {
      size.add(child, 2);
    }
    size.add(metadata, 2);
  }

  private void add(@Nullable Attribute part, int level) {
    if (part instanceof Interned interned) {
      count(level + interned.depth - 1, interned.expandedSize);
    } else if (part != null) {
      count(level, 1);
    }
    if (part instanceof Location.Named named) {
      add(named.child(), level + 1);
    } else if (part instanceof Location.CallSite call) {
      add(call.callee(), level + 1);
      add(call.caller(), level + 1);
    } else if (part instanceof Location.Fused fused) {
      for (Location member : fused.parts()) {
        add(member, level + 1);
      }
      add(fused.metadata(), level + 1);
    }
  }

  private void count(int level, int size) {
    depth = Math.max(depth, level);
    parts += size;
    if (depth > Limits.TYPE_DEPTH) {
      throw new MalformedIrException(
          "locations are nested deeper than the limit of " + Limits.TYPE_DEPTH);
    }
    if (parts > Limits.LOCATION_SIZE) {
      throw new MalformedIrException(
          "a location expands past the limit of " + Limits.LOCATION_SIZE + " parts");
    }
  }
}
