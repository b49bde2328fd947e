package dev.opforge.generator.tests;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Term;
import dev.opforge.generator.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Emits the test class of one file of definitions, with a test factory per op, type and attribute.
 */
final class TestClassEmitter {
  private final Fixture fixture;
  private final Origin file;
  private final NameAllocator names = new NameAllocator();
  private final List<MethodSpec> factories = new ArrayList<>();

  TestClassEmitter(Fixture fixture, Origin file) {
    this.fixture = fixture;
    this.file = file;
  }

  void emit(Output output) {
    Unit unit = file.unit();
    unit.ops.stream()
        .filter(op -> op.origin().equals(file))
        .forEach(op -> addFactory(op.className(), CodeBlock.of("tester.checks(\n$L)", spec(op))));
    Stream.concat(unit.types.stream(), unit.attributes.stream())
        .filter(data -> data.origin().equals(file))
        .forEach(this::addExamples);
    if (!factories.isEmpty()) {
      ClassName name =
          unit.className(
              "tests",
              Names.upperCamel(file.path().substring(0, file.path().lastIndexOf('.')))
                  + "YamlTest");
      output.add(
          name,
          TypeSpec.classBuilder(name).superclass(fixture.name()).addMethods(factories),
          file,
          file.file().dialect().position());
    }
  }

  private void addFactory(ClassName subject, CodeBlock checks) {
    factories.add(
        MethodSpec.methodBuilder(names.newName(Names.lowerCamel(subject.simpleName())))
            .addAnnotation(TestTypes.TEST_FACTORY)
            .returns(TestTypes.TESTS)
            .addStatement("return tests($L)", checks)
            .build());
  }

  private void addExamples(Data data) {
    CodeBlock checks =
        data.definition().examples().stream()
            .map(
                example ->
                    CodeBlock.of(
                        "\ntester.check$L($T.class, $S)",
                        data.isType() ? "Type" : "Attribute",
                        data.className(),
                        example.text().strip()))
            .collect(CodeBlock.joining(","));
    if (!checks.isEmpty()) {
      addFactory(data.className(), CodeBlock.of("$T.of($L)", List.class, checks));
    }
  }

  private CodeBlock spec(Op op) {
    CodeBlock.Builder spec =
        CodeBlock.builder().add("new $T($T.KIND)", TestTypes.OP_SPEC, op.className());
    for (Part.Value value : op.signature().values()) {
      List<CodeBlock> rules =
          value.terms.stream().flatMap(term -> rule(op, value, term).stream()).toList();
      if (!rules.isEmpty()) {
        spec.add("\n.value($S, $L)", value.name(), CodeBlock.join(rules, ", "));
      }
      if (value.definition.constant()) {
        spec.add("\n.constant($S)", value.name());
      }
    }
    for (Part.Attribute attribute : op.signature().attributes()) {
      if (!attribute.cases.isEmpty()) {
        spec.add(
            "\n.cases($S, $L)",
            attribute.name(),
            attribute.cases.stream()
                .map(EnumModel.Case::reference)
                .collect(CodeBlock.joining(",$W")));
      }
      if (!attribute.symbolKinds.isEmpty()) {
        spec.add("\n.symbol($S)", attribute.name());
      }
    }
    op.signature().regions().stream()
        .filter(region -> region.sized && region.isSingle())
        .forEach(region -> spec.add("\n.sizedRegion($L)", region.index()));
    if (!op.parents().isEmpty()) {
      spec.add("\n.hasParent()");
    }
    op.definition()
        .examples()
        .forEach(example -> spec.add("\n.example($S)", example.text().strip()));
    return spec.build();
  }

  /** Returns the rule of a term, unless every type meets it. */
  private Optional<CodeBlock> rule(Op op, Part.Value value, Term term) {
    Constraint constraint = null;
    if (term instanceof Term.Meets meets) {
      constraint = meets.constraint();
    } else if (term instanceof Term.Variable variable
        && value.equals(op.signature().binder(variable))) {
      constraint = variable.constraint();
    }
    if (constraint == null) {
      return Optional.of(dependent(op, term));
    }
    return constraint.isTrivial()
        ? Optional.empty()
        : Optional.of(CodeBlock.of("$L", fixture.rule(constraint)));
  }

  private CodeBlock dependent(Op op, Term term) {
    if (term instanceof Term.Related related) {
      return CodeBlock.of(
          "$L.to($L)", fixture.relation(related.relation()), dependent(op, related.to()));
    }
    Term.Variable variable = (Term.Variable) term;
    return CodeBlock.of(
        "new $T.Same($S, $S)",
        TestTypes.RULE,
        variable.name(),
        Objects.requireNonNull(op.signature().binder(variable)).name());
  }
}
