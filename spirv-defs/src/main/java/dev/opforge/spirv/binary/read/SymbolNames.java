package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.type.StructType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the spellings of symbols and structs: their debug names where those are free. */
final class SymbolNames {
  private final Cursor in;
  private final Map<Integer, String> entryPoints = new HashMap<>();
  private final Set<String> symbols = new HashSet<>();
  private final Map<String, Integer> suffixes = new HashMap<>();

  SymbolNames(Cursor in) {
    this.in = in;
  }

  /** Has a function go by the name of its entry point. */
  void reserveForEntryPoint(int function, String name) {
    if (!name.isEmpty() && !entryPoints.containsKey(function) && symbols.add(name)) {
      entryPoints.put(function, name);
    }
  }

  String symbolOf(Declaration declaration) {
    if (declaration.symbol == null) {
      String symbol = entryPoints.get(declaration.id);
      if (symbol == null) {
        String stem = stem(in.mentions.firstName(declaration.id));
        symbol = stem.isEmpty() ? numbered(stem) : stem;
        while (!symbols.add(symbol)) {
          symbol = numbered(stem);
        }
      }
      // The symbol and its references share one string, so a look-up need not compare a long name.
      declaration.symbol = StringAttr.get(in.context, symbol).value();
    }
    return declaration.symbol;
  }

  /** Returns an identifier that no struct of the context has; it is a bare word. */
  String newStructIdentifier(int id) {
    StringBuilder word = new StringBuilder();
    for (char c : stem(in.mentions.firstName(id)).toCharArray()) {
      word.append(c < 128 && Character.isLetterOrDigit(c) ? c : '_');
    }
    String stem =
        !word.isEmpty() && Character.isDigit(word.charAt(0)) ? "_" + word : word.toString();
    String identifier = stem.isEmpty() ? numbered(stem) : stem;
    while (StructType.isDeclared(in.context, identifier)) {
      identifier = numbered(stem);
    }
    return identifier;
  }

  private static String stem(@Nullable String name) {
    return name == null || DebugNames.isAnonymous(name) ? "" : name;
  }

  private String numbered(String stem) {
    int suffix = suffixes.getOrDefault(stem, 0) + 1;
    suffixes.put(stem, suffix);
    return stem + "_" + suffix;
  }
}
