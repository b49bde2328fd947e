package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.definition.DataDef;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an attribute or parameter holds.
 *
 * @param name its name in the YAML
 * @param javaType the type of its accessor
 * @param attrKind an expression for the runtime's {@code AttrKind}
 * @param category how a back end may encode it
 * @param first the tokens with which its text can start; see {@link Lookahead}
 * @param endsOpenly whether its text may end in a type or mnemonic, which would take a {@code <}
 * @param enumModel its enum, if it has one
 * @param bare whether that enum is written without brackets
 * @param constraint what it must meet, if it is a type
 */
public record ValueKind(
    String name,
    TypeName javaType,
    CodeBlock attrKind,
    Category category,
    Set<String> first,
    boolean endsOpenly,
    @Nullable EnumModel enumModel,
    boolean bare,
    @Nullable Constraint constraint) {

  /** The sorts of value. */
  public enum Category {
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    BOOLEAN,
    UNIT,
    STRING,
    SYMBOL,
    SYMBOLS,
    INTS,
    TYPE,
    ENUM,
    /** An attribute that may be a constant. */
    CONSTANT,
    /** An array of such attributes. */
    CONSTANTS,
    OTHER
  }

  /** The kinds that need no definition, by name. */
  public static final Map<String, ValueKind> BUILT_IN = builtIn();

  /** A parser tests for each of up to this many cases; beyond, for any word. */
  private static final int MOST_WORDS = 24;

  /** Stands in for a kind that was reported as unknown, so that the checks can go on. */
  public static final ValueKind UNKNOWN =
      kind("an unknown kind", "UNKNOWN", RuntimeTypes.ATTRIBUTE, Category.CONSTANT, Set.of());

  /** Returns the kind of an enum. */
  public static ValueKind of(EnumModel model, boolean bare) {
    Set<String> first = new TreeSet<>(bare || !model.isAngled() ? wordsOf(model) : Set.of("<"));
    if (!bare) {
      first.add(Lookahead.HASH);
    }
    return new ValueKind(
        model.name() + (bare ? "" : "Attr"),
        model.className(),
        CodeBlock.of("$T.KIND", model.className()),
        Category.ENUM,
        first,
        false,
        model,
        bare,
        null);
  }

  /** An enum whose words are all known can be optional before another word. */
  private static Set<String> wordsOf(EnumModel model) {
    if (model.definition().extensible() || model.cases().size() > MOST_WORDS) {
      return Set.of(Lookahead.ANY_WORD);
    }
    return model.cases().stream()
        .flatMap(
            each ->
                Stream.concat(
                    Stream.of(each.spelling()),
                    each.definition().aliases().stream().map(Scalar::text)))
        .filter(word -> word.matches("[A-Za-z_][\\w.]*"))
        .collect(Collectors.toSet());
  }

  /** Returns the kind of a parameter that is a type. */
  public static ValueKind of(Constraint constraint) {
    return new ValueKind(
        constraint.name(),
        RuntimeTypes.TYPE,
        CodeBlock.of("$T.TYPE", RuntimeTypes.ATTR_KINDS),
        Category.TYPE,
        Lookahead.TYPE,
        true,
        null,
        false,
        constraint);
  }

  /** Returns the kind of a declared attribute. */
  public static ValueKind of(ClassName attribute, DataDef definition) {
    Set<String> first =
        Data.startsWithBracket(definition) ? Set.of("<", Lookahead.HASH) : Set.of(Lookahead.HASH);
    Scalar format = definition.assemblyFormat();
    boolean closed =
        first.contains("<") && (format == null || format.text().strip().endsWith("`>`"));
    return new ValueKind(
        attribute.simpleName(),
        attribute,
        CodeBlock.of("$T.KIND", attribute),
        Category.OTHER,
        first,
        !closed,
        null,
        false,
        null);
  }

  /** Tells whether {@code qualified} writes it as {@code #dialect...}. */
  public boolean hasMnemonic() {
    return enumModel != null
        ? enumModel.definition().storage() == null
        : constraint == null && !BUILT_IN.containsKey(name);
  }

  /** Returns what joins the cases of a bit enum that no bracket ends; otherwise null. */
  public @Nullable String openSeparator() {
    return enumModel != null && enumModel.definition().bits() && (bare || !enumModel.isAngled())
        ? enumModel.separator().strip()
        : null;
  }

  private static Map<String, ValueKind> builtIn() {
    TypeName string = RuntimeTypes.STRING;
    TypeName ints = RuntimeTypes.listOf(TypeName.INT);
    TypeName dictionary = RuntimeTypes.named("builtin.attr.DictionaryAttr");
    Set<String> number = Set.of(Lookahead.NUMBER);
    Set<String> symbol = Set.of(Lookahead.SYMBOL);
    Set<String> list = Set.of("[");
    return Stream.of(
            kind("I32Attr", "I32", TypeName.INT, Category.INT, number),
            kind("I64Attr", "I64", TypeName.LONG, Category.LONG, number),
            kind("F32Attr", "F32", TypeName.FLOAT, Category.FLOAT, number),
            kind("F64Attr", "F64", TypeName.DOUBLE, Category.DOUBLE, number),
            kind("BoolAttr", "BOOL", TypeName.BOOLEAN, Category.BOOLEAN, Set.of("true", "false")),
            kind("UnitAttr", "UNIT", TypeName.BOOLEAN, Category.UNIT, Set.of("unit")),
            kind("StrAttr", "STRING", string, Category.STRING, Set.of(Lookahead.STRING)),
            kind("SymbolNameAttr", "SYMBOL_NAME", string, Category.STRING, symbol),
            kind("FlatSymbolRefAttr", "FLAT_SYMBOL_REF", string, Category.SYMBOL, symbol),
            kind(
                "SymbolRefArrayAttr",
                "SYMBOL_REF_ARRAY",
                RuntimeTypes.listOf(string),
                Category.SYMBOLS,
                list),
            kind(
                "SymbolRefAttr",
                "SYMBOL_REF",
                RuntimeTypes.named("builtin.attr.SymbolRefAttr"),
                Category.OTHER,
                symbol),
            kind("TypeAttr", "TYPE", RuntimeTypes.TYPE, Category.TYPE, Lookahead.TYPE),
            kind(
                "FunctionTypeAttr",
                "FUNCTION_TYPE",
                RuntimeTypes.named("builtin.type.FunctionType"),
                Category.OTHER,
                Set.of("(", Lookahead.BANG)),
            kind("I32ArrayAttr", "I32_ARRAY", ints, Category.INTS, list),
            kind(
                "I64ArrayAttr",
                "I64_ARRAY",
                RuntimeTypes.listOf(TypeName.LONG),
                Category.OTHER,
                list),
            kind("StrArrayAttr", "STRING_ARRAY", RuntimeTypes.listOf(string), Category.OTHER, list),
            kind(
                "TypeArrayAttr",
                "TYPE_ARRAY",
                RuntimeTypes.listOf(RuntimeTypes.TYPE),
                Category.OTHER,
                list),
            kind("DenseI32ArrayAttr", "DENSE_I32_ARRAY", ints, Category.INTS, list),
            kind(
                "DenseI64ArrayAttr",
                "DENSE_I64_ARRAY",
                RuntimeTypes.listOf(TypeName.LONG),
                Category.OTHER,
                list),
            kind(
                "DictArrayAttr",
                "DICTIONARY_ARRAY",
                RuntimeTypes.listOf(dictionary),
                Category.OTHER,
                list),
            kind("DictionaryAttr", "DICTIONARY", dictionary, Category.OTHER, Set.of("{")),
            kind(
                "ArrayAttr",
                "ARRAY",
                RuntimeTypes.named("builtin.attr.ArrayAttr"),
                Category.CONSTANTS,
                list),
            kind(
                "ElementsAttr",
                "ELEMENTS",
                RuntimeTypes.named("builtin.attr.ElementsAttr"),
                Category.OTHER,
                Set.of("dense")),
            kind(
                "IntegerAttr",
                "INTEGER",
                RuntimeTypes.named("builtin.attr.IntegerAttr"),
                Category.OTHER,
                Set.of(Lookahead.NUMBER, "true", "false")),
            kind(
                "TypedAttr",
                "TYPED",
                RuntimeTypes.named("ir.TypedAttr"),
                Category.OTHER,
                Set.of(Lookahead.NUMBER, Lookahead.HASH, "true", "false", "dense")),
            kind("AnyAttr", "ANY", RuntimeTypes.ATTRIBUTE, Category.CONSTANT, Lookahead.ATTRIBUTE))
        .collect(Collectors.toUnmodifiableMap(ValueKind::name, kind -> kind));
  }

  private static ValueKind kind(
      String name, String constant, TypeName type, Category category, Set<String> first) {
    boolean endsOpenly =
        category == Category.TYPE
            || List.of("ANY", "TYPED", "INTEGER", "ELEMENTS", "FUNCTION_TYPE").contains(constant);
    return new ValueKind(
        name,
        type,
        CodeBlock.of("$T.$L", RuntimeTypes.ATTR_KINDS, constant),
        category,
        first,
        endsOpenly,
        null,
        false,
        null);
  }
}
