package dev.opforge.lowering;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.op.CompositeConstructOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.SwitchOp;
import dev.opforge.spirv.op.VariableOp;
import java.util.IdentityHashMap;
import java.util.Map;

/** The sizes that SPIR-V allows no module to exceed, as far as a lowering can reach them. */
final class UniversalLimits {
  private static final int NESTING = 1023;
  private static final int PARAMETERS = 255;
  private static final int SWITCH_CASES = 16383;
  private static final int STRUCT_MEMBERS = 16383;
  private static final int GLOBALS = 65535;
  private static final int LOCALS = 524287;

  private UniversalLimits() {}

  static void check(SpirvModuleOp module) {
    Map<Operation, Integer> depths = new IdentityHashMap<>();
    int globals = 0;
    int locals = 0;
    for (Operation op = module; op != null; op = Walk.next(op, module)) {
      if (op instanceof SelectionOp || op instanceof LoopOp) {
        int depth = depths.getOrDefault(op.parentOp(), 0) + 1;
        depths.put(op, depth);
        check(op, depth, NESTING, "levels of control flow");
      } else if (op instanceof FuncOp function) {
        locals = 0;
        check(op, function.functionType().inputs().size(), PARAMETERS, "parameters");
      } else if (op instanceof SwitchOp) {
        check(op, op.successorCount() - 1, SWITCH_CASES, "cases");
      } else if (op instanceof CompositeConstructOp) {
        check(op, op.operandCount(), STRUCT_MEMBERS, "results");
      } else if (op instanceof GlobalVariableOp) {
        check(op, ++globals, GLOBALS, "buffers and workgroup arrays");
      } else if (op instanceof VariableOp) {
        check(op, ++locals, LOCALS, "variables in a function");
      }
    }
  }

  private static void check(Operation op, int count, int limit, String things) {
    if (count > limit) {
      throw new DiagnosticException(op.location(), "SPIR-V allows at most " + limit + " " + things);
    }
  }
}
