package dev.opforge.tests.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.ir.Context;
import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import dev.opforge.text.Text;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our printers put spaces where those that {@code mlir-tblgen} writes for the same formats do. */
class OdsSpacingTest {
  private static final List<String> PIECES =
      Stream.of(
              "to", ",", ":", "=", "<", ">", "(", ")", "[", "]", "{", "}", "->", "?", "-", "*", "",
              " ", "\\n")
          .map(text -> "`" + text + "`")
          .toList();
  private static final List<String> WITH_GROUPS =
      List.of(
          "$a (`,` $b^)? (`:` $c^)? attr-dict",
          "`(` $a (`[` $b^ `]`)? `)` ($c^)? `end` attr-dict",
          "$a attr-dict `(` ($b^)? `)` (`<` $c^ `>`)?",
          "$a `=` attr-dict `[` $b `]` `` `(` $c `)`",
          "$a oilist(`b` `(` $b `)` | `c` `=` $c) attr-dict",
          "`<` oilist(`b` $b | `c` $c) `>` $a attr-dict",
          "$a oilist(`b` `(` $b `)` | `c` `(` $c `)`) `(` `)` attr-dict");
  private static final Pattern OUTPUT =
      Pattern.compile(
          "_odsPrinter(?: << (?:'( )'|\"([^\"]*)\"|(get)[ABC]\\(\\))|\\.(printNewline))| << \"([^\"]*)\"");

  @Test
  void everyPairOfLiteralsAndSomeGroupsAreSpacedAlike(@TempDir Path folder) throws IOException {
    Path include =
        Outside.peer("mlir-tblgen-22").toRealPath().getParent().resolveSibling("include");
    Outside.require(Files.exists(include.resolve("mlir/IR/OpBase.td")), "MLIR's OpBase.td");
    List<String> formats = new ArrayList<>(WITH_GROUPS);
    for (String first : PIECES) {
      // Tokens that would touch and read as one are refused.
      PIECES.stream()
          .filter(
              second ->
                  !(first.equals("``") && List.of("`to`", "`->`", "`-`").contains(second))
                      && !(first.equals("`-`") && second.equals("`>`"))
                      && !(first.equals("`to`") && second.equals("``")))
          .forEach(
              second -> formats.add("$a " + first + " " + second + " $b `and` $c `end` attr-dict"));
    }
    String definitions =
        each(
            formats,
            "  op%d: {summary: Spaced., arguments: {a: I32, b: Variadic<I32>, c: Variadic<I32>}, assemblyFormat: '%s'}\n");
    String records =
        "include \"mlir/IR/OpBase.td\"\ndef D : Dialect { let name = \"d\"; }\n"
            + each(
                formats,
                "def Op%1$d : Op<D, \"op%1$d\", [AttrSizedOperandSegments]> {"
                    + " let arguments = (ins I32:$a, Variadic<I32>:$b, Variadic<I32>:$c); let assemblyFormat = [{%2$s}]; }\n");
    Path input = Files.writeString(folder.resolve("ops.td"), records);
    String printers =
        Run.peer(
                new byte[0],
                "mlir-tblgen-22",
                "-gen-op-defs",
                "-I",
                include.toString(),
                input.toString())
            .succeeded()
            .out();

    try (URLClassLoader classes =
        new Project(folder)
            .with("d.yaml", "dialect: d\npackage: com.example.d\nops:\n" + definitions)
            .load()) {
      Context context = Project.contextOf(classes);
      for (int i = 0; i < formats.size(); i++) {
        String generic =
            "%0 = builtin.unrealized_conversion_cast to i32 \"d.op"
                + i
                + "\"(%0, %0, %0) <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i32, i32, i32) -> ()";
        assertThat(Text.print(Text.parse(context, generic)))
            .as(formats.get(i))
            .endsWith("d.op" + i + printedBy(printers, i) + "\n}\n");
      }
    }
  }

  private static String each(List<String> formats, String template) {
    return IntStream.range(0, formats.size())
        .mapToObj(i -> template.formatted(i, formats.get(i)))
        .collect(Collectors.joining());
  }

  /** Returns what a C++ printer writes for an op that has all its parts. */
  private static String printedBy(String printers, int op) {
    int start = printers.indexOf("void Op" + op + "::print(");
    return OUTPUT
        .matcher(printers.substring(start, printers.indexOf("\n}\n", start)))
        .results()
        .map(
            match ->
                match.group(3) != null
                    ? "%0"
                    : match.group(4) != null
                        ? "\n  "
                        : match.group(1) != null
                            ? " "
                            : Objects.requireNonNullElse(match.group(2), match.group(5)))
        .collect(Collectors.joining());
  }
}
