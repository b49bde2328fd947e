package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.func.op.CallOp;
import dev.opforge.lowering.gpu.op.GpuFuncOp;
import dev.opforge.lowering.gpu.op.GpuReturnOp;
import dev.opforge.rewrite.PatternSet;
import dev.opforge.spirv.enums.FunctionControl;
import dev.opforge.spirv.op.CompositeConstructOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.FunctionCallOp;
import dev.opforge.spirv.op.ReturnOp;
import dev.opforge.spirv.op.ReturnValueOp;
import dev.opforge.spirv.type.StructType;
import dev.opforge.text.FunctionSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lowers functions, calls and returns. Several results travel as one struct. */
final class FunctionLowering {
  private FunctionLowering() {}

  static void addTo(PatternSet<SpirvRewriter> patterns) {
    patterns
        .add(dev.opforge.lowering.func.op.FuncOp.class, FunctionLowering::function)
        .add(GpuFuncOp.class, FunctionLowering::function)
        .add(dev.opforge.lowering.func.op.ReturnOp.class, FunctionLowering::exit)
        .add(GpuReturnOp.class, FunctionLowering::exit)
        .add(CallOp.class, FunctionLowering::call);
  }

  private static boolean function(Operation op, SpirvRewriter r) {
    FunctionType converted = r.convertSignature(FunctionSyntax.typeOf(op));
    Type result = resultType(converted.results(), r);
    FunctionType type =
        FunctionType.get(
            r.context(), converted.inputs(), result == null ? List.of() : List.of(result));
    String name = Objects.requireNonNull(SymbolTables.nameOf(op));
    FuncOp function =
        FuncOp.create(
            r,
            name,
            type,
            op.attribute("no_inline") == null ? FunctionControl.None : FunctionControl.DontInline);
    function.setAttribute(
        FunctionSyntax.ARGUMENT_ATTRIBUTES, op.attribute(FunctionSyntax.ARGUMENT_ATTRIBUTES));
    DictionaryAttr attributes = op.extraAttributes();
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.name(i).startsWith("spirv.")) {
        function.setAttribute(attributes.name(i), attributes.value(i));
      }
    }
    if (!op.region(0).isEmpty()) {
      function.body().takeBlocksFrom(op.region(0));
      r.convertArguments(function.body().entry());
    }
    return r.erase(op);
  }

  private static @Nullable Type resultType(List<Type> results, SpirvRewriter r) {
    return results.isEmpty()
        ? null
        : results.size() == 1 ? results.get(0) : StructType.get(r.context(), results);
  }

  private static boolean exit(Operation op, SpirvRewriter r) {
    if (!(op.parentOp() instanceof FuncOp)) {
      return r.decline("its function is not converted");
    }
    List<Value> values = r.convertAll(op.operands());
    Type type = resultType(Operation.typesOf(values), r);
    if (type == null) {
      ReturnOp.create(r);
    } else {
      ReturnValueOp.create(
          r,
          values.size() == 1
              ? values.get(0)
              : CompositeConstructOp.create(r, type, values).result());
    }
    return r.erase(op);
  }

  /** A call has the types of its callee, so the two are converted together or not at all. */
  private static boolean call(CallOp op, SpirvRewriter r) {
    Type type = resultType(r.convertTypes(op.resultTypes()), r);
    FunctionCallOp call = FunctionCallOp.create(r, type, op.callee(), r.convertAll(op.inputs()));
    if (op.resultCount() < 2) {
      return r.replace(op, call.results());
    }
    List<Value> results = new ArrayList<>();
    for (int i = 0; i < op.resultCount(); i++) {
      results.add(r.extract(call.result(), i));
    }
    return r.replace(op, results);
  }
}
