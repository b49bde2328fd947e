package dev.opforge.spirv.binary.write;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.op.EntryPointOp;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Refuses the ops that an entry point's execution model does not have. */
final class StageCheck {
  /** The traits that tie an op to some models. */
  private enum Limit {
    InFragmentShader(ExecutionModel.Fragment),
    InGeometryShader(ExecutionModel.Geometry),
    InTaskShader(ExecutionModel.TaskEXT),
    InMeshShader(ExecutionModel.MeshEXT),
    InIntersectionShader(ExecutionModel.IntersectionKHR),
    InAnyHitShader(ExecutionModel.AnyHitKHR),
    TracesRays(
        ExecutionModel.RayGenerationKHR, ExecutionModel.ClosestHitKHR, ExecutionModel.MissKHR),
    TakesDerivatives(
        ExecutionModel.Fragment,
        ExecutionModel.GLCompute,
        ExecutionModel.TaskEXT,
        ExecutionModel.MeshEXT);

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<ExecutionModel> models;

    Limit(ExecutionModel... models) {
      this.models = List.of(models);
    }
  }

  private static final List<Limit> LIMITS = List.of(Limit.values());

  /** For each function, its first op with each limit. */
  private final Map<Operation, Map<Limit, Operation>> limitedOps = new IdentityHashMap<>();

  /** Checks a function that an entry point reaches. */
  void checkFunction(EntryPointOp entry, Operation function) {
    Map<Limit, Operation> limited = limitedOps.get(function);
    if (limited == null) {
      limited = findLimitedOps(function);
      limitedOps.put(function, limited);
    }
    for (Map.Entry<Limit, Operation> each : limited.entrySet()) {
      List<ExecutionModel> models = each.getKey().models;
      if (!models.contains(entry.executionModel())) {
        throw new DiagnosticException(
            each.getValue()
                .error(
                    "is only for "
                        + models
                        + ", but the "
                        + entry.executionModel()
                        + " entry point @"
                        + entry.fn()
                        + " reaches it"));
      }
    }
  }

  private static Map<Limit, Operation> findLimitedOps(Operation function) {
    Map<Limit, Operation> limited = new LinkedHashMap<>();
    for (Operation op = function; op != null; op = Walk.next(op, function)) {
      // The bulk of a function is pure, and no limited op is.
      for (int i = 0; !op.kind().has(Trait.Pure) && i < LIMITS.size(); i++) {
        if (op.kind().has(LIMITS.get(i).name())) {
          limited.putIfAbsent(LIMITS.get(i), op);
        }
      }
    }
    return limited;
  }
}
