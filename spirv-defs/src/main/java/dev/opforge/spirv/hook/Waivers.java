package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.LifetimeOp;
import dev.opforge.spirv.op.VariableOp;
import dev.opforge.text.FunctionSyntax;

/**
 * Unit attributes that waive a rule which text must keep, but real binaries need not. The reader
 * adds them, and the writer writes nothing for them.
 */
public final class Waivers {
  /**
   * On a variable, or in a parameter's {@code spirv.decorations}: it need not say how it aliases.
   */
  public static final String ALIASING = "unspecified_aliasing";

  /** On a lifetime op: its size need not be 0. Compilers of kernels treat {@code i8} as void. */
  public static final String SIZE = "unchecked_size";

  private Waivers() {}

  /** Tells whether an attribute's name is that of a waiver. */
  public static boolean isWaiver(String name) {
    return name.equals(ALIASING) || name.equals(SIZE);
  }

  /**
   * Gives an op the waivers that it needs, once it has its decorations and its place in a module.
   */
  public static void addTo(Operation op) {
    if ((op instanceof VariableOp || op instanceof GlobalVariableOp)
        && Aliasing.checkVariable(op) != null) {
      op.setAttribute(ALIASING, UnitAttr.UNIT);
    } else if (op instanceof LifetimeOp lifetime && LifetimeHooksImpl.checkSize(lifetime) != null) {
      op.setAttribute(SIZE, UnitAttr.UNIT);
    } else if (op instanceof FuncOp function) {
      addToParameters(function);
    }
  }

  private static void addToParameters(FuncOp function) {
    Context context = function.context();
    for (int i = 0; i < function.functionType().inputs().size(); i++) {
      if (Aliasing.checkParameter(function, i) != null) {
        DictionaryAttr decorations =
            FunctionHooksImpl.decorations(function, i).with(context, ALIASING, UnitAttr.UNIT);
        FunctionSyntax.setArgumentAttributes(
            function,
            i,
            FunctionSyntax.argumentAttributes(function, i)
                .with(context, FunctionHooksImpl.DECORATIONS, decorations));
      }
    }
  }
}
