package dev.opforge.generator.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.generator.files.DefinitionFiles;
import dev.opforge.generator.link.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrammarImportTest {
  private static final Path FIXTURES = Path.of("src/test/resources/grammar");
  private static final String TOY = FIXTURES.resolve("toy.grammar.json").toString();

  @TempDir Path folder;

  @Test
  void findsNoDriftWhenTheDefinitionsAgree() throws Exception {
    define(fixture("complete.yaml"));
    assertThat(check(TOY)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      opcode: 3                  | opcode: 9                    | toy.yaml:37:33: OpSub has the opcode 9, but the grammar has 3
      Sub: {                     | Minus: {                     | opcode 3 has the name OpMinus, but the grammar has OpSub
      Sub: {family: Binary, opcode: 3 | Mul: {opcode: 9         | OpMul has the opcode 9, which the grammar lacks
      Token: {opcode: 1,         | Token: {                     | toy.grammar.json: OpTypeToken (opcode 1) is not defined
      Token: {                   | Token: {parameters: {n: int}, | OpTypeToken has the operands [LiteralInteger], but the grammar has []
      , rhs: AnyType             | ``                           | OpAdd has the operands [IdRef], but the grammar has [IdRef, IdRef]
      rhs: AnyType               | rhs: Optional<AnyType>       | OpAdd has the operands [IdRef, IdRef?]
      rhs: AnyType               | rhs: Variadic<AnyType>       | OpAdd has the operands [IdRef, IdRef*]
      depth: I32Attr             | depth: AnyType               | has the operands [IdScope, IdRef, Access?], but the grammar has [IdScope, LiteralInteger, Access?]
      Optional<AccessAttr>       | AccessAttr                   | has the operands [IdScope, LiteralInteger, Access]
      Optional<AccessAttr>       | Optional<AccessAttr>\\n      last: I32Attr | has the operands [IdScope, LiteralInteger, Access?, LiteralInteger]
      results: {result: AnyType} | ``                           | OpAdd has the result count 0, but the grammar has 1
      minVersion: "1.3"          | minVersion: "1.4"            | OpFenceTOY has the availability {minVersion: "1.4"
      maxVersion: "1.5",         | ``                           | OpFenceTOY has the availability {minVersion: "1.3", capabilities
      [FencesOLD]                | [FencesOLD, Basic]           | capabilities: [FencesOLD, Basic]
      SPV_TOY_fences             | SPV_TOY_gates                | extension SPV_TOY_fences is not defined
      Device: 1                  | Device: 2                    | Scope.Device has the value 2, but the grammar has 1
      Device: 1                  | Queue: 5                     | Scope.Device (value 1) is not defined
      aliases: [2Way],           | ``                           | Access.2Way has the names [TwoWay], but the grammar has [2Way]
      [LiteralInteger]           | [IdRef]                      | Access.Aligned has the parameters [IdRef], but the grammar has [LiteralInteger]
      {capabilities: [Basic]}    | {}                           | Access.2Way has the availability {}, but the grammar has {capabilities: [Basic]}
      Scope: {summary: Scopes.,  | Scope: {summary: Scopes., bits: true, | enum Scope has bits: true, but the grammar has false
      """)
  void reportsDrift(String right, String wrong, String message) throws Exception {
    define(fixture("complete.yaml").replace(right, wrong.replace("\\n", "\n")));
    assertThat(check(TOY)).anySatisfy(finding -> assertThat(finding).contains(message));
  }

  @Test
  void noticesSwappedOpcodesOfOpsThatLookAlike() throws Exception {
    define(
        fixture("complete.yaml")
            .replace("2, summary: Adds", "3, summary: Adds")
            .replace("3, summary: Sub", "2, summary: Sub"));
    assertThat(check(TOY)).hasSize(2).allMatch(finding -> finding.contains("has the opcode"));
  }

  @Test
  void addsCasesInPlaceAndTheRestToANewFile() throws Exception {
    String written = fixture("partial.yaml");
    define(written);
    assertThat(add(TOY).drift()).isEmpty();

    assertThat(folder.resolve("toy.yaml"))
        .hasContent(
            written
                .replace("SPV_TOY_base: {}", "SPV_TOY_base: {}, SPV_TOY_fences: {}")
                .replace(
                    "# Oddly spaced.\n",
                    "# Oddly spaced.\n        FencesTOY: {value: 7, aliases: [FencesOLD], availability: {minVersion: none, extensions: [SPV_TOY_fences]}}\n"));
    assertThat(folder.resolve("imported.yaml")).hasContent(fixture("imported.yaml"));
    assertThat(check(TOY)).isEmpty();
    assertThat(add(TOY).written()).isEmpty();
  }

  @Test
  void namesTheOpsOfAnExtendedSetLikeItsOthers() throws Exception {
    define(fixture("complete.yaml"));
    String sin =
        "{\"opname\": \"Sin\", \"opcode\": 1, \"operands\": [{\"kind\": \"IdRef\", \"name\": \"x\"}]}";
    add("Toy.math.1=" + grammar(sin));
    Path imports = folder.resolve("imported-toy-math-1.yaml");
    assertThat(imports).content().contains("instructionSet: Toy.math.1\n", "  Toymath1.Sin:\n");

    String edited = Files.readString(imports).replace("Toymath1.", "M.") + "# The end.";
    Files.writeString(imports, edited);
    assertThat(add("Toy.math.1=" + grammar(sin + ", {\"opname\": \"Pi\", \"opcode\": 2}")).drift())
        .isEmpty();
    assertThat(imports)
        .content()
        .startsWith(edited.replace("# The end.", "  M.Pi:\n"))
        .endsWith("# The end.");
  }

  @Test
  void leavesToAPersonWhatNeedsADesignOrHasDrifted() throws Exception {
    define(fixture("complete.yaml").replace("opcode: 3", "opcode: 9"));
    GrammarImport.Result result =
        add(
            TOY,
            grammar(
                "{\"opname\": \"OpTypeList\", \"opcode\": 20, \"operands\": [{\"kind\": \"IdResult\"}, {\"kind\": \"IdRef\"}]}"));
    assertThat(result.written()).isEmpty();
    assertThat(String.join("\n", result.drift()))
        .contains("OpTypeList (opcode 20) is not defined", "OpSub has the opcode 9");
  }

  @Test
  void writesNothingIfTheResultWouldNotGenerate() throws Exception {
    define(fixture("partial.yaml"));
    String needy =
        grammar("{\"opname\": \"OpNeedy\", \"opcode\": 20, \"capabilities\": [\"Unheard\"]}");
    assertThatThrownBy(() -> add(TOY, needy))
        .isInstanceOf(GrammarException.class)
        .hasMessageContainingAll("nothing was imported", "'Unheard'");
    assertThat(folder.resolve("toy.yaml")).hasContent(fixture("partial.yaml"));
    assertThat(folder.resolve("imported.yaml")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"opname": "OpA" "opcode": 1}                        | more.json:1:
      {"opname": "OpA"}                                    | OpA needs its 'opcode' to be a number from 0 to 65535
      {"opname": "OpA", "opcode": 65536}                   | OpA needs its 'opcode' to be a number from 0 to 65535
      {"opname": "OpA: {}", "opcode": 1}                   | needs its 'opname' to be made of letters
      {"opname": "OpA", "opcode": 1, "version": "1.3, x"}  | OpA needs a 'version' such as "1.3"
      {"opname": "OpA", "opcode": 1, "operands": 3}        | OpA needs its 'operands' to be a list
      {"opname": "Sin", "opcode": 1}                       | name an extended set's grammar as SET=FILE
      """)
  void refusesABadGrammar(String instruction, String message) throws Exception {
    List<String> files = List.of(grammar(instruction));
    assertThatThrownBy(() -> GrammarImport.read(files))
        .isInstanceOf(GrammarException.class)
        .hasMessageContaining(message);
  }

  private static String fixture(String name) throws IOException {
    return Files.readString(FIXTURES.resolve(name));
  }

  private void define(String yaml) throws IOException {
    Files.writeString(folder.resolve("toy.yaml"), yaml);
  }

  private String grammar(String instructions) throws IOException {
    return Files.writeString(
            folder.resolve("more.json"), "{\"instructions\": [" + instructions + "]}")
        .toString();
  }

  private List<SourceFile> sources() throws IOException {
    return DefinitionFiles.read(folder, List.of());
  }

  private List<String> check(String... grammars) throws GrammarException, IOException {
    return GrammarImport.read(List.of(grammars)).check(sources());
  }

  private GrammarImport.Result add(String... grammars) throws GrammarException, IOException {
    return GrammarImport.read(List.of(grammars)).addTo(folder, sources());
  }
}
