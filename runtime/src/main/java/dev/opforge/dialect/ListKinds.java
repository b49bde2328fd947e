package dev.opforge.dialect;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The kinds of {@link AttrKinds} that hold a list. */
final class ListKinds {
  private ListKinds() {}

  static class ArrayOf<T> extends AttrKind<List<T>> {
    private final AttrKind<T> element;

    ArrayOf(AttrKind<T> element, String description) {
      super(description);
      this.element = element;
    }

    @Override
    public boolean accepts(Attribute attribute) {
      if (!(attribute instanceof ArrayAttr array)) {
        return false;
      }
      for (Attribute item : array.elements()) {
        if (!element.accepts(item)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public List<T> unwrap(Attribute attribute) {
      List<Attribute> items = ((ArrayAttr) attribute).elements();
      return new AbstractList<>() {
        @Override
        public T get(int index) {
          return element.unwrap(items.get(index));
        }

        @Override
        public int size() {
          return items.size();
        }
      };
    }

    @Override
    public Attribute wrap(Context context, List<T> values) {
      List<Attribute> items = new ArrayList<>(values.size());
      for (T value : values) {
        items.add(element.wrap(context, value));
      }
      return ArrayAttr.get(context, items);
    }

    @Override
    public void print(TextPrinter printer, List<T> values) {
      printer.print('[');
      for (int i = 0; i < values.size(); i++) {
        printElement(printer.separate(i), values.get(i));
      }
      printer.print(']');
    }

    void printElement(TextPrinter printer, T value) {
      element.print(printer, value);
    }
  }

  static final class Int32Array extends ArrayOf<Integer> {
    Int32Array() {
      super(AttrKinds.I32, "an array of i32");
    }

    @Override
    void printElement(TextPrinter printer, Integer value) {
      printer.print(value.intValue()).print(" : i32");
    }
  }

  static final class Dense<T extends Number> extends ArrayOf<T> {
    private final ScalarKinds.OfInteger<T> element;
    private final IntegerType type;

    Dense(AttrKind<T> element, IntegerType type, String description) {
      super(element, description);
      this.element = (ScalarKinds.OfInteger<T>) element;
      this.type = type;
    }

    @Override
    public boolean accepts(Attribute attribute) {
      return attribute instanceof DenseArrayAttr array && array.elementType() == type;
    }

    @Override
    public List<T> unwrap(Attribute attribute) {
      DenseArrayAttr array = (DenseArrayAttr) attribute;
      List<T> values = new ArrayList<>(array.size());
      for (int i = 0; i < array.size(); i++) {
        values.add(element.narrow(array.get(i)));
      }
      return Collections.unmodifiableList(values);
    }

    @Override
    public Attribute wrap(Context context, List<T> values) {
      long[] bits = new long[values.size()];
      for (int i = 0; i < bits.length; i++) {
        bits[i] = values.get(i).longValue();
      }
      return DenseArrayAttr.get(context, type, bits);
    }

    @Override
    public List<T> parse(TextParser parser) {
      if (!parser.accept("[")) {
        return parseQualified(parser);
      }
      List<T> values = new ArrayList<>();
      while (parser.hasListItem("]", values.size())) {
        values.add(element.parse(parser));
      }
      return values;
    }
  }
}
