package dev.opforge.lowering.tospirv;

import dev.opforge.dialect.Trait;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.lowering.target.Target;
import dev.opforge.rewrite.Conversion;
import dev.opforge.rewrite.ConversionTarget;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.attr.TargetEnvAttr;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Runs the patterns of all dialects, each op for the target that is in force at it. */
public final class ToSpirv {
  static final PatternSet<SpirvRewriter> PATTERNS = new PatternSet<>();

  static {
    ArithLowering.addTo(PATTERNS);
    MathLowering.addTo(PATTERNS);
    ControlFlowLowering.addTo(PATTERNS);
    FunctionLowering.addTo(PATTERNS);
    MemRefLowering.addTo(PATTERNS);
    PtrLowering.addTo(PATTERNS);
    GpuLowering.addTo(PATTERNS);
  }

  private ToSpirv() {}

  /** Converts the ops inside an op that a conversion target lists. */
  public static void convert(Operation root, ConversionTarget legality, boolean wideIndex) {
    legality.legal("spirv");
    Map<TargetEnvAttr, Conversion<SpirvRewriter>> conversions = new HashMap<>();
    Function<TargetEnvAttr, Conversion<SpirvRewriter>> create =
        target ->
            new Conversion<>(
                legality,
                PATTERNS,
                new SpirvRewriter(root.context(), new Target(target, wideIndex), false));
    if (!root.kind().has(Trait.SymbolTable)) {
      create.apply(Target.attributeAt(root)).applyInside(root);
      return;
    }
    for (Operation op = Walk.next(root, root); op != null; ) {
      if (op.kind().has(Trait.SymbolTable)) {
        op = Walk.next(op, root);
      } else {
        Operation following = Walk.after(op, root);
        conversions.computeIfAbsent(Target.attributeAt(op), create).apply(op);
        op = following;
      }
    }
  }
}
