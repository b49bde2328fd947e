package dev.opforge.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Pass;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.reference.Javadoc;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Emits the class of a pass: its options, and a call of its hook. */
final class PassEmitter {
  private PassEmitter() {}

  static void emit(Pass pass, Output output) {
    ClassName name = pass.className();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc(Javadoc.of(pass))
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addSuperinterface(RuntimeTypes.PASS)
            .addField(
                Code.constant(
                        RuntimeTypes.PASS_KIND, "KIND", "This pass, as the command line sees it.")
                    .initializer("$L", kind(pass))
                    .build());
    addOptions(pass, type);
    Hook hook =
        new Hook(
            pass.origin(),
            new Scalar(Names.member(pass.name().text(), "Pass"), pass.name().position()),
            name);
    HookArguments arguments =
        new HookArguments()
            .add(RuntimeTypes.OPERATION, "root")
            .add(name, "pass", CodeBlock.of("this"));
    type.addMethod(Code.getter("name", RuntimeTypes.STRING, "$S", pass.name()))
        .addMethod(
            Code.override("run", TypeName.VOID)
                .addParameter(RuntimeTypes.OPERATION, "root")
                .addStatement(
                    output.callHook(
                        hook, "", pass.definition().summary().text(), TypeName.VOID, arguments))
                .build());
    if (pass.definition().local()) {
      type.addMethod(Code.getter("isLocal", TypeName.BOOLEAN, "true"));
    }
    output.add(name, type, pass.origin(), pass.name().position());
  }

  private static void addOptions(Pass pass, TypeSpec.Builder type) {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addJavadoc("Creates the pass.\n")
            .addModifiers(Modifier.PUBLIC);
    for (Pass.Option option : pass.options()) {
      String field =
          option.name().equals("name") ? "nameOption" : Names.member(option.name(), "Option");
      constructor.addParameter(option.javaType(), field).addStatement("this.$1L = $1L", field);
      type.addField(option.javaType(), field, Modifier.PRIVATE, Modifier.FINAL)
          .addMethod(
              MethodSpec.methodBuilder(field)
                  .addJavadoc(Javadoc.of(option.summary(), null))
                  .addModifiers(Modifier.PUBLIC)
                  .returns(option.javaType())
                  .addStatement("return $L", field)
                  .build());
    }
    type.addMethod(constructor.build());
    if (!pass.options().isEmpty()) {
      type.addMethod(
          MethodSpec.constructorBuilder()
              .addJavadoc("Creates the pass with its default options.\n")
              .addModifiers(Modifier.PUBLIC)
              .addStatement(
                  "this($L)",
                  pass.options().stream()
                      .map(Pass.Option::defaultValue)
                      .collect(CodeBlock.joining(", ")))
              .build());
    }
  }

  private static TypeSpec kind(Pass pass) {
    CodeBlock.Builder description =
        CodeBlock.builder().add("$S,$W$S", pass.name(), pass.definition().summary().text().strip());
    List<CodeBlock> values = new ArrayList<>();
    for (Pass.Option option : pass.options()) {
      description.add(
          ",$Wnew $T.Option($L)",
          RuntimeTypes.PASS_KIND,
          Code.strings(
              List.of(option.name(), option.type(), option.defaultText(), option.summary())));
      String conversion =
          option.type().equals("int")
              ? "Integer.parseInt(values.get($L))"
              : option.type().equals("boolean")
                  ? "Boolean.parseBoolean(values.get($L))"
                  : "values.get($L)";
      values.add(CodeBlock.of(conversion, values.size()));
    }
    return TypeSpec.anonymousClassBuilder(description.build())
        .superclass(RuntimeTypes.PASS_KIND)
        .addMethod(
            MethodSpec.methodBuilder("instantiate")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(RuntimeTypes.PASS)
                .addParameter(RuntimeTypes.listOf(RuntimeTypes.STRING), "values")
                .addStatement("return new $T($L)", pass.className(), CodeBlock.join(values, ", "))
                .build())
        .build();
  }
}
