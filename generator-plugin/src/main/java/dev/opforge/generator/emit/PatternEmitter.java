package dev.opforge.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Rewrite;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Emits the patterns of each file as one class, which loads only the ops that it meets. */
final class PatternEmitter {
  private PatternEmitter() {}

  static void emit(Unit unit, Output output) {
    for (Origin origin : unit.files) {
      Map<Op, List<Rewrite>> byOp =
          unit.patterns.stream()
              .filter(pattern -> pattern.origin() == origin)
              .collect(
                  Collectors.groupingBy(Rewrite::from, LinkedHashMap::new, Collectors.toList()));
      if (!byOp.isEmpty()) {
        ClassName name = unit.className("pattern", origin.stem() + "Patterns");
        output.add(
            name,
            patternClass(name, byOp),
            origin,
            origin.file().patterns().get(0).from().position());
      }
    }
  }

  private static TypeSpec.Builder patternClass(ClassName name, Map<Op, List<Rewrite>> byOp) {
    NameAllocator names = new NameAllocator();
    names.newName("rewrite");
    List<MethodSpec> methods = new ArrayList<>();
    CodeBlock.Builder dispatch =
        CodeBlock.builder().add("return switch (op.kind().name()) {\n").indent();
    byOp.forEach(
        (op, patterns) -> {
          MethodSpec method = tryInTurn(names.newName(Names.lowerCamel(op.fullName())), patterns);
          dispatch.addStatement("case $S -> $N(op, rewriter)", op.fullName(), method);
          methods.add(method);
        });
    dispatch.addStatement("default -> false").unindent().add("};\n");
    return TypeSpec.classBuilder(name)
        .addJavadoc("The patterns of one file. The first that fits an op replaces it.\n")
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addSuperinterface(
            ParameterizedTypeName.get(
                RuntimeTypes.named("rewrite.RewritePattern"),
                RuntimeTypes.OPERATION,
                RuntimeTypes.REWRITER))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Creates the patterns.\n")
                .addModifiers(Modifier.PUBLIC)
                .build())
        .addMethod(
            withParameters(Code.override("rewrite", TypeName.BOOLEAN))
                .addCode(dispatch.build())
                .build())
        .addMethods(methods);
  }

  private static MethodSpec.Builder withParameters(MethodSpec.Builder method) {
    return method
        .addParameter(RuntimeTypes.OPERATION, "op")
        .addParameter(RuntimeTypes.REWRITER, "rewriter");
  }

  private static MethodSpec tryInTurn(String name, List<Rewrite> patterns) {
    MethodSpec.Builder method =
        withParameters(MethodSpec.methodBuilder(name))
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(TypeName.BOOLEAN);
    for (Rewrite pattern : patterns) {
      Access access = Access.ofVariable(pattern.from().signature());
      List<CodeBlock> arguments =
          new ArrayList<>(List.of(CodeBlock.of("op, $T.KIND", pattern.to().className())));
      pattern.operands().forEach(operand -> arguments.add(access.get(operand)));
      CodeBlock replace =
          CodeBlock.of("return rewriter.replace($L)", CodeBlock.join(arguments, ", "));
      if (pattern.isUnguarded()) {
        return method.addStatement(replace).build();
      }
      method
          .beginControlFlow("if ($L)", CodeBlock.join(guards(pattern, access), "$W&& "))
          .addStatement(replace)
          .endControlFlow();
    }
    return method.addStatement("return false").build();
  }

  /**
   * Attributes only pick among patterns. A capability or type that is missing is worth a reason.
   */
  private static List<CodeBlock> guards(Rewrite pattern, Access access) {
    List<CodeBlock> guards = new ArrayList<>();
    pattern
        .values()
        .forEach(
            (attribute, value) ->
                guards.add(
                    CodeBlock.of(
                        "$T.equals($L, $L)", Objects.class, access.get(attribute), value)));
    if (pattern.capability() != null) {
      guards.add(
          orDecline(
              CodeBlock.of("rewriter.supports($S)", pattern.capability()),
              "the target lacks the capability " + pattern.capability()));
    }
    pattern
        .types()
        .forEach(
            (value, constraint) ->
                guards.add(
                    orDecline(
                        TypeCode.meets(constraint, access.typeOf(value)),
                        "its " + value + " is not " + constraint.summary())));
    return guards;
  }

  private static CodeBlock orDecline(CodeBlock condition, String reason) {
    return CodeBlock.of("($L$W|| rewriter.decline($S))", condition, reason);
  }
}
