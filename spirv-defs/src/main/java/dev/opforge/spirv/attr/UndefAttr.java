package dev.opforge.spirv.attr;

import dev.opforge.dialect.AttrKind;
import dev.opforge.dialect.ClassKind;
import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;

/** An arbitrary value, for a member of a constant: {@code #spirv.undef : f32}. */
public final class UndefAttr extends InternedAttr implements TypedAttr {
  /** The kind of these attributes. */
  public static final AttrKind<UndefAttr> KIND = new ClassKind<>(UndefAttr.class, "a #spirv.undef");

  private final Type type;

  private UndefAttr(Type type) {
    this.type = type;
  }

  /** Returns the arbitrary value of a type. */
  public static UndefAttr get(Context context, Type type) {
    return context.intern(new UndefAttr(type));
  }

  /** Parses what follows the mnemonic. */
  public static UndefAttr parse(TextParser parser) {
    parser.expect(":");
    return get(parser.context(), parser.parseType());
  }

  @Override
  public Type type() {
    return type;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {type};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print("#spirv.undef : ").printType(type);
  }
}
