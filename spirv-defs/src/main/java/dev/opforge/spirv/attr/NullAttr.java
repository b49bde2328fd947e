package dev.opforge.spirv.attr;

import dev.opforge.dialect.AttrKind;
import dev.opforge.dialect.ClassKind;
import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;

/** The zero of a type, as {@code OpConstantNull} gives it: {@code #spirv.null : vector<2xf32>}. */
public final class NullAttr extends InternedAttr implements TypedAttr {
  /** The kind of these attributes. */
  public static final AttrKind<NullAttr> KIND = new ClassKind<>(NullAttr.class, "a #spirv.null");

  private final Type type;

  private NullAttr(Type type) {
    this.type = type;
  }

  /** Returns the zero of a type. */
  public static NullAttr get(Context context, Type type) {
    return context.intern(new NullAttr(type));
  }

  /** Parses what follows the mnemonic. */
  public static NullAttr parse(TextParser parser) {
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
    printer.print("#spirv.null : ").printType(type);
  }
}
