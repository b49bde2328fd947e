package dev.opforge.spirv.transform;

/** Removes from a module what only debuggers and people read. */
public final class DebugStripper {
  private static final String PARAMETER_DECORATIONS = "spirv.decorations";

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
    String set = op instanceof ExtInstOp local ? local.setName() : op instanceof GlobalExtInstOp global ? global.setName() : "";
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
      if (attributes.get(PARAMETER_DECORATIONS) instanceof DictionaryAttr decorations) {
        DictionaryAttr rest = decorations.with(context, DebugNames.ATTRIBUTE, null);
        FunctionSyntax.setArgumentAttributes(function, i, attributes.with(context, PARAMETER_DECORATIONS, rest.isEmpty() ? null : rest));
      }
    }
  }
}
