package dev.opforge.tests.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Project;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Another project adds a capability, an extension, a decoration, a type and ops to SPIR-V. */
class ExtensionTest {
  private static final String DEFINITIONS =
      """
      dialect: spirv
      package: com.tiles
      enums:
        Extension:
          cases: {SPV_TILES_shuffle: {}}
        Capability:
          cases:
            ShuffleTILES: {value: 61000, availability: {minVersion: none, capabilities: [Shader], extensions: [SPV_TILES_shuffle]}}
        Decoration:
          cases:
            BankTILES: {value: 61001, parameters: [LiteralInteger], availability: {capabilities: [ShuffleTILES]}}
      types:
        TileTILES:
          opcode: 61002
          summary: A tile.
          mnemonic: tiles.tile
          parameters: {elementType: Float, size: int}
          availability: {capabilities: [ShuffleTILES]}
          examples: ["!spirv.tiles.tile<f32, 8>"]
      constraints:
        Tile: {summary: a tile, type: TileTILES}
      ops:
        TILES.Shuffle:
          opcode: 61003
          summary: Shuffles a tile.
          availability: {capabilities: [ShuffleTILES]}
          typeVariables: {T: Tile}
          arguments: {scope: ScopeAttr, tile: T, seed: Optional<Integer32>}
          results: {result: T}
        TILES.LifetimePause:
          family: Lifetime
          opcode: 61004
          summary: Borrows a family, with its hook.
      """;

  private static final String MODULE =
      """
      spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
        spirv.func @f(%arg0: !spirv.tiles.tile<f32, 8>) "None" {
          %0 = spirv.TILES.Shuffle <Subgroup>, %arg0 {bank_tiles = 3 : i32} : !spirv.tiles.tile<f32, 8>
          spirv.Return
        }
      }
      """;

  private static Project project;
  private static String classes;

  @BeforeAll
  static void build(@TempDir Path folder) throws IOException {
    project = new Project(folder).with("ops/tiles.yaml", DEFINITIONS);
    classes = project.build().toString();
  }

  @Test
  void itsGeneratedTestsPass() throws Throwable {
    assertThat(project.runTests("com.tiles.tests.TilesYamlTest"))
        .contains(
            "spirv.TILES.Shuffle: round trip in binary form",
            "spirv.TILES.LifetimePause: round trip in binary form");
  }

  @Test
  void itsCapabilityIsDemanded() {
    assertThat(Run.opforge(MODULE, "translate", "--serialize-spirv", "--load", classes).err())
        .contains("needs the capability ShuffleTILES");
  }

  @Test
  void allOfItIsDeducedAndSurvivesABinary() {
    String updated =
        Run.opforge(MODULE, "opt", "--spirv-update-vce", "--load", classes).succeeded().out();
    byte[] binary =
        Run.opforge(updated, "translate", "--serialize-spirv", "--load", classes)
            .succeeded()
            .bytes();
    assertThat(
            Run.opforge(binary, "translate", "--deserialize-spirv", "--load", classes)
                .succeeded()
                .out())
        .contains("ShuffleTILES", "[SPV_TILES_shuffle]", MODULE.substring(MODULE.indexOf('\n')));
    assertThat(Run.opforge(binary, "translate", "--deserialize-spirv").err()).contains("61000");
  }
}
