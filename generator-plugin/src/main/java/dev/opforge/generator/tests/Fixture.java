package dev.opforge.generator.tests;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.emit.TypeCode;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Relation;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The superclass of a unit's tests: their tester, and a constant for each constraint and relation.
 */
final class Fixture {
  private final Unit unit;
  private final List<Unit> allUnits;
  private final ClassName host;
  private final TypeSpec.Builder type;
  private final NameAllocator names = new NameAllocator();
  private final Map<Object, String> constants = new IdentityHashMap<>();
  private final Set<String> sampleTypes = new LinkedHashSet<>();

  Fixture(Unit unit, List<Unit> allUnits, @Nullable ClassName host) {
    this.unit = unit;
    this.allUnits = allUnits;
    this.host =
        host != null
            ? host
            : unit.baseHeader().backend() == null ? TestTypes.HOST : TestTypes.SPIRV_HOST;
    type =
        TypeSpec.classBuilder(name())
            .addJavadoc("What the tests of {@code $L} share.\n", unit.dialect())
            .addModifiers(Modifier.ABSTRACT);
  }

  ClassName name() {
    return unit.className("tests", unit.stem() + "Fixture");
  }

  /** Returns the name of the rule that a type meets a constraint. */
  String rule(Constraint constraint) {
    return constants.computeIfAbsent(
        constraint,
        unused -> {
          addSamples(constraint);
          ClassName owner = constraint.origin().unit().constraintsClass();
          return constant(
              TestTypes.RULE,
              constraint.name(),
              CodeBlock.of(
                  "new $T.Meets($S, $T::$L)",
                  TestTypes.RULE,
                  constraint.name(),
                  owner,
                  TypeCode.testName(constraint)));
        });
  }

  /** Returns the name of a relation. */
  String relation(Relation relation) {
    return constants.computeIfAbsent(
        relation,
        unused -> {
          ClassName owner = relation.origin().unit().constraintsClass();
          ClassName relationClass = TestTypes.RULE.nestedClass("Relation");
          CodeBlock derive =
              relation.derive() == null
                  ? CodeBlock.of("null")
                  : CodeBlock.of("$T::$L", owner, TypeCode.deriveName(relation));
          return constant(
              relationClass,
              relation.name(),
              CodeBlock.of(
                  "new $T($S,$W$L,$W$T::$L)",
                  relationClass,
                  relation.name(),
                  derive,
                  owner,
                  TypeCode.testName(relation)));
        });
  }

  private String constant(ClassName constantType, String name, CodeBlock value) {
    String constant = names.newName(Names.snake(name).toUpperCase(Locale.ROOT));
    type.addField(
        FieldSpec.builder(constantType, constant, Modifier.STATIC, Modifier.FINAL)
            .initializer(value)
            .build());
    return constant;
  }

  private void addSamples(Constraint constraint) {
    Stream.concat(
            Stream.of(constraint.is(), constraint.defaultType()), constraint.examples().stream())
        .filter(Objects::nonNull)
        .forEach(sampleTypes::add);
    constraint.anyOf().forEach(this::addSamples);
  }

  private void addSamples(Unit source) {
    source.constraints.forEach(this::addSamples);
    for (Data data : source.types) {
      if (data.parameters().isEmpty()
          && data.format() != null
          && data.format().elements().isEmpty()) {
        sampleTypes.add(data.prefix());
      }
      data.definition().examples().forEach(example -> sampleTypes.add(example.text().strip()));
    }
  }

  void emit(Output output) {
    allUnits.stream()
        .filter(other -> other.dialect().equals(unit.dialect()))
        .forEach(this::addSamples);
    CodeBlock dialects =
        allUnits.stream()
            .map(other -> CodeBlock.of("new $T()", other.registry()))
            .collect(CodeBlock.joining(",$W"));
    type.addAnnotation(
            AnnotationSpec.builder(TestTypes.EXECUTION)
                .addMember("value", "$T.SAME_THREAD", TestTypes.EXECUTION_MODE)
                .build())
        .addField(
            FieldSpec.builder(TestTypes.TESTER, "tester", Modifier.FINAL)
                .initializer(
                    "new $T(\n$>$>new $T($L),\nnew $T(),\n$T.of($L))$<$<",
                    TestTypes.TESTER,
                    RuntimeTypes.CONTEXT,
                    dialects,
                    host,
                    List.class,
                    Code.strings(sampleTypes))
                .build())
        .addMethod(
            MethodSpec.methodBuilder("tests")
                .returns(TestTypes.TESTS)
                .addParameter(RuntimeTypes.listOf(TestTypes.CHECK), "checks")
                .addStatement(
                    "return checks.stream().map(check -> $T.dynamicTest(check.name(), check.body()::run))",
                    TestTypes.DYNAMIC_TEST)
                .build());
    output.add(name(), type);
  }
}
