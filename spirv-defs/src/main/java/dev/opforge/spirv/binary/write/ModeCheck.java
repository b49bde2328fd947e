package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.spirv.enums.ExecutionMode;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.ExecutionModeIdOp;
import dev.opforge.spirv.op.ExecutionModeOp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds the execution modes of an entry point to those that its execution model can have. */
final class ModeCheck {
  private static final List<ExecutionModel> FRAGMENT = List.of(ExecutionModel.Fragment);
  private static final List<ExecutionModel> GEOMETRY = List.of(ExecutionModel.Geometry);
  private static final List<ExecutionModel> MESH_EXT = List.of(ExecutionModel.MeshEXT);
  private static final List<ExecutionModel> MESH =
      List.of(ExecutionModel.MeshNV, ExecutionModel.MeshEXT);
  private static final List<ExecutionModel> TESSELLATION =
      List.of(ExecutionModel.TessellationControl, ExecutionModel.TessellationEvaluation);

  /** Modes of which an entry point of some models has at most one or, if required, exactly one. */
  private record Choice(List<ExecutionModel> models, boolean required, List<String> modes) {
    Choice(List<ExecutionModel> models, boolean required, String... modes) {
      this(models, required, List.of(modes));
    }
  }

  private static final List<Choice> CHOICES =
      List.of(
          new Choice(FRAGMENT, true, "OriginUpperLeft", "OriginLowerLeft"),
          new Choice(FRAGMENT, false, "DepthGreater", "DepthLess", "DepthUnchanged"),
          new Choice(
              FRAGMENT,
              false,
              "PixelInterlockOrderedEXT",
              "PixelInterlockUnorderedEXT",
              "SampleInterlockOrderedEXT",
              "SampleInterlockUnorderedEXT",
              "ShadingRateInterlockOrderedEXT",
              "ShadingRateInterlockUnorderedEXT"),
          new Choice(
              FRAGMENT,
              false,
              "StencilRefUnchangedFrontAMD",
              "StencilRefLessFrontAMD",
              "StencilRefGreaterFrontAMD"),
          new Choice(
              FRAGMENT,
              false,
              "StencilRefUnchangedBackAMD",
              "StencilRefLessBackAMD",
              "StencilRefGreaterBackAMD"),
          new Choice(
              TESSELLATION, false, "SpacingEqual", "SpacingFractionalEven", "SpacingFractionalOdd"),
          new Choice(TESSELLATION, false, "Triangles", "Quads", "Isolines"),
          new Choice(TESSELLATION, false, "VertexOrderCw", "VertexOrderCcw"),
          new Choice(
              GEOMETRY,
              true,
              "InputPoints",
              "InputLines",
              "InputLinesAdjacency",
              "Triangles",
              "InputTrianglesAdjacency"),
          new Choice(GEOMETRY, true, "OutputPoints", "OutputLineStrip", "OutputTriangleStrip"),
          new Choice(MESH_EXT, true, "OutputPoints", "OutputLinesEXT", "OutputTrianglesEXT"),
          new Choice(MESH_EXT, true, "OutputVertices"),
          new Choice(MESH_EXT, true, "OutputPrimitivesEXT"));

  private ModeCheck() {}

  /** Returns the mode that an op sets, or null if it is no such op. */
  static @Nullable ExecutionMode modeOf(Operation op) {
    if (op instanceof ExecutionModeOp literal) {
      return literal.executionMode();
    }
    return op instanceof ExecutionModeIdOp byId ? byId.executionMode() : null;
  }

