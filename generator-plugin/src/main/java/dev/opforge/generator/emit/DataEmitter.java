package dev.opforge.generator.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.emit.syntax.DataSyntaxEmitter;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.reference.Javadoc;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Emits the class of a type or attribute. */
final class DataEmitter {
  private final Data data;
  private final ClassName name;
  private final Output output;
  private final TypeSpec.Builder type;

  DataEmitter(Data data, Output output) {
    this.data = data;
    this.output = output;
    name = data.className();
    type =
        TypeSpec.classBuilder(name)
            .addJavadoc(Javadoc.of(data))
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(data.isType() ? RuntimeTypes.TYPE : RuntimeTypes.INTERNED_ATTR);
  }

  void emit(Backend backend) {
    addParameters();
    addFactory(data.parameters());
    if (data.parameters().stream().anyMatch(Part.Attribute::isOmittable)) {
      addFactory(data.parameters().stream().filter(parameter -> !parameter.isOmittable()).toList());
    }
    addSyntax();
    addChecks();
    if (data.isType()) {
      if (data.definition().vectorElement()) {
        type.addSuperinterface(RuntimeTypes.named("builtin.type.VectorElement"));
      }
      backend.extendType(data, type);
    } else {
      addKind();
    }
    output.add(name, type, data.origin(), data.position());
  }

  private void addParameters() {
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
    for (Part.Attribute parameter : data.parameters()) {
      String field = parameter.accessor();
      CodeBlock value = CodeBlock.of("$L", field);
      if (parameter.elementType() instanceof ParameterizedTypeName) {
        value =
            CodeBlock.of(
                "$L$T.copyOf($L)",
                parameter.isSingle() ? "" : field + " == null ? null : ",
                List.class,
                field);
      }
      constructor
          .addParameter(parameter.javaType(), field)
          .addStatement("this.$L = $L", field, value);
      Scalar summary = parameter.definition.summary();
      type.addField(parameter.javaType(), field, Modifier.PRIVATE, Modifier.FINAL)
          .addMethod(
              MethodSpec.methodBuilder(field)
                  .addJavadoc(
                      Javadoc.of(
                          "Returns the parameter '"
                              + parameter.name()
                              + "'. "
                              + Objects.toString(summary, ""),
                          null))
                  .addModifiers(Modifier.PUBLIC)
                  .returns(parameter.javaType())
                  .addStatement("return $L", field)
                  .build());
    }
    String fields =
        data.parameters().stream().map(Part::accessor).collect(Collectors.joining(", "));
    type.addMethod(constructor.build())
        .addMethod(
            Code.getter(
                "parameters",
                ArrayTypeName.of(RuntimeTypes.nullable(ClassName.OBJECT)),
                "new Object[] {$L}",
                fields));
  }

  private void addFactory(List<Part.Attribute> given) {
    NameAllocator names = Code.locals();
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder("get")
            .addJavadoc(
                "Returns the instance with these parameters$L.\n",
                given == data.parameters() ? "" : ", and without the optional ones")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(name)
            .addParameter(RuntimeTypes.CONTEXT, "context");
    List<CodeBlock> arguments = new ArrayList<>();
    for (Part.Attribute parameter : data.parameters()) {
      if (given.contains(parameter)) {
        String local = names.newName(parameter.accessor());
        factory.addParameter(parameter.javaType(), local);
        Scalar implied = parameter.definition.implied();
        arguments.add(
            implied == null || parameter.isSingle()
                ? CodeBlock.of("$L", local)
                : CodeBlock.of(
                    "$T.valueOf($L).equals($S) ? null : $L",
                    String.class,
                    local,
                    implied.text(),
                    local));
      } else {
        arguments.add(Objects.requireNonNullElse(parameter.defaultValue, CodeBlock.of("null")));
      }
    }
    type.addMethod(
        factory
            .addStatement(
                "return context.intern(new $T($L))", name, CodeBlock.join(arguments, ", "))
            .build());
  }

