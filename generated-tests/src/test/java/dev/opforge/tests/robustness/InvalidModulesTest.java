package dev.opforge.tests.robustness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.ExecutionMode;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.instruction.Parameter;
import dev.opforge.spirv.instruction.SpirvEnum;
import dev.opforge.spirv.op.Decorations;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.tests.support.Run;
import dev.opforge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On the rules for whole modules, the writer must agree with {@code spirv-val}. */
final class InvalidModulesTest {
  private static final Map<ExecutionModel, List<ExecutionMode>> REQUIRED_MODES =
      Map.of(
          ExecutionModel.Fragment, List.of(ExecutionMode.OriginUpperLeft),
          ExecutionModel.Geometry, List.of(ExecutionMode.InputPoints, ExecutionMode.OutputPoints),
          ExecutionModel.MeshEXT,
              List.of(
                  ExecutionMode.OutputPoints,
                  ExecutionMode.OutputVertices,
                  ExecutionMode.OutputPrimitivesEXT));

  private static final String FUNCTION = "spirv.func @f() \"None\" { spirv.Return }\n";

  /** Places for a decoration: {@code %1$s} is its attribute, {@code %2$s} its form in a struct. */
  private static final List<String> PLACES =
      List.of(
          "spirv.GlobalVariable @v {%1$s} : !spirv.ptr<f32, Output>",
          "spirv.GlobalVariable @v {%1$s} : !spirv.ptr<f32, Private>",
          "spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(f32), %2$s>, Private>",
          "spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(f32 [%2$s])>, Private>",
          "spirv.SpecConstant @c = 1 : i32 {%1$s}",
          "spirv.mlir.annotate_type i32 {%1$s}",
          "spirv.mlir.annotate_type !spirv.array<2 x f32> {%1$s}",
          "spirv.func @g(%%x: f32 {spirv.decorations = {%1$s}}) \"None\" { spirv.Return }",
          "spirv.func @g() \"None\" { spirv.mlir.annotate {%1$s} spirv.Return }",
          "spirv.func @g(%%i: i32) \"None\" { %%j = spirv.IAdd %%i, %%i {%1$s} : i32 spirv.Return }",
          "spirv.func @g(%%i: i32) \"None\" { %%j = spirv.SDiv %%i, %%i {%1$s} : i32 spirv.Return }");

  private final List<String> wronglyRefused = new ArrayList<>();
  private final List<String> wronglyWritten = new ArrayList<>();
  private int refusals;

  private static String requirements(List<? extends SpirvEnum> used) {
    List<Capability> capabilities = new ArrayList<>(List.of(Capability.Shader, Capability.Linkage));
    used.forEach(
        each -> each.availability().capabilities().stream().limit(1).forEach(capabilities::add));
    List<?> extensions =
        Stream.concat(used.stream(), capabilities.stream())
            .flatMap(each -> each.availability().extensions().stream().limit(1))
            .distinct()
            .toList();
    return "#spirv.vce<v1.5, "
        + capabilities.stream().distinct().toList()
        + ", "
        + extensions
        + ">";
  }

  private void compare(String name, List<? extends SpirvEnum> used, String body) {
    String text =
        "spirv.module Logical GLSL450 requires " + requirements(used) + " {\n" + body + "}";
    SpirvModuleOp module = Text.parse(Spirv.newContext(), text).collect(SpirvModuleOp.class).get(0);
    Run validator = Run.peer(Spirv.writeIgnoringAvailability(module), "spirv-val", "-");
    try {
      Spirv.writeVerified(module);
      if (validator.exitCode() != 0) {
        wronglyWritten.add(name + ": " + validator.err());
      }
    } catch (DiagnosticException refusal) {
      refusals++;
      if (validator.exitCode() == 0) {
        wronglyRefused.add(name + ": " + refusal.getMessage());
      }
    }
  }

  private void compareModes(ExecutionModel model, List<ExecutionMode> modes) {
    String lines =
        modes.stream()
            .map(
                mode ->
                    "spirv.ExecutionMode @f \""
                        + mode
                        + '"'
                        + ", 32".repeat(mode.parameters().size())
                        + "\n")
            .collect(Collectors.joining());
    compare(
        model + " " + modes,
        Stream.<SpirvEnum>concat(Stream.of(model), modes.stream()).toList(),
        FUNCTION + "spirv.EntryPoint \"" + model + "\" @f\n" + lines);
  }

  private static boolean takesOnlyNumbers(SpirvEnum value) {
    return value.parameters().stream().allMatch(Parameter.INTEGER::equals);
  }

