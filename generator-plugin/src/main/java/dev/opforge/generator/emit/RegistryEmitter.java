package dev.opforge.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.reference.Javadoc;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Emits the class through which a context finds a unit's ops, types, attributes and passes. */
final class RegistryEmitter {
  private final Unit unit;
  private final Output output;
  private final TypeSpec.Builder type;

  RegistryEmitter(Unit unit, Output output) {
    this.unit = unit;
    this.output = output;
    type =
        TypeSpec.classBuilder(unit.registry())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(RuntimeTypes.DIALECT);
  }

  void emit(Backend backend) {
    type.addJavadoc(Javadoc.of(unit))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Creates the registry, for a context to load.\n")
                .addModifiers(Modifier.PUBLIC)
                .addStatement("super($S)", unit.dialect())
                .build());
    addOps();
    addList(
        "dependencies",
        RuntimeTypes.DIALECT,
        unit.dependencies.stream().map(other -> CodeBlock.of("new $T()", other.registry())));
    addList(
        "addedCases",
        RuntimeTypes.ENUM_ATTR,
        unit.enumAdditions.stream()
            .flatMap(addition -> addition.cases().stream())
            .map(EnumModel.Case::reference));
    addList(
        "passes",
        RuntimeTypes.PASS_KIND,
        unit.passes.stream().map(pass -> CodeBlock.of("$T.KIND", pass.className())));
    addParser("parseType", RuntimeTypes.TYPE, unit.types, List.of());
    addParser("parseAttribute", RuntimeTypes.ATTRIBUTE, unit.attributes, unit.enums);
    if (!unit.dialectAttributes.isEmpty()) {
      addDialectAttributes();
    }
    backend.extendRegistry(type);
    output.add(unit.registry(), type);
  }

  private void addOps() {
    ClassName names = unit.registry().nestedClass("OpNames");
    SortedMap<String, CodeBlock> kinds = new TreeMap<>();
    unit.ops.forEach(op -> kinds.put(op.name().text(), CodeBlock.of("$T.KIND", op.className())));
    type.addMethod(
            Code.override("findOp", RuntimeTypes.nullable(RuntimeTypes.OP_KIND))
                .addParameter(String.class, "shortName")
                .addStatement("return op(shortName)")
                .build())
        .addMethod(
            Code.getter("opNames", RuntimeTypes.listOf(RuntimeTypes.STRING), "$T.ALL", names))
        .addType(
            TypeSpec.classBuilder(names)
                .addJavadoc("Builds the list once, and only if it is asked for.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addField(
                    FieldSpec.builder(
                            RuntimeTypes.listOf(RuntimeTypes.STRING),
                            "ALL",
                            Modifier.STATIC,
                            Modifier.FINAL)
                        .initializer(
                            "$T.of($>$>$Z$L$<$<)", List.class, Code.strings(kinds.keySet()))
                        .build())
                .build());
    Lookup.add(type, "op", RuntimeTypes.OP_KIND, kinds, RuntimeTypes.STRING);
  }

  private void addList(String name, TypeName element, Stream<CodeBlock> items) {
    CodeBlock joined = items.collect(CodeBlock.joining(",$W"));
    if (!joined.isEmpty()) {
      type.addMethod(
          Code.getter(name, RuntimeTypes.listOf(element), "$T.of($L)", List.class, joined));
    }
  }

  private void addParser(
      String name, TypeName result, List<Data> definitions, List<EnumModel> enums) {
    CodeBlock.Builder cases = CodeBlock.builder();
    // The runtime reads the builtin types itself, since they have no mnemonic.
    if (!unit.dialect().equals("builtin")) {
      definitions.forEach(
          data ->
              cases.addStatement("case $S -> $T.parse(parser)", data.mnemonic(), data.className()));
    }
    enums.forEach(
        model ->
            cases.addStatement(
                "case $S -> $T.KIND.parseBody(parser)", model.mnemonic(), model.className()));
    if (!cases.isEmpty()) {
      type.addMethod(
          Code.override(name, RuntimeTypes.nullable(result))
              .addParameter(String.class, "mnemonic")
              .addParameter(RuntimeTypes.TEXT_PARSER, "parser")
              .addCode("return switch (mnemonic) {\n$>$Ldefault -> null;\n$<};\n", cases.build())
              .build());
    }
  }

  private void addDialectAttributes() {
    TypeName verdict = RuntimeTypes.nullable(RuntimeTypes.DIAGNOSTIC);
    CodeBlock.Builder cases = CodeBlock.builder();
    for (Unit.DialectAttribute attribute : unit.dialectAttributes) {
      CodeBlock kind = attribute.kind().attrKind();
      String start = "attribute '" + unit.dialect() + "." + attribute.name() + "' must be ";
      CodeBlock message =
          attribute.expected() == null
              ? CodeBlock.of("$S + $L.description()", start, kind)
              : CodeBlock.of("$S", start + attribute.expected());
      CodeBlock further =
          attribute.hook() == null
              ? CodeBlock.of("null")
              : output.callHook(
                  attribute.hook(),
                  "",
                  "Returns what is wrong with the attribute, or null.",
                  verdict,
                  new HookArguments()
                      .add(RuntimeTypes.OPERATION, "op")
                      .add(RuntimeTypes.ATTRIBUTE, "value"));
      cases.addStatement(
          "case $S -> $L.accepts(value)\n? $L\n: op.error($L)",
          attribute.name(),
          kind,
          further,
          message);
    }
    CodeBlock names =
        Code.strings(unit.dialectAttributes.stream().map(Unit.DialectAttribute::name).toList());
    type.addMethod(
            Code.override("hasDialectAttribute", TypeName.BOOLEAN)
                .addParameter(String.class, "shortName")
                .addStatement("return $T.of($L).contains(shortName)", List.class, names)
                .build())
        .addMethod(
            Code.override("verifyDialectAttribute", verdict)
                .addParameter(RuntimeTypes.OPERATION, "op")
                .addParameter(String.class, "shortName")
                .addParameter(RuntimeTypes.ATTRIBUTE, "value")
                .addCode("return switch (shortName) {\n$>$Ldefault -> null;\n$<};\n", cases.build())
                .build());
  }
}
