package dev.opforge.dialect;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.text.TextParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A declared enum whose cases combine.
 *
 * @param <E> the enum's class
 */
public abstract class BitEnumKind<E extends Attribute & EnumAttr> extends EnumKind<E> {
  private static final int MOST_REMEMBERED = 256;

  private final Map<Integer, E> combinations = new ConcurrentHashMap<>();
  private final String separator;
  private final int knownBits;

  /** For each bit, a list of its case, or an empty one. */
  private final List<List<E>> singles = new ArrayList<>();

  /** Creates an enum; generated code calls this. */
  protected BitEnumKind(
      Class<E> type,
      String dialect,
      String mnemonic,
      Style style,
      String separator,
      List<E> cases) {
    super(type, dialect, mnemonic, style, cases);
    this.separator = separator;
    int bits = 0;
    for (E each : cases) {
      bits |= each.value();
    }
    knownBits = bits;
    for (int bit = 0; bit < Integer.SIZE - Integer.numberOfLeadingZeros(bits); bit++) {
      E single = declaredCase(1 << bit);
      singles.add(single == null ? List.of() : List.of(single));
    }
  }

  /** Creates the value for a combination that has no case of its own. */
  protected abstract E combination(String spelling, int bits);

  @Override
  public final BitEnumKind<E> alias(String name, E target) {
    super.alias(name, target);
    return this;
  }

  /**
   * Returns the value with some bits.
   *
   * @throws MalformedIrException if a bit belongs to no case
   */
  public final E of(int bits) {
    E declared = declaredCase(bits);
    if (declared != null) {
      return declared;
    }
    E known = combinations.get(bits);
    if (known == null) {
      known = combine(bits);
      if (combinations.size() < MOST_REMEMBERED) {
        combinations.put(bits, known);
      }
    }
    return known;
  }

  private E combine(int bits) {
    StringJoiner spelling = new StringJoiner(separator);
    int rest = bits;
    // Cases of several bits come first, since they stand for their members.
    for (E each : cases()) {
      if (Integer.bitCount(each.value()) > 1 && (rest & each.value()) == each.value()) {
        spelling.add(each.toString());
        rest &= ~each.value();
      }
    }
    for (E each : cases()) {
      if (Integer.bitCount(each.value()) == 1 && (rest & each.value()) != 0) {
        spelling.add(each.toString());
        rest &= ~each.value();
      }
    }
    if (rest != 0 || bits == 0) {
      throw new MalformedIrException("0x" + Integer.toHexString(bits) + " is not " + description());
    }
    return combination(spelling.toString(), bits);
  }

  /** Returns the one-bit cases among some bits, lowest first. */
  public final List<E> split(int bits) {
    int known = bits & knownBits;
    if ((known & (known - 1)) == 0) {
      return known == 0 ? List.of() : singles.get(Integer.numberOfTrailingZeros(known));
    }
    List<E> members = new ArrayList<>();
    for (int rest = known; rest != 0; rest &= rest - 1) {
      members.addAll(singles.get(Integer.numberOfTrailingZeros(rest)));
    }
    return members;
  }

  @Override
  public final @Nullable E byValue(Context context, int value) {
    return value == 0 ? declaredCase(0) : (value & ~knownBits) == 0 ? of(value) : null;
  }

  @Override
  public final E parseBare(TextParser parser) {
    String token = separator.strip();
    int bits = super.parseBare(parser).value();
    while (parser.accept(token)) {
      bits |= super.parseBare(parser).value();
    }
    return of(bits);
  }

  @Override
  final E spelled(TextParser parser, int position, String spelling) {
    String token = separator.strip();
    int bits = 0;
    for (int start = 0; start <= spelling.length(); ) {
      int end = spelling.indexOf(token, start);
      end = end < 0 ? spelling.length() : end;
      bits |= named(parser, position, spelling.substring(start, end).strip()).value();
      start = end + token.length();
    }
    return of(bits);
  }
}
