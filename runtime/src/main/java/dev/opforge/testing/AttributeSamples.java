package dev.opforge.testing;

import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.dialect.AttrKind;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Attributes to try for a declared one. */
final class AttributeSamples {
  private static final List<String> TEXTS =
      List.of(
          "1 : i32",
          "0 : i32",
          "4 : i32",
          "8 : i32",
          "32 : i32",
          "1",
          "0",
          "4",
          "1.5 : f32",
          "1.5",
          "true",
          "false",
          "unit",
          "\"text\"",
          "@name",
          "[0 : i32]",
          "[1 : i32, 0 : i32]",
          "[]",
          "array<i32: 0>",
          "array<i64: 0>",
          "{key = 1}",
          "dense<[1, 2]> : vector<2xi32>",
          "() -> ()");

  private AttributeSamples() {}

  /** Returns samples of a kind. */
  static List<Attribute> of(Context context, AttrKind<?> kind, List<Type> types) {
    List<Attribute> samples = new ArrayList<>(general(context));
    if (kind instanceof EnumKind<?> enumKind) {
      samples.addAll(casesOf(context, enumKind));
    }
    for (Type type : types) {
      samples.add(TypeAttr.get(context, type));
    }
    return samples.stream().filter(kind::accepts).distinct().toList();
  }

  /** Returns attributes of many kinds. */
  static List<Attribute> general(Context context) {
    return TEXTS.stream().map(text -> Text.parseAttribute(context, text)).toList();
  }

  static <E extends EnumAttr> List<Attribute> casesOf(Context context, EnumKind<E> kind) {
    return kind.cases().stream().map(each -> kind.wrap(context, each)).toList();
  }
}
