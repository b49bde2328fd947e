package dev.opforge.spirv.op;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.spirv.attr.CacheControlLoadINTELAttr;
import dev.opforge.spirv.attr.CacheControlStoreINTELAttr;
import dev.opforge.spirv.attr.LinkageAttributesAttr;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.LinkageType;
import dev.opforge.spirv.enums.LoadCacheControl;
import dev.opforge.spirv.enums.StoreCacheControl;
import dev.opforge.spirv.instruction.Parameter;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the IR holds decorations. On an op, each is an attribute named in snake case. Its value is
 * {@code unit}, its one parameter, or a list of its parameters; a decoration that is repeated has a
 * list of such values. Where the op has an argument of that name, the name starts with {@code
 * decorated_}.
 */
public final class Decorations {
  /** The attribute of a parameter whose dictionary holds its name and decorations. */
  public static final String ON_PARAMETER = "spirv.decorations";

  private static final String ESCAPE = "decorated_";
  private static final Map<String, Decoration> BY_NAME = new HashMap<>();
  private static final Map<Decoration, String> NAMES = new IdentityHashMap<>();

  static {
    for (Decoration decoration : Decoration.KIND.cases()) {
      String name = snakeCase(decoration.toString());
      BY_NAME.put(name, decoration);
      NAMES.put(decoration, name);
    }
  }

  private Decorations() {}

  /** Returns a decoration's attribute, such as {@code relaxed_precision}. */
  public static String attributeName(Decoration decoration) {
    String name = NAMES.get(decoration);
    return name != null ? name : snakeCase(decoration.toString());
  }

  /** Returns the attribute that holds a decoration's value on a kind of op. */
  public static String attributeName(Decoration decoration, Attribute value, OpKind kind) {
    String name = attributeName(decoration);
    boolean isTaken =
        kind.slotOf(name) >= 0 && !(declaresDecorations(kind) && !(value instanceof ArrayAttr));
    return isTaken ? ESCAPE + name : name;
  }

  /** Tells whether the arguments of an op that are named like decorations are those decorations. */
  public static boolean declaresDecorations(OpKind kind) {
    return kind == GlobalVariableOp.KIND || kind == FuncOp.KIND;
  }

  /** Returns the decoration that an attribute stands for, or null. */
  public static @Nullable Decoration named(Context context, String name) {
    String attributeName = name.startsWith(ESCAPE) ? name.substring(ESCAPE.length()) : name;
    List<EnumAttr> added = context.addedCases();
    for (int i = 0; i < added.size(); i++) {
      if (added.get(i) instanceof Decoration decoration
          && attributeName(decoration).equals(attributeName)) {
        return decoration;
      }
    }
    return BY_NAME.get(attributeName);
  }

  /** Tells whether one use of a decoration has a list as its value. */
  public static boolean takesList(Decoration decoration) {
    List<Parameter> parameters = decoration.parameters();
    return parameters.size() > 1 || (parameters.size() == 1 && parameters.get(0).variadic());
  }

  /** Returns the value for each time that an attribute applies its decoration. */
  public static List<Attribute> uses(Decoration decoration, Attribute value) {
    if (!(value instanceof ArrayAttr list) || list.elements().isEmpty()) {
      return List.of(value);
    }
    Attribute first = list.elements().get(0);
    return !takesList(decoration) || first instanceof ArrayAttr || holdsParameters(first)
        ? list.elements()
        : List.of(value);
  }

  private static boolean holdsParameters(Attribute first) {
    return first instanceof CacheControlLoadINTELAttr
        || first instanceof CacheControlStoreINTELAttr
        || first instanceof LinkageAttributesAttr;
  }

  /** Returns the value of one use of a decoration. */
  public static Attribute valueOf(
      Context context, Decoration decoration, List<Attribute> parameters) {
    if (decoration.equals(Decoration.LinkageAttributes)) {
      return LinkageAttributesAttr.get(
          context,
          AttrKinds.STRING.unwrap(parameters.get(0)),
          LinkageType.KIND.unwrap(parameters.get(1)));
    }
    if (decoration.equals(Decoration.CacheControlLoadINTEL)) {
      return CacheControlLoadINTELAttr.get(
          context,
          AttrKinds.I32.unwrap(parameters.get(0)),
          LoadCacheControl.KIND.unwrap(parameters.get(1)));
    }
    if (decoration.equals(Decoration.CacheControlStoreINTEL)) {
      return CacheControlStoreINTELAttr.get(
          context,
          AttrKinds.I32.unwrap(parameters.get(0)),
          StoreCacheControl.KIND.unwrap(parameters.get(1)));
    }
    return takesList(decoration)
        ? ArrayAttr.get(context, parameters)
        : parameters.isEmpty() ? UnitAttr.UNIT : parameters.get(0);
  }

  /** Returns the parameters in the value of one use of a decoration. */
  public static List<Attribute> parameters(Context context, Attribute value) {
    if (value instanceof LinkageAttributesAttr linkage) {
      return List.of(StringAttr.get(context, linkage.linkageName()), linkage.linkageType());
    }
    if (value instanceof CacheControlLoadINTELAttr cache) {
      return List.of(AttrKinds.I32.wrap(context, cache.cacheLevel()), cache.loadCacheControl());
    }
    if (value instanceof CacheControlStoreINTELAttr cache) {
      return List.of(AttrKinds.I32.wrap(context, cache.cacheLevel()), cache.storeCacheControl());
    }
    return value instanceof ArrayAttr list
        ? list.elements()
        : value instanceof UnitAttr ? List.of() : List.of(value);
  }

  private static String snakeCase(String name) {
    StringBuilder snake = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean endsCapitals = i + 1 < name.length() && Character.isLowerCase(name.charAt(i + 1));
      if (i > 0
          && Character.isUpperCase(c)
          && (endsCapitals || !Character.isUpperCase(name.charAt(i - 1)))) {
        snake.append('_');
      }
      snake.append(Character.toLowerCase(c));
    }
    return snake.toString();
  }
}
