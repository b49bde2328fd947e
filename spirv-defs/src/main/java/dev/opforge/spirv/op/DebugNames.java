package dev.opforge.spirv.op;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Use;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the IR holds {@code OpName}. An op's {@code debug_name} is a string, or a list of any number
 * of them. Without it, a symbol or an identified struct is named by its own spelling, unless that
 * is an underscore and digits or the module is {@code unnamed}.
 */
public final class DebugNames {
  /** The attribute that holds an op's names. */
  public static final String ATTRIBUTE = "debug_name";

  /** The attribute of a module whose symbols and structs give no names. */
  public static final String UNNAMED = "unnamed";

  private DebugNames() {}

  /** Tells whether the spelling of a symbol or struct stands for no name. */
  public static boolean isAnonymous(String spelling) {
    boolean anonymous = spelling.length() > 1 && spelling.charAt(0) == '_';
    for (int i = 1; anonymous && i < spelling.length(); i++) {
      anonymous = spelling.charAt(i) >= '0' && spelling.charAt(i) <= '9';
    }
    return anonymous;
  }

  /** Returns the attribute for some names. */
  public static Attribute of(Context context, List<String> names) {
    List<Attribute> strings = new ArrayList<>();
    for (String name : names) {
      strings.add(StringAttr.get(context, name));
    }
    return strings.size() == 1 ? strings.get(0) : ArrayAttr.get(context, strings);
  }

  /** Returns the names in an attribute, or null if it is not names. A unit attribute has none. */
  public static @Nullable List<String> in(Attribute attribute) {
    List<String> names = new ArrayList<>();
    for (Attribute item :
        attribute instanceof ArrayAttr list ? list.elements() : List.of(attribute)) {
      if (item instanceof StringAttr name) {
        names.add(name.value());
      } else if (!(attribute instanceof UnitAttr)) {
        return null;
      }
    }
    return names;
  }

  /** Returns the name that a {@code spirv.mlir.annotate} gives a value, or null. */
  public static @Nullable String annotated(Value value) {
    for (Use use = value.firstUse(); use != null; use = use.next()) {
      if (use.user() instanceof AnnotateOp annotation
          && annotation.attribute(ATTRIBUTE) instanceof StringAttr name) {
        return name.value();
      }
    }
    return null;
  }
}