  private void addSyntax() {
    MethodSpec.Builder parse =
        MethodSpec.methodBuilder("parse")
            .addJavadoc("Parses what follows the mnemonic.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(name)
            .addParameter(RuntimeTypes.TEXT_PARSER, "parser");
    MethodSpec.Builder printBody =
        MethodSpec.methodBuilder("printBody")
            .addModifiers(Modifier.PRIVATE)
            .addParameter(RuntimeTypes.TEXT_PRINTER, "printer");
    Format format = data.format();
    if (format == null) {
      Hook hook = Objects.requireNonNull(data.syntax());
      HookArguments printing =
          new HookArguments()
              .add(RuntimeTypes.TEXT_PRINTER, "printer")
              .add(name, noun(), CodeBlock.of("this"));
      parse.addStatement(
          "return $L",
          output.callHook(
              hook,
              "parse",
              "Parses what follows the mnemonic.",
              name,
              new HookArguments().add(RuntimeTypes.TEXT_PARSER, "parser")));
      printBody.addStatement(
          output.callHook(
              hook, "print", "Prints what follows the mnemonic.", TypeName.VOID, printing));
    } else {
      DataSyntaxEmitter syntax = new DataSyntaxEmitter(data, format);
      parse.addCode(syntax.parser());
      printBody.addCode(syntax.printer());
    }
    type.addMethod(parse.build())
        .addMethod(
            Code.override("print", TypeName.VOID)
                .addParameter(RuntimeTypes.TEXT_PRINTER, "printer")
                .addStatement("printBody(printer.print($S))", data.prefix())
                .build())
        .addMethod(printBody.build());
  }

  private String noun() {
    return data.isType() ? "type" : "attribute";
  }

  private void addChecks() {
    CodeBlock.Builder checks = CodeBlock.builder();
    for (Part.Attribute parameter : data.parameters()) {
      Constraint constraint = parameter.kind.constraint();
      if (constraint != null && !constraint.isTrivial()) {
        CodeBlock field = CodeBlock.of("this.$L", parameter.accessor());
        String message =
            "the '"
                + parameter.name()
                + "' of "
                + data.prefix()
                + " must be "
                + constraint.summary()
                + ", but is '";
        checks
            .beginControlFlow(
                "if ($L!$L)",
                parameter.isSingle() ? "" : CodeBlock.of("$L != null && ", field),
                TypeCode.meets(constraint, field))
            .addStatement("return $S + $L + $S", message, field, "'")
            .endControlFlow();
      }
    }
    if (data.format() != null) {
      checks.add(new DataSyntaxEmitter(data, data.format()).unprintable());
    }
    TypeName reason = RuntimeTypes.nullable(RuntimeTypes.STRING);
    Hook hook = data.verify();
    if (hook != null || !checks.isEmpty()) {
      CodeBlock last =
          hook == null
              ? CodeBlock.of("null")
              : output.callHook(
                  hook,
                  "",
                  "Returns why it is invalid, or null.",
                  reason,
                  new HookArguments().add(name, noun(), CodeBlock.of("this")));
      type.addMethod(
          MethodSpec.methodBuilder("problem")
              .addAnnotation(Override.class)
              .addModifiers(Modifier.PROTECTED)
              .returns(reason)
              .addCode(checks.build())
              .addStatement("return $L", last)
              .build());
    }
  }

  /** Where its kind is known, an attribute that starts with a bracket needs no mnemonic. */
  private void addKind() {
    TypeSpec.Builder kind =
        TypeSpec.anonymousClassBuilder("$T.class, $S", name, "a " + data.prefix())
            .superclass(ParameterizedTypeName.get(RuntimeTypes.CLASS_KIND, name));
    if (Data.startsWithBracket(data.definition())) {
      kind.addMethod(
              Code.override("parse", name)
                  .addParameter(RuntimeTypes.TEXT_PARSER, "parser")
                  .addStatement(
                      "return parser.at($S) ? $T.parse(parser) : parseQualified(parser)", "<", name)
                  .build())
          .addMethod(
              Code.override("print", TypeName.VOID)
                  .addParameter(RuntimeTypes.TEXT_PRINTER, "printer")
                  .addParameter(name, "value")
                  .addStatement("value.printBody(printer)")
                  .build());
    }
    type.addField(
        Code.constant(
                ParameterizedTypeName.get(RuntimeTypes.ATTR_KIND, name),
                "KIND",
                "The kind of an op's argument that is this attribute.")
            .initializer("$L", kind.build())
            .build());
  }
}
