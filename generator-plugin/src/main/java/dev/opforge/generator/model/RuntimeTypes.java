package dev.opforge.generator.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/** The runtime's classes, by name, since the plugin does not depend on the runtime. */
public final class RuntimeTypes {
  public static final ClassName ATTRIBUTE = named("ir.Attribute");
  public static final ClassName BLOCK = named("ir.Block");
  public static final ClassName BUILDER = named("ir.Builder");
  public static final ClassName CONTEXT = named("ir.Context");
  public static final ClassName INTERNED_ATTR = named("ir.InternedAttr");
  public static final ClassName OPERATION = named("ir.Operation");
  public static final ClassName OPERATION_STATE = named("ir.OperationState");
  public static final ClassName OP_VIEW = named("ir.OpView");
  public static final ClassName REGION = named("ir.Region");
  public static final ClassName SYMBOL_TABLES = named("ir.SymbolTables");
  public static final ClassName TYPE = named("ir.Type");
  public static final ClassName VALUE = named("ir.Value");
  public static final ClassName ARITY = named("dialect.Arity");
  public static final ClassName ATTR_KIND = named("dialect.AttrKind");
  public static final ClassName ATTR_KINDS = named("dialect.AttrKinds");
  public static final ClassName BIT_ENUM_KIND = named("dialect.BitEnumKind");
  public static final ClassName CLASS_KIND = named("dialect.ClassKind");
  public static final ClassName DIALECT = named("dialect.Dialect");
  public static final ClassName ENUM_ATTR = named("dialect.EnumAttr");
  public static final ClassName ENUM_KIND = named("dialect.EnumKind");
  public static final ClassName OP_KIND = named("dialect.OpKind");
  public static final ClassName OP_RULES = named("dialect.OpRules");
  public static final ClassName OP_SYNTAX = named("dialect.OpSyntax");
  public static final ClassName TRAIT = named("dialect.Trait");
  public static final ClassName DIAGNOSTIC = named("diagnostic.Diagnostic");
  public static final ClassName PASS = named("pass.Pass");
  public static final ClassName PASS_KIND = named("pass.PassKind");
  public static final ClassName REWRITER = named("rewrite.Rewriter");
  public static final ClassName OPERAND_REF = named("text.OperandRef");
  public static final ClassName OP_PARSER = named("text.OpParser");
  public static final ClassName OP_PRINTER = named("text.OpPrinter");
  public static final ClassName OUT = named("text.Out");
  public static final ClassName TEXT = named("text.Text");
  public static final ClassName TEXT_PARSER = named("text.TextParser");
  public static final ClassName TEXT_PRINTER = named("text.TextPrinter");
  public static final ClassName TOKEN = named("text.Token");
  public static final ClassName CHECKS = named("verify.Checks");
  public static final ClassName STRING = ClassName.get(String.class);

  /** The constants of the runtime's {@code Trait}. */
  public static final List<String> TRAITS =
      List.of(
          "Terminator",
          "Pure",
          "ReadOnly",
          "RecursiveEffects",
          "Commutative",
          "ConstantLike",
          "FunctionLike",
          "IsolatedFromAbove",
          "Symbol",
          "SymbolTable",
          "SingleBlock",
          "NoTerminator",
          "NoRegionArguments",
          "GraphRegion");

  private static final AnnotationSpec NULLABLE =
      AnnotationSpec.builder(ClassName.get("org.jspecify.annotations", "Nullable")).build();

  private RuntimeTypes() {}

  /** Returns a class of the runtime, such as {@code ir.Type}. */
  public static ClassName named(String name) {
    return ClassName.bestGuess("dev.opforge." + name);
  }

  /** Returns {@code List<element>}. */
  public static TypeName listOf(TypeName element) {
    return ParameterizedTypeName.get(ClassName.get(List.class), element.box());
  }

  /** Returns a type that also holds null. */
  public static TypeName nullable(TypeName type) {
    return type.box().annotated(NULLABLE);
  }
}
