package dev.opforge.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Relation;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.Term;
import dev.opforge.generator.model.TypeInference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Emits an op's verifier and the inference of its results. */
final class RulesEmitter {
  private static final TypeName VERDICT = RuntimeTypes.nullable(RuntimeTypes.DIAGNOSTIC);

  private final Op op;
  private final Signature signature;
  private final Slots slots;
  private final Access access;
  private final Output output;
  private final CodeBlock.Builder body = CodeBlock.builder();
  private final NameAllocator names = Code.locals();
  private final Map<Part.Value, CodeBlock> typeLocals = new HashMap<>();
  private boolean declaredError;

  RulesEmitter(Op op, Output output) {
    this.op = op;
    this.output = output;
    signature = op.signature();
    slots = new Slots(signature);
    access = Access.ofVariable(signature).named(slots);
  }

  /** Tells whether the results of a new op follow from its operands and attributes. */
  static boolean infersResults(Op op) {
    return op.hooks().inferResultTypes() != null
        || inferred(op.signature()).keySet().containsAll(op.signature().results());
  }

  private static Map<Part.Value, TypeInference.Inferred> inferred(Signature signature) {
    return TypeInference.infer(signature, signature.operands());
  }

  /** Returns the class that has the rules, or null if there are none. */
  @Nullable ClassName emit(Backend backend) {
    List<MethodSpec> methods = new ArrayList<>();
    checkTypes();
    List<CodeBlock> checks = otherChecks(backend);
    if (!body.isEmpty() || !checks.isEmpty()) {
      checks.subList(0, Math.max(0, checks.size() - 1)).forEach(this::returnIfFails);
      methods.add(
          Code.override("verify", VERDICT)
              .addParameter(RuntimeTypes.OPERATION, "op")
              .addParameter(RuntimeTypes.SYMBOL_TABLES, "symbols")
              .addCode(body.build())
              .addStatement(
                  "return $L",
                  checks.isEmpty() ? CodeBlock.of("null") : checks.get(checks.size() - 1))
              .build());
    }
    if (!signature.results().isEmpty() && infersResults(op)) {
      methods.add(inference());
    }
    if (op.hooks().fold() != null) {
      methods.add(folding(op.hooks().fold()));
    }
    if (op.hooks().verifyForeign() != null) {
      methods.add(foreignCheck(op.hooks().verifyForeign()));
    }
    return methods.isEmpty()
        ? null
        : output.shape(op, "Rules", RuntimeTypes.OP_RULES, slots.constants(), methods);
  }

  /** Constraints come before relations, whose hooks may count on them. */
  private void checkTypes() {
    for (Part.Value value : signature.values()) {
      for (Term term : value.terms) {
        if (term instanceof Term.Meets meets) {
          checkConstraint(value, meets.constraint());
        } else if (term instanceof Term.Variable variable && signature.binder(variable) == value) {
          checkConstraint(value, variable.constraint());
        }
      }
    }
    for (Part.Value value : signature.values()) {
      for (Term term : value.terms) {
        if (term instanceof Term.Related
            || (term instanceof Term.Variable variable && signature.binder(variable) != value)) {
          Part.Value binder = Objects.requireNonNull(signature.binder(variableOf(term)));
          CodeBlock bound = typeOf(binder);
          forEachType(value, type -> checkRelation(value, term, type, binder, bound));
        }
      }
    }
    for (Part.Attribute attribute : signature.attributes()) {
      if (attribute.orValue != null) {
        String local = names.newName(attribute.accessor());
        body.addStatement(
            "$T $L = op.attributeOperand($L)", RuntimeTypes.VALUE, local, access.slot(attribute));
        CodeBlock type = CodeBlock.of("$L.type()", local);
        CodeBlock broken =
            CodeBlock.of("$L != null && !$L", local, TypeCode.meets(attribute.orValue, type));
        refuseIf(
            broken,
            "wrongType(op, $S,$W$S,$W$L)",
            "operand '" + attribute.name() + "'",
            attribute.orValue.summary(),
            type);
      }
    }
  }

