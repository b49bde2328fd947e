package dev.opforge.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.generator.link.SourceFile;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  private static final String DIALECT =
      """
      dialect: toy
      package: org.toy
      constraints:
        Any: {summary: any type}
        Byte: {summary: a byte, is: i8}
      enums:
        Capability: {summary: What a toy can do., cases: {Spin: 0}}
      families:
        Binary: {arguments: {lhs: Any, rhs: Any}, results: {result: Any}}
      ops:
        less: {family: Binary, summary: Compares.}
        greater: {family: Binary, summary: Compares.}
        shift: {summary: Shifts., arguments: {value: Any, amount: I32Attr}, results: {result: Any}}
        rotate: {summary: Rotates., arguments: {value: Any, amount: I32Attr}, results: {result: Any}}
        drop: {summary: Drops., arguments: {value: Any}}
        join: {summary: Joins., arguments: {values: Variadic<Any>}, results: {result: Any}}
      """;

  private static Generator.Result generate(String patterns) {
    return Generator.run(
        List.of(
            file("toy.yaml", DIALECT),
            file("tidy-up.yaml", "dialect: toy\npatterns: [" + patterns + "]")));
  }

  private static SourceFile file(String name, String text) {
    return new SourceFile("", name, name, text.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void guardsAndOperandsReachTheClassOfTheFile() {
    Generator.Result result =
        generate(
            "{from: greater, to: less, operands: [rhs, lhs], capability: Spin, where: {lhs: Byte}}, {from: rotate, to: shift, where: {amount: 0}}");
    assertThat(result.problems()).isEmpty();
    assertThat(
            new String(
                result.sources().get("org/toy/pattern/TidyUpPatterns.java"),
                StandardCharsets.UTF_8))
        .contains(
            "rewriter.supports(\"Spin\")",
            "ToyConstraints.isByte(op.operand(0).type())",
            "rewriter.replace(op, LessOp.KIND, op.operand(1), op.operand(0))",
            "Objects.equals(op.get(0, AttrKinds.I32), 0)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{from: les, to: greater} | did you mean 'less'?",
        "{from: less, to: join} | write this pattern in Java",
        "{from: less, to: greater, capability: Spun} | did you mean 'Spin'?",
        "{from: less, to: greater, where: {lsh: Byte}} | unknown argument or result 'lsh'",
        "{from: less, to: greater, where: {lhs: Bite}} | unknown constraint 'Bite'",
        "{from: less, to: greater, operands: [lhs, result]} | unknown operand 'result'",
        "{from: less, to: greater, operands: [lhs]} | takes 2 operands, not 1",
        "{from: shift, to: drop} | has 0 results, not 1",
        "{from: less, to: shift, operands: [lhs]} | needs the attribute 'amount'",
        "{from: less, to: greater}, {from: less, to: greater, capability: Spin} | an earlier pattern takes every such op"
      })
  void mistakesAreReportedOnTheirLine(String patterns, String message) {
    assertThat(generate(patterns).problems())
        .singleElement()
        .asString()
        .contains("tidy-up.yaml:2:", message);
  }
}
