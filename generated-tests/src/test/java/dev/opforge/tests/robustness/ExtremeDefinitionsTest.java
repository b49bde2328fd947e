package dev.opforge.tests.robustness;

import static dev.opforge.tests.robustness.Extremes.MANY;
import static dev.opforge.tests.robustness.Extremes.each;
import static dev.opforge.tests.robustness.Extremes.exceeds;
import static dev.opforge.tests.robustness.Extremes.fails;
import static dev.opforge.tests.robustness.Extremes.works;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.opforge.generator.problem.DefinitionLimits;
import dev.opforge.tests.robustness.Contract.Outcome;
import dev.opforge.tests.robustness.Contract.Verdict;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Definitions that are very deep, very long, or stand for far more than they say. */
@Tag("small-heap")
final class ExtremeDefinitionsTest {
  @TestFactory
  List<DynamicTest> yaml() {
    return List.of(
        exceeds(
            "lists",
            DefinitionLimits.YAML_DEPTH,
            () -> load("summary: " + "[".repeat(MANY) + "]".repeat(MANY))),
        exceeds(
            "maps",
            DefinitionLimits.YAML_DEPTH,
            () -> load("summary: " + "{a: ".repeat(MANY) + "}".repeat(MANY))),
        fails(
            "merges",
            "limit",
            () -> load("summary: " + "{<<: ".repeat(MANY) + "{}" + "}".repeat(MANY))),
        fails(
            "anchors that double",
            "limit",
            () ->
                load(
                    "a0: &a0 x\n"
                        + each(
                            60,
                            i ->
                                "a" + (i + 1) + ": &a" + (i + 1) + " [*a" + i + ", *a" + i
                                    + "]\n"))),
        exceeds(
            "a long list that is used often",
            DefinitionLimits.YAML_NODES,
            () -> load("a: &a [" + "x,".repeat(9000) + "]\nb: [" + "*a,".repeat(MANY) + "]")),
        exceeds(
            "a long text that is used often",
            DefinitionLimits.YAML_TEXT,
            () -> load("a: &a " + "x".repeat(MANY) + "\nb: [" + "*a,".repeat(MANY) + "]")),
        fails(
            "a number of two million digits",
            "write a number",
            () -> load("enums: {E: {summary: E., cases: {A: " + "9".repeat(2_000_000) + "}}}")),
        fails(
            "keys that collide",
            "unknown key",
            () -> load(each(MANY / 2, i -> Extremes.collidingName(i) + ": 1\n"))));
  }

  @TestFactory
  List<DynamicTest> definitions() {
    return List.of(
        exceeds(
            "a chain of constraints",
            DefinitionLimits.CHAIN_LENGTH,
            () -> load(constraints(10_000, "not: $"))),
        works(
            "constraints that double",
            Outcome.WRITTEN,
            () -> load(constraints(60, "anyOf: [$, $]") + op("C0", "$x attr-dict `:` type($x)"))),
        exceeds(
            "groups of a format",
            DefinitionLimits.FORMAT_DEPTH,
            () -> load(op("I32", "(".repeat(MANY)))),
        fails(
            "relations of a term",
            "unknown constraint",
            () ->
                load(
                    "relations: {R: {summary: r, derive: r}}\n"
                        + op("R<".repeat(MANY) + "T" + ">".repeat(MANY), "$x attr-dict"))),
        fails(
            "many unknown names",
            "unknown constraint",
            () ->
                load(
                    "constraints:\n"
                        + each(
                            10_000,
                            i -> "  Known" + i + ": {summary: c, not: Unknown" + i + "}\n"))),
        works(
            "quotations in a description",
            Outcome.WRITTEN,
            () -> load("description: '" + "> ".repeat(MANY / 10) + "x'\n")),
        works(
            "emphasis in a description",
            Outcome.WRITTEN,
            () ->
                load(
                    "description: '" + "*a ".repeat(MANY / 10) + "b* ".repeat(MANY / 10) + "'\n")));
  }

  private static Verdict load(String yaml) {
    return Contract.ofDefinitions(("dialect: d\npackage: example.d\n" + yaml).getBytes(UTF_8));
  }

  /** In a rule, $ is the next constraint. */
  private static String constraints(int count, String rule) {
    return "constraints:\n"
        + each(count, i -> "  C" + i + ": {summary: c, " + rule.replace("$", "C" + (i + 1)) + "}\n")
        + ("  C" + count + ": {summary: c, is: i1}\n");
  }

  private static String op(String term, String format) {
    return "ops:\n  op:\n    summary: Op.\n    typeVariables: {T: AnyType}\n    arguments: {t: T, x: '"
        + term
        + "'}\n    assemblyFormat: '$t `:` type($t) `,` "
        + format
        + "'\n";
  }
}
