package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.emit.TypeCode;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.TypeInference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The end of a parser: it works out the types that were not read, and fills the op's state. */
final class StateCode {
  private final Op op;
  private final Signature signature;
  private final ParserBody body;
  private final CodeBlock.Builder filling = CodeBlock.builder();

  StateCode(Op op, ParserBody body) {
    this.op = op;
    this.body = body;
    signature = op.signature();
  }

  CodeBlock finish() {
    fill();
    return filling.build();
  }

  /** Shares out a list of types, once the number of each value is known. */
  void divide(List<Part.Value> values, CodeBlock all) {
    if (values.size() == 1 && !values.get(0).isSingle()) {
      filling.addStatement(
          "$T $L = $L", RuntimeTypes.listOf(RuntimeTypes.TYPE), body.typeLocal(values.get(0)), all);
      return;
    }
    filling.addStatement("parser.checkTypeCount($L, $L)", all, countOf(values, values.size(), all));
    for (Part.Value value : values) {
      CodeBlock start = countOf(values, values.indexOf(value), all);
      if (value.isSingle()) {
        filling.addStatement(
            "$T $L = $L.get($L)", RuntimeTypes.TYPE, body.typeLocal(value), all, start);
      } else {
        CodeBlock end = countOf(values, values.indexOf(value) + 1, all);
        filling.addStatement(
            "$T $L = $L.subList($L, $L)",
            RuntimeTypes.listOf(RuntimeTypes.TYPE),
            body.typeLocal(value),
            all,
            start,
            end);
      }
    }
  }

  /** The number of values in the first parts of a list; a variadic result takes what is left. */
  private CodeBlock countOf(List<Part.Value> values, int parts, CodeBlock all) {
    List<CodeBlock> terms = new ArrayList<>();
    for (Part.Value value : values.subList(0, parts)) {
      if (!value.isSingle()) {
        terms.add(
            value.isResult
                ? CodeBlock.of("$T.max(0, $L.size() - $L)", Math.class, all, values.size() - 1)
                : CodeBlock.of("$L.size()", body.local(value)));
      }
    }
    if (terms.isEmpty() || terms.size() < parts) {
      terms.add(CodeBlock.of("$L", parts - terms.size()));
    }
    return CodeBlock.join(terms, " + ");
  }

  private void fill() {
    Map<Part.Value, TypeInference.Inferred> inferred = TypeInference.infer(signature, body.typed());
    Map<TypeInference.Source, CodeBlock> derived = new HashMap<>();
    Function<Part.Value, CodeBlock> typeOf =
        value ->
            body.typed().contains(value)
                ? CodeBlock.of("$L", body.typeLocal(value))
                : infer(value, Objects.requireNonNull(inferred.get(value)).source(), derived);
    for (Part.Value operand : signature.operands()) {
      CodeBlock type = typeOf.apply(operand);
      filling.addStatement(
          "state.addOperand$L(parser.resolve($L, $L))",
          operand.isSingle() ? "" : "s",
          body.local(operand),
          type);
    }
    for (Part.Successor successor : signature.successors()) {
      filling.addStatement(
          "state.addSuccessor$L($L)", successor.isSingle() ? "" : "s", body.local(successor));
    }
    signature.regions().stream()
        .filter(region -> !region.isSingle())
        .forEach(region -> filling.addStatement("state.addRegions($L)", body.local(region)));
    if (op.leavesResultsToHook()) {
      filling.addStatement("state.inferResultTypes()");
      return;
    }
    for (Part.Value result : signature.results()) {
      CodeBlock type = typeOf.apply(result);
      filling.addStatement("state.addResultType$L($L)", result.isSingle() ? "" : "s", type);
    }
  }

  /**
   * Returns an inferred type. One that a relation derives is worked out once, into a body.local.
   */
  private CodeBlock infer(
      Part.Value value, TypeInference.Source source, Map<TypeInference.Source, CodeBlock> derived) {
    CodeBlock type =
        TypeCode.build(
            source,
            CodeBlock.of("parser.context()"),
            given -> CodeBlock.of("$L", body.typeLocal(given)),
            true);
    if (!(source instanceof TypeInference.Derived)) {
      return type;
    }
    return derived.computeIfAbsent(
        source,
        key -> {
          String local = body.names.newName(value.accessor() + "Type");
          filling.addStatement("$T $L =$W$L", RuntimeTypes.TYPE, local, type);
          return CodeBlock.of("$L", local);
        });
  }
}
