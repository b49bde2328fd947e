package dev.opforge.dialect;

import dev.opforge.builtin.attr.FloatAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import dev.opforge.text.Token;
import org.jspecify.annotations.Nullable;

/** The kinds of {@link AttrKinds} that hold one value. */
final class ScalarKinds {
  private ScalarKinds() {}

  abstract static class OfInteger<T extends Number> extends AttrKind<T> {
    private final IntegerType type;

    OfInteger(IntegerType type, String description) {
      super(description);
      this.type = type;
    }

    abstract T narrow(long value);

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof IntegerAttr integer && integer.type() == type;
    }

    @Override
    public T unwrap(Attribute attribute) {
      return narrow(((IntegerAttr) attribute).value());
    }

    @Override
    public Attribute wrap(Context context, T value) {
      return IntegerAttr.get(context, type, value.longValue());
    }

    @Override
    public T parse(TextParser parser) {
      return parser.at(Token.HASH_NAME)
          ? parseQualified(parser)
          : narrow(parser.parseScalarBits(type));
    }

    @Override
    public void print(TextPrinter printer, T value) {
      printer.print(value.longValue());
    }
  }

  static final class Int32 extends OfInteger<Integer> {
    Int32() {
      super(IntegerType.I32, "an i32");
    }

    @Override
    Integer narrow(long value) {
      return (int) value;
    }
  }

  static final class Int64 extends OfInteger<Long> {
    Int64() {
      super(IntegerType.I64, "an i64");
    }

    @Override
    Long narrow(long value) {
      return value;
    }
  }

  static final class Float32 extends AttrKind<Float> {
    Float32() {
      super("an f32");
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof FloatAttr number && number.type() == FloatType.F32;
    }

    @Override
    public Float unwrap(Attribute attribute) {
      return Float.intBitsToFloat((int) ((FloatAttr) attribute).bits());
    }

    @Override
    public Attribute wrap(Context context, Float value) {
      return FloatAttr.ofBits(context, FloatType.F32, Float.floatToRawIntBits(value));
    }

    @Override
    public Float parse(TextParser parser) {
      return Float.intBitsToFloat((int) parser.parseScalarBits(FloatType.F32));
    }

    @Override
    public void print(TextPrinter printer, Float value) {
      printer.printScalarBits(
          FloatType.F32, Integer.toUnsignedLong(Float.floatToRawIntBits(value)));
    }
  }

  static final class Float64 extends AttrKind<Double> {
    Float64() {
      super("an f64");
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof FloatAttr number && number.type() == FloatType.F64;
    }

    @Override
    public Double unwrap(Attribute attribute) {
      return Double.longBitsToDouble(((FloatAttr) attribute).bits());
    }

    @Override
    public Attribute wrap(Context context, Double value) {
      return FloatAttr.ofBits(context, FloatType.F64, Double.doubleToRawLongBits(value));
    }

    @Override
    public Double parse(TextParser parser) {
      return Double.longBitsToDouble(parser.parseScalarBits(FloatType.F64));
    }

    @Override
    public void print(TextPrinter printer, Double value) {
      printer.printScalarBits(FloatType.F64, Double.doubleToRawLongBits(value));
    }
  }

  static final class Bool extends AttrKind<Boolean> {
    Bool() {
      super("true or false");
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof IntegerAttr integer && integer.type() == IntegerType.I1;
    }

    @Override
    public Boolean unwrap(Attribute attribute) {
      return ((IntegerAttr) attribute).value() != 0;
    }

    @Override
    public Attribute wrap(Context context, Boolean value) {
      return IntegerAttr.get(context, value);
    }

    @Override
    public void print(TextPrinter printer, Boolean value) {
      printer.print(value.toString());
    }
  }

  static final class Unit extends AttrKind<Boolean> {
    Unit() {
      super("a unit attribute");
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof UnitAttr;
    }

    @Override
    public Boolean unwrap(Attribute attribute) {
      return true;
    }

    @Override
    public Attribute wrap(Context context, Boolean value) {
      return UnitAttr.UNIT;
    }

    @Override
    public @Nullable Attribute wrapOptional(Context context, @Nullable Boolean value) {
      return value != null && value ? UnitAttr.UNIT : null;
    }

    @Override
    public void print(TextPrinter printer, Boolean value) {
      printer.printAttribute(UnitAttr.UNIT);
    }
  }

  static class Str extends AttrKind<String> {
    Str() {
      super("a string");
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof StringAttr;
    }

    @Override
    public String unwrap(Attribute attribute) {
      return ((StringAttr) attribute).value();
    }

    @Override
    public Attribute wrap(Context context, String value) {
      return StringAttr.get(context, value);
    }

    @Override
    public void print(TextPrinter printer, String value) {
      printer.printString(value);
    }
  }

  static final class SymbolName extends Str {
    @Override
    public String parse(TextParser parser) {
      return parser.parseSymbolName();
    }

    @Override
    public void print(TextPrinter printer, String value) {
      printer.printSymbolName(value);
    }
  }

  static final class FlatSymbolRef extends AttrKind<String> {
    FlatSymbolRef() {
      super("a symbol reference without '::'");
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof SymbolRefAttr reference && reference.path().size() == 1;
    }

    @Override
    public String unwrap(Attribute attribute) {
      return ((SymbolRefAttr) attribute).name();
    }

    @Override
    public Attribute wrap(Context context, String value) {
      return SymbolRefAttr.get(context, value);
    }

    @Override
    public void print(TextPrinter printer, String value) {
      printer.printSymbolName(value);
    }
  }

  static final class OfType<T extends Type> extends AttrKind<T> {
    private final Class<T> typeClass;

    OfType(Class<T> typeClass, String description) {
      super(description);
      this.typeClass = typeClass;
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof TypeAttr type && typeClass.isInstance(type.value());
    }

    @Override
    public T unwrap(Attribute attribute) {
      return typeClass.cast(((TypeAttr) attribute).value());
    }

    @Override
    public Attribute wrap(Context context, T value) {
      return TypeAttr.get(context, value);
    }

    @Override
    public T parse(TextParser parser) {
      return parser.parseType(typeClass, description());
    }

    @Override
    public void print(TextPrinter printer, T value) {
      printer.printType(value);
    }
  }
}
