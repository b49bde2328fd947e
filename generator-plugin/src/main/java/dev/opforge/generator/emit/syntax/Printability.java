package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.emit.Access;
import dev.opforge.generator.emit.TypeCode;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.TypeInference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What an op must meet for its format to express it. Any other op prints in generic form. */
final class Printability {
  private final Op op;
  private final Format format;
  private final List<Element> all;
  private final Access access;
  private final List<CodeBlock> conditions = new ArrayList<>();

  private Printability(Op op, Format format, Access access) {
    this.op = op;
    this.format = format;
    this.access = access;
    all = Format.flatten(format.elements());
  }

  static List<CodeBlock> conditions(Op op, Format format, Access access) {
    Printability printability = new Printability(op, format, access);
    printability.requireInferredTypes();
    printability.requireAnchors();
    printability.requireBlocks();
    return printability.conditions.stream().distinct().toList();
  }

  /** The types that the parser would guess must be the actual ones. */
  private void requireInferredTypes() {
    boolean byHook = op.leavesResultsToHook();
    TypeInference.infer(op.signature(), Format.shownTypes(format.elements()))
        .forEach(
            (value, inferred) -> {
              CodeBlock type =
                  TypeCode.build(
                      inferred.source(), CodeBlock.of("op.context()"), access::typeOf, false);
              if (!value.isSingle()
                  && (!inferred.exact() || inferred.source() instanceof TypeInference.Derived)) {
                conditions.add(
                    CodeBlock.of(
                        "$T.allHaveType($L, $L)", RuntimeTypes.CHECKS, access.list(value), type));
              } else if (!inferred.exact() && !(value.isResult && byHook)) {
                conditions.add(CodeBlock.of("$L$W== $L", access.typeOf(value), type));
              }
            });
    if (byHook) {
      conditions.add(CodeBlock.of("$T.inferredResults(op) == null", RuntimeTypes.CHECKS));
    }
  }

  /** What stands in a group appears only together with its anchor, or only without it. */
  private void requireAnchors() {
    for (Element element : all) {
      if (element instanceof Format.Group group) {
        for (Part part : mentioned(group.then())) {
          if (part != group.anchor()) {
            conditions.add(
                CodeBlock.of(
                    "($L || $L)", access.isPresent(group.anchor()), access.isAbsent(part)));
          }
        }
        for (Part part : mentioned(group.otherwise())) {
          conditions.add(
              CodeBlock.of("($L || $L)", access.isAbsent(group.anchor()), access.isAbsent(part)));
        }
      }
    }
  }

  private static Set<Part> mentioned(List<Element> elements) {
    Set<Part> parts = new LinkedHashSet<>(Format.shownParts(elements));
    parts.addAll(Format.shownTypes(elements));
    return parts;
  }

  /** Empty braces stand either for no block or for one without ops, never for both. */
  private void requireBlocks() {
    for (Element element : all) {
      if (element instanceof Format.Variable variable
          && variable.part() instanceof Part.Region region
          && !region.sized) {
        boolean isAnchor =
            region.isSingle()
                && all.stream()
                    .anyMatch(
                        other -> other instanceof Format.Group group && group.anchor() == region);
        boolean byHook =
            all.stream()
                .anyMatch(
                    other ->
                        other instanceof Format.Custom custom
                            && custom.arguments().contains(element));
        CodeBlock regions =
            region.isSingle()
                ? CodeBlock.of("$T.of($L)", List.class, access.get(region))
                : access.list(region);
        if (!byHook && op.implicitTerminator() != null && !isAnchor) {
          conditions.add(CodeBlock.of("$T.allHaveBlocks($L)", RuntimeTypes.CHECKS, regions));
        } else if (!byHook && op.traits().contains("NoTerminator")) {
          conditions.add(CodeBlock.of("$T.noneHasBareBlock($L)", RuntimeTypes.CHECKS, regions));
        }
      }
    }
  }
}
