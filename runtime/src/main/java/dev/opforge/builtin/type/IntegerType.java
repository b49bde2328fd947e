package dev.opforge.builtin.type;

import dev.opforge.builtin.enums.Signedness;
import dev.opforge.ir.Limits;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** An integer of some width: {@code i32}, {@code si8} or {@code ui64}. All contexts share these. */
public final class IntegerType extends Type {
  private static final Map<Integer, IntegerType> KNOWN = new ConcurrentHashMap<>();

  /** {@code i1}, the Boolean. */
  public static final IntegerType I1 = get(1, Signedness.Signless);

  /** {@code i8}. */
  public static final IntegerType I8 = get(8, Signedness.Signless);

  /** {@code i16}. */
  public static final IntegerType I16 = get(16, Signedness.Signless);

  /** {@code i32}. */
  public static final IntegerType I32 = get(32, Signedness.Signless);

  /** {@code i64}. */
  public static final IntegerType I64 = get(64, Signedness.Signless);

  /** {@code si32}. */
  public static final IntegerType SI32 = get(32, Signedness.Signed);

  private final int width;
  private final Signedness signedness;

  private IntegerType(int key, int width, Signedness signedness) {
    super(key);
    this.width = width;
    this.signedness = signedness;
  }

  /** Returns the signless integer of a width. */
  public static IntegerType get(int width) {
    return get(width, Signedness.Signless);
  }

  /** Returns the integer of a width and signedness. */
  public static IntegerType get(int width, Signedness signedness) {
    if (width < 1 || width > Limits.INTEGER_WIDTH) {
      throw new MalformedIrException("an integer type has 1 to " + Limits.INTEGER_WIDTH + " bits");
    }
    int key = width * 3 + signedness.ordinal();
    IntegerType known = KNOWN.get(key);
    if (known == null) {
      IntegerType created = new IntegerType(key, width, signedness);
      known = Objects.requireNonNullElse(KNOWN.putIfAbsent(key, created), created);
    }
    return known;
  }

  /** Returns the number of bits. */
  public int width() {
    return width;
  }

  /** Returns the signedness. */
  public Signedness signedness() {
    return signedness;
  }

  /** Tells whether this is an {@code si} type. */
  public boolean isSigned() {
    return signedness == Signedness.Signed;
  }

  /** Tells whether this is a {@code ui} type. */
  public boolean isUnsigned() {
    return signedness == Signedness.Unsigned;
  }

  /**
   * Keeps this type's bits, extended with zeros for {@code ui} and {@code i1}, else by the sign.
   */
  public long normalize(long value) {
    int unused = Math.max(0, Long.SIZE - width);
    return isUnsigned() || this == I1 ? value << unused >>> unused : value << unused >> unused;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {width, signedness};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print(isSigned() ? "si" : isUnsigned() ? "ui" : "i").print(width);
  }
}
