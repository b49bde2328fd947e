package dev.opforge.tests.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.text.PrintOptions;
import dev.opforge.text.Text;
import dev.opforge.verify.Verifier;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generates, compiles and runs a dialect that uses each feature of the manual. */
class ToyDialectTest {
  private static final Path TOY = Path.of("src/test/dialects/toy");
  private static final String VALUES =
      """
      %i = toy.source : i32
      %b = toy.source : i1
      %f = toy.source : f32
      %v = toy.source : vector<3xi8>
      %c = toy.source : i8
      %t = toy.start
      """;

  private static URLClassLoader classes;

  private final Context context = Project.contextOf(classes);

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    classes = new Project(folder).withAll(TOY).load();
  }

  @AfterAll
  static void close() throws IOException {
    classes.close();
  }

  @Test
  void canonicalTextPrintsAsItIsWritten() throws IOException {
    String text = Files.readString(TOY.resolve("canonical.mlir"));
    Operation module = Text.parse(context, text);
    assertThat(Text.print(module)).isEqualTo(text);
    assertThat(Text.print(Text.parse(context, Text.print(module, PrintOptions.GENERIC))))
        .isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          toy.launch nowait threads(1) after %t => toy.launch after %token nowait
          toy.launch {threads = 4 : i32} => toy.launch threads(4)
          toy.paint <Lime> #toy<dim x> "gt" "Run | Read" #toy.feature<Base> exact, fast => toy.paint <Green> x gt "Read|Run" #toy.feature<Base> fast, exact
          toy.mark #toy.point<y = 0, x = 3> #toy.pin<<x = 0>, #toy.color<Red>> => toy.mark <x = 3> #toy.pin<<x = 0>, #toy.color<Red>>
          %r = toy.source : !toy.grid<2 x i8, stride = 1> => %5 = toy.source : !toy.grid<2xi8>
          %r = toy.source : !toy.tagged<"a", Red, unit> => %5 = toy.source : !toy.tagged<"a", Red>
          %r = toy.source {label = "sum"} : i32 => %sum = toy.source {label = "sum"} : i32
          """)
  void otherSpellingsPrintInTheCanonicalOne(String given, String canonical) {
    assertThat(Text.print(Text.parse(context, VALUES + given)).lines().map(String::strip))
        .contains(canonical);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          toy.launch ins(%i, %f : i32, f32) => <{operandSegmentSizes = array<i32: 2, 0>, threads = 1 : i32}>
          toy.paint <Red> y gt "Write" #toy.feature<Base> => <{access = #toy.access<Write>, axis = #toy<dim y>, color = #toy.color<Red>, feature = #toy.feature<Base>, order = 1 : i64}>
          toy.wait (%i : i32) => "toy.wait"(%0) : (i32) -> ()
          toy.box @b {} => "toy.done"() : () -> ()
          """)
  void genericFormShowsWhatTheFormatImplies(String given, String generic) {
    assertThat(Text.print(Text.parse(context, VALUES + given), PrintOptions.GENERIC))
        .contains(generic);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          toy.int.sub %f, %f : f32 => operand 'lhs' must be an integer, but is 'f32'
          "toy.add"(%i, %f) : (i32, f32) -> i32 => operand 'rhs' must have signedness aside, the type of operand 'lhs'
          "toy.add"(%i, %i) : (i32, i32) -> f32 => result 'result' must have the type of operand 'lhs'
          toy.add %b, %b : i1 => does not count in bits
          toy.extract %i[%c] : i32 => cannot infer the element type of 'i32'
          toy.extract %v[%c] : vector<3xi8> => result 'element' must be a wide number
          "toy.extract"(%v, %i) : (vector<3xi8>, i32) -> i8 => operand 'position' must be a byte
          toy.halve %v : vector<3xi8> => must be a vector of even length
          toy.halve %i : i32 => only a vector has halves
          "toy.start"() : () -> i32 => must be a token
          toy.call @nobody() : () -> () => refers to @nobody, which is not defined
          toy.launch nowait nowait => nowait
          "toy.launch"(%t, %t) <{operandSegmentSizes = array<i32: 0, 2>}> : (!toy.token, !toy.token) -> () => cannot divide 2 operands
          toy.paint <class> x gt "None" #toy.feature<Base> => must be 'Red' or 'Green' or 'deep.blue'
          toy.wait (%f : f32) => operand 'scope' must be an i32
          toy.mark <y = 1> #toy.pin<<x = 0>, #toy.color<Red>> => expected a value for 'x'
          toy.inner => must be in a box
          toy.both { toy.done }, {} => must stand directly inside 'toy.box' or 'toy.choose'
          "toy.both"() ({}, {}) : () -> () => needs exactly one block in region #0
          toy.source : !toy.grid<-1 x f32> => fewer than no rows
          toy.source : !toy.grid<1 x index> => the 'elementType' of !toy.grid must be a number
          toy.launch {toy.rank = 10 : i32} => has too high a rank
          toy.launch {toy.rank = "high"} => attribute 'toy.rank' must be a small number
          toy.launch {toy.size = 1} => toy.size
          """)
  void invalidTextIsRefused(String given, String message) {
    assertThatThrownBy(() -> Text.parse(context, VALUES + given))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContaining(message);
  }

  @Test
  void factoriesAndAccessorsWork() throws ReflectiveOperationException {
    Supplier<?> usage =
        (Supplier<?>) classes.loadClass("com.example.toy.Usage").getConstructor().newInstance();
    Operation module = (Operation) usage.get();
    Verifier.verify(module);
    assertThat(Text.print(module))
        .isEqualTo(
            """
            module {
              %0 = toy.source : i32
              %1 = toy.add %0, %0 {toy.rank = 2 : i32} : i32
              %2 = toy.int.sub %0, %1 : i32
              %3 = toy.source : vector<4xf32>
              %4:2 = toy.halve %3 : vector<4xf32>
              %token = toy.start
              toy.launch ins(%4#1, %0 : vector<2xf32>, i32) after %token threads(6) nowait
              %5 = toy.derived <class>, %0, %0 : i32 -> !toy.grid<2xi8>
              %6 = toy.awkward %0, "here!", true operands(%0)
            }
            """);
  }
}