  /** Checks the ops that set the modes of an entry point's function. */
  static void check(EntryPointOp entry, List<Operation> ops, boolean sizeIsOverridden) {
    ExecutionModel model = entry.executionModel();
    Map<String, Operation> set = new HashMap<>();
    for (Operation op : ops) {
      String mode = String.valueOf(modeOf(op));
      if (!suits(mode, model)) {
        throw refusal(op, "cannot set " + mode + " for a " + model + " entry point");
      }
      if (!sizeIsOverridden
          && op instanceof ExecutionModeOp size
          && mode.equals("LocalSize")
          && size.values().contains(0)) {
        throw refusal(op, "cannot set a LocalSize of 0");
      }
      String key = isSetPerType(mode) ? mode + " for " + firstValue(op) : mode;
      if (set.put(key, op) != null) {
        throw refusal(op, "sets " + key + " a second time");
      }
    }
    for (Choice choice : CHOICES) {
      if (choice.models.contains(model)) {
        check(choice, entry, set);
      }
    }
  }

  private static void check(Choice choice, EntryPointOp entry, Map<String, Operation> set) {
    String chosen = null;
    for (String mode : choice.modes) {
      Operation op = set.get(mode);
      if (op != null && chosen != null) {
        throw refusal(op, "cannot set " + mode + " together with " + chosen);
      }
      chosen = op != null ? mode : chosen;
    }
    if (chosen == null && choice.required) {
      throw refusal(entry, "needs the execution mode " + String.join(" or ", choice.modes));
    }
  }

  private static boolean isSetPerType(String mode) {
    return mode.startsWith("Denorm")
        || mode.startsWith("RoundingMode")
        || mode.startsWith("FloatingPointMode")
        || mode.equals("SignedZeroInfNanPreserve")
        || mode.equals("FPFastMathDefault");
  }

  private static Attribute firstValue(Operation op) {
    return ((ArrayAttr) Objects.requireNonNull(op.attribute("values"))).elements().get(0);
  }

  private static boolean suits(String mode, ExecutionModel model) {
    boolean isFragment = model == ExecutionModel.Fragment;
    boolean isGeometry = model == ExecutionModel.Geometry;
    return switch (mode) {
      case "OriginUpperLeft",
          "OriginLowerLeft",
          "PixelCenterInteger",
          "EarlyFragmentTests",
          "EarlyAndLateFragmentTestsAMD",
          "DepthReplacing",
          "DepthGreater",
          "DepthLess",
          "DepthUnchanged",
          "PostDepthCoverage",
          "RequireFullQuadsKHR",
          "NonCoherentColorAttachmentReadEXT",
          "NonCoherentDepthAttachmentReadEXT",
          "NonCoherentStencilAttachmentReadEXT" ->
          isFragment;
      case "QuadDerivativesKHR" -> isFragment || model == ExecutionModel.GLCompute;
      case "Invocations",
          "InputPoints",
          "InputLines",
          "InputLinesAdjacency",
          "InputTrianglesAdjacency",
          "OutputLineStrip",
          "OutputTriangleStrip" ->
          isGeometry;
      case "SpacingEqual",
          "SpacingFractionalEven",
          "SpacingFractionalOdd",
          "VertexOrderCw",
          "VertexOrderCcw",
          "PointMode",
          "Quads",
          "Isolines" ->
          TESSELLATION.contains(model);
      case "Triangles" -> isGeometry || TESSELLATION.contains(model);
      case "OutputPoints" -> isGeometry || MESH.contains(model);
      case "OutputVertices" -> isGeometry || TESSELLATION.contains(model) || MESH.contains(model);
      case "OutputLinesEXT", "OutputTrianglesEXT", "OutputPrimitivesEXT" -> MESH.contains(model);
      case "LocalSizeHint", "LocalSizeHintId", "VecTypeHint", "ContractionOff" ->
          model == ExecutionModel.Kernel;
      case "LocalSize", "LocalSizeId" ->
          model == ExecutionModel.Kernel
              || model == ExecutionModel.GLCompute
              || model == ExecutionModel.TaskNV
              || model == ExecutionModel.TaskEXT
              || MESH.contains(model);
      default -> isFragment || !(mode.startsWith("StencilRef") || mode.contains("Interlock"));
    };
  }

  private static DiagnosticException refusal(Operation op, String message) {
    return new DiagnosticException(op.error(message));
  }
}