  private void checkConstraint(Part.Value value, Constraint constraint) {
    if (!constraint.isTrivial()) {
      forEachType(
          value,
          type ->
              refuseIf(
                  CodeBlock.of("!$L", TypeCode.meets(constraint, type)),
                  "wrongType(op, $S,$W$S, $L)",
                  value.toString(),
                  constraint.summary(),
                  type));
    }
  }

  private void checkRelation(
      Part.Value value, Term term, CodeBlock type, Part.Value binder, CodeBlock bound) {
    CodeBlock broken = CodeBlock.of("$L != $L", type, bound);
    if (term instanceof Term.Related related) {
      Relation relation = related.relation();
      CodeBlock other = evaluate(related.to(), bound);
      broken =
          CodeBlock.of(
              "!$T.$L(op.context(), $L, $L)",
              relation.origin().unit().constraintsClass(),
              TypeCode.testName(relation),
              other,
              type);
      // An inner relation that accepts more than it derives, as for an untyped pointer, leaves the
      // type free.
      if (related.to() instanceof Term.Related inner && inner.relation().accept() != null) {
        broken = CodeBlock.of("$L != null$W&& $L", other, broken);
      }
    }
    String wording = (term instanceof Term.Variable ? "the type of " : describe(term)) + binder;
    refuseIf(broken, "unrelatedType(op, $S,$W$S, $L, $L)", value.toString(), wording, bound, type);
  }

  private static Term.Variable variableOf(Term term) {
    return term instanceof Term.Related related ? variableOf(related.to()) : (Term.Variable) term;
  }

  private static String describe(Term term) {
    return term instanceof Term.Related related
        ? related.relation().summary() + " " + describe(related.to())
        : "";
  }

  private static CodeBlock evaluate(Term term, CodeBlock bound) {
    return term instanceof Term.Related related
        ? TypeCode.derive(
            related.relation(), CodeBlock.of("op.context()"), evaluate(related.to(), bound))
        : bound;
  }

  /** Returns the local that has a single value's type, declaring it at its first use. */
  private CodeBlock typeOf(Part.Value value) {
    return typeLocals.computeIfAbsent(
        value,
        key -> {
          String local = names.newName(value.accessor() + "Type");
          body.addStatement("$T $L = $L", RuntimeTypes.TYPE, local, access.typeOf(value));
          return CodeBlock.of("$L", local);
        });
  }

  private void forEachType(Part.Value value, Consumer<CodeBlock> check) {
    if (value.isSingle()) {
      check.accept(typeOf(value));
    } else {
      body.beginControlFlow("$L", access.loopOver(value, "i"));
      check.accept(access.typeAt(value, "i"));
      body.endControlFlow();
    }
  }

  private void refuseIf(CodeBlock broken, String call, Object... arguments) {
    body.beginControlFlow("if ($L)", broken)
        .addStatement("return $L", check(call, arguments))
        .endControlFlow();
  }

  private static CodeBlock check(String call, Object... arguments) {
    return CodeBlock.of("$T.$L", RuntimeTypes.CHECKS, CodeBlock.of(call, arguments));
  }

  private void returnIfFails(CodeBlock check) {
    body.addStatement(
        "$Lerror = $L",
        declaredError ? CodeBlock.of("") : CodeBlock.of("$T ", RuntimeTypes.DIAGNOSTIC),
        check);
    body.beginControlFlow("if (error != null)").addStatement("return error").endControlFlow();
    declaredError = true;
  }

