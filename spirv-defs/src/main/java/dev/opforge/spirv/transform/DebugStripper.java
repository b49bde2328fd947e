package dev.opforge.spirv.transform;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.spirv.op.AnnotateOp;
import dev.opforge.spirv.op.AnnotateTypeOp;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.Decorations;
import dev.opforge.spirv.op.ExtInstImportOp;
import dev.opforge.spirv.op.ExtInstOp;
import dev.opforge.spirv.op.ExtendedSets;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalExtInstOp;
import dev.opforge.spirv.op.LineOp;
import dev.opforge.spirv.op.ModuleProcessedOp;
import dev.opforge.spirv.op.NoLineOp;
import dev.opforge.spirv.op.SourceContinuedOp;
import dev.opforge.spirv.op.SourceExtensionOp;
import dev.opforge.spirv.op.SourceOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.StringOp;
import dev.opforge.text.FunctionSyntax;
import java.util.List;

/** Removes from a module what only debuggers and people read. */
public final class DebugStripper {
  private DebugStripper() {}

  /** Strips a module. */
  public static void strip(SpirvModuleOp module) {
    List<Operation> ops = module.collect(Operation.class);
    // Backwards, since debug instructions may use the results of earlier ones.
    for (int i = ops.size() - 1; i >= 0; i--) {
      Operation op = ops.get(i);
      op.setAttribute(DebugNames.ATTRIBUTE, null);
      if (op instanceof AnnotateTypeOp annotation) {
        annotation.setMemberNames(null);
      } else if (op instanceof FuncOp function) {
        stripParameters(function);
      }
      if (isOnlyDebug(op) && !op.isUsed()) {
        op.erase();
      }
    }
    module.setAttribute(DebugNames.UNNAMED, UnitAttr.UNIT);
  }

  private static boolean isOnlyDebug(Operation op) {
    if (op instanceof AnnotateOp || op instanceof ExtInstImportOp) {
      return op.extraAttributes().isEmpty();
    }
    if (op instanceof AnnotateTypeOp annotation) {
      return op.extraAttributes().isEmpty() && !annotation.exact();
    }
    String set =
        op instanceof ExtInstOp local
            ? local.setName()
            : op instanceof GlobalExtInstOp global ? global.setName() : "";
    return ExtendedSets.debugInstructions(set) != null
        || op instanceof LineOp
        || op instanceof NoLineOp
        || op instanceof SourceOp
        || op instanceof SourceContinuedOp
        || op instanceof SourceExtensionOp
        || op instanceof ModuleProcessedOp
        || op instanceof StringOp;
  }

  private static void stripParameters(FuncOp function) {
    Context context = function.context();
    for (int i = 0; i < function.functionType().inputs().size(); i++) {
      DictionaryAttr attributes = FunctionSyntax.argumentAttributes(function, i);
      if (attributes.get(Decorations.ON_PARAMETER) instanceof DictionaryAttr decorations) {
        DictionaryAttr rest = decorations.with(context, DebugNames.ATTRIBUTE, null);
        FunctionSyntax.setArgumentAttributes(
            function,
            i,
            attributes.with(context, Decorations.ON_PARAMETER, rest.isEmpty() ? null : rest));
      }
    }
  }
}
