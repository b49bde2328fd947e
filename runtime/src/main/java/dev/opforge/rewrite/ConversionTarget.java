package dev.opforge.rewrite;

import dev.opforge.dialect.OpKind;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Which ops a conversion changes, by their names or those of their dialects. Ops that it does not
 * list stay, unless a pattern made them and another can take them further.
 */
public final class ConversionTarget {
  /** What a conversion does with an op. */
  enum Legality {
    LEGAL,
    ILLEGAL,
    OPTIONAL,
    UNLISTED
  }

  private final Map<String, Legality> byName = new HashMap<>();
  private final Map<OpKind, Legality> byKind = new IdentityHashMap<>();

  /** Creates a target that lists nothing. */
  public ConversionTarget() {}

  /** Lists ops or dialects that are never converted. */
  public ConversionTarget legal(String... names) {
    return list(Legality.LEGAL, names);
  }

  /** Lists ops or dialects that must be converted. */
  public ConversionTarget illegal(String... names) {
    return list(Legality.ILLEGAL, names);
  }

  /** Lists ops or dialects that are converted where that is possible. */
  public ConversionTarget optional(String... names) {
    return list(Legality.OPTIONAL, names);
  }

  private ConversionTarget list(Legality legality, String[] names) {
    for (String name : names) {
      byName.put(name, legality);
    }
    byKind.clear();
    return this;
  }

  Legality legalityOf(OpKind kind) {
    Legality legality = byKind.get(kind);
    if (legality == null) {
      legality =
          byName.getOrDefault(kind.name(), byName.getOrDefault(kind.dialect(), Legality.UNLISTED));
      byKind.put(kind, legality);
    }
    return legality;
  }
}