  private List<CodeBlock> otherChecks(Backend backend) {
    List<CodeBlock> checks = new ArrayList<>();
    if (!op.parents().isEmpty()) {
      checks.add(check("parent(op, $L)", Code.strings(op.parents())));
    }
    for (Op.DialectTrait trait : op.dialectTraits()) {
      if (trait.hook() != null) {
        checks.add(callTrait(trait, trait.hook(), output));
      }
    }
    for (Part.Region region : signature.regions()) {
      if (region.sized) {
        checks.add(
            check(
                "sizedRegions(op, $L, $L)",
                region.index(),
                region.isSingle() ? region.index() + 1 : "op.regionCount()"));
      }
    }
    signature.attributes().forEach(attribute -> checkAttribute(attribute, checks));
    checks.addAll(backend.checks(op));
    if (op.hooks().inferResultTypes() != null && op.hooks().verify().isEmpty()) {
      checks.add(check("inferredResults(op)"));
    }
    op.hooks()
        .verify()
        .forEach(
            hook ->
                checks.add(verifier(hook, "Returns a rule that the op breaks, or null.", output)));
    return checks;
  }

  private void checkAttribute(Part.Attribute attribute, List<CodeBlock> checks) {
    if (!attribute.cases.isEmpty()) {
      CodeBlock cases =
          attribute.cases.stream().map(EnumModel.Case::reference).collect(CodeBlock.joining(",$W"));
      checks.add(
          check("cases(op, $L, $L, $L)", access.slot(attribute), attribute.kind.attrKind(), cases));
    }
    if (!attribute.symbolKinds.isEmpty()) {
      checks.add(
          check(
              "symbols(op, $L, symbols, $L)",
              access.slot(attribute),
              Code.strings(attribute.symbolKinds)));
    }
  }

  static CodeBlock callTrait(Op.DialectTrait trait, Hook hook, Output output) {
    return verifier(hook, "Checks the trait " + trait.name() + ": " + trait.summary(), output);
  }

  private static CodeBlock verifier(Hook hook, String purpose, Output output) {
    return output.callHook(
        hook,
        "",
        purpose,
        VERDICT,
        new HookArguments().addOp(hook).add(RuntimeTypes.SYMBOL_TABLES, "symbols"));
  }

  private MethodSpec foreignCheck(Hook hook) {
    HookArguments arguments =
        new HookArguments().addOp(hook).add(RuntimeTypes.OPERATION, "foreign");
    return Code.override("verifyForeign", VERDICT)
        .addParameter(RuntimeTypes.OPERATION, "op")
        .addParameter(RuntimeTypes.OPERATION, "foreign")
        .addStatement(
            "return $L",
            output.callHook(
                hook,
                "",
                "Returns why an op of another dialect cannot stand directly in this one, or null.",
                VERDICT,
                arguments))
        .build();
  }

  private MethodSpec folding(Hook hook) {
    HookArguments arguments =
        new HookArguments().addOp(hook).add(RuntimeTypes.REWRITER, "rewriter");
    return Code.override("fold", TypeName.BOOLEAN)
        .addParameter(RuntimeTypes.OPERATION, "op")
        .addParameter(RuntimeTypes.REWRITER, "rewriter")
        .addStatement(
            "return $L",
            output.callHook(
                hook,
                "",
                "Simplifies the op, and tells whether it did.",
                TypeName.BOOLEAN,
                arguments))
        .build();
  }

  private MethodSpec inference() {
    MethodSpec.Builder method =
        Code.override("inferResultTypes", TypeName.VOID)
            .addParameter(RuntimeTypes.OPERATION_STATE, "state");
    Hook hook = op.hooks().inferResultTypes();
    if (hook != null) {
      CodeBlock call =
          output.callHook(
              hook,
              "",
              "Returns the types of the results.",
              RuntimeTypes.listOf(RuntimeTypes.TYPE),
              new HookArguments().add(RuntimeTypes.OPERATION_STATE, "state"));
      return method.addStatement("state.addResultTypes($L)", call).build();
    }
    Map<Part.Value, TypeInference.Inferred> inferred = inferred(signature);
    for (Part.Value result : signature.results()) {
      TypeInference.Source source = Objects.requireNonNull(inferred.get(result)).source();
      method.addStatement(
          "state.addResultType($L)",
          TypeCode.build(
              source,
              CodeBlock.of("state.context()"),
              Access.ofState(signature).named(slots)::typeOf,
              true));
    }
    return method.build();
  }
}
