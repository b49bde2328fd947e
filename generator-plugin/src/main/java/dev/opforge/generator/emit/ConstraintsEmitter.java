package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Relation;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.reference.Javadoc;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Emits the class that has a unit's constraints and relations as static methods. */
final class ConstraintsEmitter {
  private final Output output;

  ConstraintsEmitter(Output output) {
    this.output = output;
  }

  void emit(Unit unit) {
    if (unit.constraints.isEmpty() && unit.relations.isEmpty()) {
      return;
    }
    TypeSpec.Builder type =
        TypeSpec.classBuilder(unit.constraintsClass())
            .addJavadoc("The named constraints and relations of {@code $L}.\n", unit.dialect())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(Code.privateConstructor());
    unit.constraints.forEach(constraint -> type.addMethod(test(constraint)));
    for (Relation relation : unit.relations) {
      if (relation.derive() != null) {
        type.addMethod(derive(relation, relation.derive()));
      }
      type.addMethod(test(relation));
    }
    output.add(unit.constraintsClass(), type);
  }

  private static MethodSpec.Builder method(String name, TypeName result, String documentation) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", Javadoc.escape(documentation))
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(result);
  }

  private MethodSpec test(Constraint constraint) {
    CodeBlock type = CodeBlock.of("type");
    List<CodeBlock> all = new ArrayList<>();
    if (constraint.is() != null) {
      CodeBlock constant = TypeCode.constant(constraint.is());
      all.add(
          constant != null
              ? CodeBlock.of("type == $L", constant)
              : CodeBlock.of("type.isSpelled($S)", constraint.is()));
    }
    List<CodeBlock> classes = new ArrayList<>();
    for (Constraint.OfClass option : constraint.classes()) {
      classes.add(test(option, classes.isEmpty() ? "it" : "it" + (classes.size() + 1)));
    }
    if (!classes.isEmpty()) {
      all.add(
          Code.anyOf(
              classes.size() == 1
                  ? classes
                  : classes.stream().map(test -> CodeBlock.of("($L)", test)).toList()));
    }
    constraint.allOf().forEach(other -> all.add(TypeCode.meets(other, type)));
    if (!constraint.anyOf().isEmpty()) {
      all.add(
          Code.anyOf(
              constraint.anyOf().stream().map(other -> TypeCode.meets(other, type)).toList()));
    }
    constraint.not().forEach(other -> all.add(CodeBlock.of("!$L", TypeCode.meets(other, type))));
    String purpose = "Tells whether a type is " + constraint.summary() + ".";
    if (constraint.hook() != null) {
      all.add(
          output.callHook(
              constraint.hook(),
              "",
              purpose,
              TypeName.BOOLEAN,
              new HookArguments().add(RuntimeTypes.TYPE, "type")));
    }
    return method(TypeCode.testName(constraint), TypeName.BOOLEAN, purpose)
        .addParameter(RuntimeTypes.TYPE, "type")
        .addStatement(
            "return $L", all.isEmpty() ? CodeBlock.of("true") : CodeBlock.join(all, "$W&& "))
        .build();
  }

  private static CodeBlock test(Constraint.OfClass option, String variable) {
    List<CodeBlock> all = new ArrayList<>();
    all.add(
        CodeBlock.of(
            "type instanceof $T$L",
            option.typeClass(),
            option.where().isEmpty() ? "" : " " + variable));
    option.where().forEach(condition -> all.add(test(condition, variable)));
    return CodeBlock.join(all, "$W&& ");
  }

  private static CodeBlock test(Constraint.Condition condition, String variable) {
    CodeBlock parameter = CodeBlock.of("$L.$L()", variable, condition.accessor());
    List<CodeBlock> options = new ArrayList<>();
    for (CodeBlock value : condition.values()) {
      options.add(
          condition.nullable()
              ? CodeBlock.of("$T.equals($L, $L)", Objects.class, parameter, value)
              : CodeBlock.of("$L == $L", parameter, value));
    }
    for (Constraint constraint : condition.constraints()) {
      CodeBlock meets = TypeCode.meets(constraint, parameter);
      options.add(
          condition.nullable() ? CodeBlock.of("($L != null && $L)", parameter, meets) : meets);
    }
    return Code.anyOf(options);
  }

  private MethodSpec derive(Relation relation, Hook hook) {
    String purpose = "Returns " + relation.summary() + " a type, or null if there is none.";
    TypeName result = RuntimeTypes.nullable(RuntimeTypes.TYPE);
    HookArguments arguments =
        new HookArguments().add(RuntimeTypes.CONTEXT, "context").add(RuntimeTypes.TYPE, "type");
    return method(TypeCode.deriveName(relation), result, purpose)
        .addParameter(RuntimeTypes.CONTEXT, "context")
        .addParameter(result, "type")
        .addStatement(
            "return type == null ? null : $L",
            output.callHook(hook, "", purpose, result, arguments))
        .build();
  }

  private MethodSpec test(Relation relation) {
    String purpose = "Tells whether the actual type has " + relation.summary() + " the other.";
    CodeBlock holds =
        CodeBlock.of("$L(context, variable) == actual", TypeCode.deriveName(relation));
    if (relation.accept() != null) {
      HookArguments arguments =
          new HookArguments().add(RuntimeTypes.TYPE, "variable").add(RuntimeTypes.TYPE, "actual");
      holds =
          CodeBlock.of(
              "variable != null && $L",
              output.callHook(relation.accept(), "", purpose, TypeName.BOOLEAN, arguments));
    }
    return method(TypeCode.testName(relation), TypeName.BOOLEAN, purpose)
        .addParameter(RuntimeTypes.CONTEXT, "context")
        .addParameter(RuntimeTypes.nullable(RuntimeTypes.TYPE), "variable")
        .addParameter(RuntimeTypes.TYPE, "actual")
        .addStatement(
            "return $L",
            relation.assumeSame() ? CodeBlock.of("variable == actual$W|| ($L)", holds) : holds)
        .build();
  }
}
