package dev.opforge.lowering.gpu.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.gpu.Kernels;
import dev.opforge.lowering.gpu.enums.AddressSpace;
import dev.opforge.lowering.gpu.op.GpuFuncOp;
import dev.opforge.lowering.gpu.op.GpuReturnOp;
import dev.opforge.lowering.gpu.op.GridQueryOp;
import dev.opforge.text.FunctionSyntax;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.Out;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The syntax and rules of kernels, and the names of queries. */
final class GpuHooksImpl implements GpuHooks {
  private static final String WORKGROUP_COUNT = "workgroup_attributions";

  @Override
  public void parseBound(OpParser parser, Out<IntegerAttr> bound) {
    bound.set(IntegerAttr.get(parser.context(), IndexType.INDEX, parser.parseLong()));
  }

  @Override
  public void printBound(OpPrinter printer, @Nullable IntegerAttr bound) {
    printer.print(Objects.requireNonNull(bound).value());
  }

  @Override
  public String nameQuery(GridQueryOp op, Value value) {
    return op.op().kind().name().substring("gpu.".length()) + "_" + op.dimension();
  }

  @Override
  public void parseFunction(OpParser parser, OperationState state) {
    List<OpParser.Argument> arguments =
        new ArrayList<>(FunctionSyntax.parseSignature(parser, state));
    state.set(WORKGROUP_COUNT, AttrKinds.I64, parseAttributions(parser, "workgroup", arguments));
    parseAttributions(parser, "private", arguments);
    state.set(Kernels.MARKER, AttrKinds.UNIT, parser.accept("kernel"));
    parser.parseAttributeDictionaryWithKeyword(state);
    FunctionSyntax.parseBody(parser, state, arguments);
  }

  /** Adds the arrays after a keyword to the arguments, and returns how many there are. */
  private static long parseAttributions(
      OpParser parser, String keyword, List<OpParser.Argument> arguments) {
    int count = 0;
    if (parser.accept(keyword)) {
      parser.expect("(");
      for (; parser.hasListItem(")", count); count++) {
        arguments.add(parser.parseArgument());
      }
    }
    return count;
  }

  @Override
  public void printFunction(OpPrinter printer, GpuFuncOp op) {
    FunctionSyntax.printSignature(printer, op);
    List<Value> arguments = op.body().entry().arguments();
    int firstShared = op.functionType().inputs().size();
    int firstPrivate = firstShared + (int) op.workgroupAttributions();
    printAttributions(printer, " workgroup(", arguments.subList(firstShared, firstPrivate));
    printAttributions(printer, " private(", arguments.subList(firstPrivate, arguments.size()));
    printer.print(Kernels.isKernel(op) ? " kernel" : "");
    FunctionSyntax.printAttributes(printer, op, WORKGROUP_COUNT, Kernels.MARKER);
    FunctionSyntax.printBody(printer, op);
  }

  private static void printAttributions(OpPrinter printer, String opening, List<Value> arrays) {
    for (int i = 0; i < arrays.size(); i++) {
      printer.print(i == 0 ? opening : ", ");
      printer.printValue(arrays.get(i)).print(" : ").printType(arrays.get(i).type());
    }
    printer.print(arrays.isEmpty() ? "" : ")");
  }

  @Override
  public @Nullable Diagnostic verifyFunction(GpuFuncOp op, SymbolTables symbols) {
    if (op.body().isEmpty()) {
      return op.error("needs a body");
    }
    if (Kernels.isKernel(op) && !op.functionType().results().isEmpty()) {
      return op.error("is a kernel, so it cannot have results");
    }
    List<Integer> size = op.knownBlockSize();
    if (size != null && size.size() != 3) {
      return op.error("needs three numbers in 'known_block_size'");
    }
    List<Type> types = op.body().entry().argumentTypes();
    List<Type> arrays = types.subList(op.functionType().inputs().size(), types.size());
    if (op.workgroupAttributions() < 0 || op.workgroupAttributions() > arrays.size()) {
      return op.error(
          "has no " + op.workgroupAttributions() + " arguments for its workgroup arrays");
    }
    for (int i = 0; i < arrays.size(); i++) {
      String space = i < op.workgroupAttributions() ? "workgroup" : "private";
      if (!(arrays.get(i) instanceof MemRefType array)
          || (array.memorySpace() instanceof AddressSpace given
              && !given.toString().equals(space))) {
        return op.error("needs a memref in " + space + " memory, not '" + arrays.get(i) + "'");
      }
    }
    return null;
  }

  @Override
  public @Nullable Diagnostic verifyReturn(GpuReturnOp op, SymbolTables symbols) {
    return Checks.returnedTypes(op);
  }
}