  private void assertAgreement(int fewestRefusals) {
    assertThat(wronglyRefused).isEmpty();
    assertThat(wronglyWritten).isEmpty();
    assertThat(refusals).isGreaterThanOrEqualTo(fewestRefusals);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Vertex", "TessellationControl", "Geometry", "Fragment", "GLCompute", "MeshEXT"})
  void everyMode(String name) {
    ExecutionModel model =
        ExecutionModel.KIND.cases().stream()
            .filter(each -> each.toString().equals(name))
            .findFirst()
            .orElseThrow();
    List<ExecutionMode> required = REQUIRED_MODES.getOrDefault(model, List.of());
    for (ExecutionMode mode : ExecutionMode.KIND.cases()) {
      if (takesOnlyNumbers(mode)) {
        compareModes(model, Stream.concat(required.stream(), Stream.of(mode)).toList());
      }
    }
    for (ExecutionMode missing : required) {
      compareModes(model, required.stream().filter(mode -> mode != missing).toList());
    }
    assertAgreement(20);
  }

  @Test
  void modesThatExcludeEachOther() {
    ExecutionModel fragment = ExecutionModel.Fragment;
    ExecutionMode origin = ExecutionMode.OriginUpperLeft;
    compareModes(fragment, List.of(origin, ExecutionMode.DepthLess, ExecutionMode.DepthGreater));
    compareModes(fragment, List.of(origin, ExecutionMode.DepthLess, ExecutionMode.DepthReplacing));
    compareModes(
        fragment, List.of(origin, ExecutionMode.DenormPreserve, ExecutionMode.DenormPreserve));
    compareModes(
        fragment,
        List.of(
            origin,
            ExecutionMode.PixelInterlockOrderedEXT,
            ExecutionMode.SampleInterlockOrderedEXT));
    compareModes(
        ExecutionModel.TessellationEvaluation,
        List.of(ExecutionMode.Quads, ExecutionMode.Isolines));
    String compute = FUNCTION + "spirv.EntryPoint \"GLCompute\" @f\n";
    compare("empty group", List.of(), compute + "spirv.ExecutionMode @f \"LocalSize\", 8, 0, 1");
    compare(
        "overridden group",
        List.of(),
        compute
            + "spirv.ExecutionMode @f \"LocalSize\", 0, 0, 0\nspirv.SpecConstant @n = 8 : i32\n"
            + "spirv.SpecConstantComposite @size (@n, @n, @n) : vector<3xi32> {built_in = \"WorkgroupSize\"}");
    compare(
        "two widths",
        List.of(ExecutionMode.DenormPreserve),
        compute
            + "spirv.ExecutionMode @f \"DenormPreserve\", 32\nspirv.ExecutionMode @f \"DenormPreserve\", 64");
    assertAgreement(5);
  }

  @Test
  void everyCoreDecorationInEveryPlace() {
    for (Decoration decoration : Decoration.KIND.cases()) {
      boolean isCore = decoration.value() < 4096 || decoration == Decoration.NoSignedWrap;
      boolean hasNumber = !decoration.parameters().isEmpty();
      for (int i = 0; isCore && takesOnlyNumbers(decoration) && i < PLACES.size(); i++) {
        String body =
            PLACES
                .get(i)
                .formatted(
                    Decorations.attributeName(decoration) + (hasNumber ? " = 1 : i32" : ""),
                    decoration + (hasNumber ? "=1" : ""));
        compare(body, List.of(decoration), body + "\n");
      }
    }
    compare(
        "rounding",
        List.of(),
        "spirv.func @g(%x: f32) \"None\" { %y = spirv.FAdd %x, %x {fp_rounding_mode = 1 : i32} : f32 spirv.Return }");
    // These two also depend on the type and the storage class, which is left to the validator.
    wronglyWritten.removeIf(
        line -> line.contains("@v {non_readable}") || line.contains("@v {non_writable}"));
    assertAgreement(200);
  }

  @Test
  void structsAndBooleans() {
    for (String type :
        List.of(
            "i1",
            "!spirv.array<2 x !spirv.struct<(vector<2xi1>)>>",
            "!spirv.struct<(f32 [BuiltIn=1])>",
            "!spirv.struct<(f32 [BuiltIn=1]), Block>",
            "!spirv.struct<(f32 [BuiltIn=1], f32), Block>",
            "!spirv.struct<(f32), Block, BufferBlock>",
            "!spirv.struct<(!spirv.matrix<2 x vector<2xf32>> [RowMajor, ColMajor])>")) {
      for (String storage : List.of("Output", "Private", "Workgroup", "Uniform", "PushConstant")) {
        String variable = "spirv.GlobalVariable @v : !spirv.ptr<" + type + ", " + storage + ">\n";
        compare(variable, List.of(), variable + FUNCTION + "spirv.EntryPoint \"Vertex\" @f, @v");
      }
    }
    assertAgreement(20);
  }
}
