package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.ir.Block;
import dev.opforge.ir.DeepWork;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.ARMGraphOp;
import dev.opforge.spirv.op.ARMGraphOutputsOp;
import dev.opforge.spirv.op.AnnotateOp;
import dev.opforge.spirv.op.BranchConditionalOp;
import dev.opforge.spirv.op.BranchOp;
import dev.opforge.spirv.op.Decorations;
import dev.opforge.spirv.op.ExtInstOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.FunctionCallOp;
import dev.opforge.spirv.op.LineOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.NoLineOp;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.spirv.op.StoreOp;
import dev.opforge.spirv.op.VariableOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.text.FunctionSyntax;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes functions and graphs. */
final class FunctionWriter {
  private final Assembler out;
  private final Words variables = new Words();
  private final Words body = new Words();

  /** The instructions that follow the terminator of the current block. */
  private final Words afterBlock = new Words();

  private final BlockOrder order = new BlockOrder();
  private final BranchWriter branches;
  private @Nullable Block entry;
  private int depth;

  /** Whether only variables and lines have been written since the function's first label. */
  private boolean atStart;

  FunctionWriter(Assembler out) {
    this.out = out;
    branches = new BranchWriter(out, body);
  }

  static Section sectionOf(FuncOp function) {
    return function.body().isEmpty() ? Section.DECLARATIONS : Section.FUNCTIONS;
  }

  void write(FuncOp function) {
    Words section = out.section(sectionOf(function));
    FunctionType type = function.functionType();
    out.symbols.startFunction(function.symName(), Section.FUNCTIONS);
    out.links.startFunction(function.symName());
    int id = out.symbols.idOf(function.symName());
    out.annotations.annotateSymbol(id, function, function.symName());
    out.emit(
        section,
        Opcode.OpFunction,
        out.types.idOfResult(type.results()),
        id,
        function.functionControl().value(),
        out.types.idOf(type));
    entry = function.body().first();
    for (int i = 0; i < type.inputs().size(); i++) {
      int parameter = entry == null ? out.newId() : out.values.define(entry.argument(i));
      out.emit(
          section, Opcode.OpFunctionParameter, out.types.idOf(type.inputs().get(i)), parameter);
      annotateParameter(parameter, function, i);
    }
    if (entry != null) {
      atStart = true;
      writeOps(startBlock(entry, entry.first(), section), null);
      writeBlocks(function.body(), null);
      afterBlock.moveTo(body, 0);
      branches.finishFunction();
      variables.moveTo(section, 0);
      body.moveTo(section, 0);
    }
    out.emit(section, Opcode.OpFunctionEnd);
    section.settle();
  }

  private void annotateParameter(int id, Operation function, int index) {
    DictionaryAttr attributes = FunctionSyntax.argumentAttributes(function, index);
    if (attributes.get("spirv.decoration") instanceof Decoration decoration) {
      out.annotations.decorate(id, decoration, UnitAttr.UNIT);
    }
    if (attributes.get(Decorations.ON_PARAMETER) instanceof DictionaryAttr decorations) {
      out.annotations.annotate(
          id, decorations, FunctionSyntax.typeOf(function).inputs().get(index));
    }
  }

  void write(ARMGraphOp graph) {
    if (!graph.body().hasOneBlock()) {
      throw out.error("needs exactly one block in order to be written");
    }
    out.symbols.startFunction(graph.symName(), Section.GRAPHS);
    out.links.startFunction(graph.symName());
    int id = out.symbols.idOf(graph.symName());
    out.annotations.annotateSymbol(id, graph, graph.symName());
    out.emit(body, Opcode.OpGraphARM, out.types.idOfGraph(graph.functionType()), id);
    Block block = graph.body().entry();
    for (int i = 0; i < block.argumentCount(); i++) {
      int input = out.values.define(block.argument(i));
      int mark = out.constants.begin(Opcode.OpGraphInputARM, block.argument(i).type(), input);
      out.intConstant(i);
      out.end(mark, body);
      annotateParameter(input, graph, i);
    }
    writeOps(block.first(), null);
    out.emit(body, Opcode.OpGraphEndARM);
    body.moveTo(out.section(Section.GRAPHS), 0);
  }

  /**
   * Writes the ops that lead a block, its label and its phis. Returns the first op that is left.
   */
  private @Nullable Operation startBlock(Block block, @Nullable Operation first, Words target) {
    afterBlock.moveTo(target, 0);
    Operation op = first;
    for (; op != null && leadsBlock(op); op = op.next()) {
      out.current = op;
      out.annotations.annotate(
          op instanceof ExtInstOp instruction
              ? ExtInstWriter.write(out, instruction, target)
              : out.encode(op, 0, 0, target),
          op.extraAttributes());
    }
    branches.label(block, target);
    return op;
  }

  private static boolean leadsBlock(Operation op) {
    return op instanceof LineOp line
        ? line.beforeBlock()
        : op instanceof NoLineOp end
            ? end.beforeBlock()
            : op instanceof ExtInstOp instruction && instruction.beforeBlock();
  }

  /**
   * Writes the blocks of a region between its first one and, if it is a construct's, its merge
   * block.
   */
  private void writeBlocks(Region region, @Nullable Operation construct) {
    for (Block block : order.afterEntry(region, construct == null ? null : region.last())) {
      Operation first = startBlock(block, block.first(), body);
      boolean isHeader = construct instanceof LoopOp && block == region.entry().next();
      if (isHeader && construct instanceof LoopOp loop && !isSimpleHeader(block)) {
        branches.splitLoopHeader(loop);
        isHeader = false;
      }
      writeOps(first, isHeader ? construct : null);
    }
  }

  /**
   * Writes a selection or loop up to the phis of its merge block, and returns the op to go on with.
   */
  private @Nullable Operation writeConstruct(Operation construct) {
    Region region = construct.region(0);
    Block merge = region.last();
    if (merge == null) {
      return construct.next();
    }
    DeepWork.reach(++depth);
    writeOps(region.entry().first(), construct instanceof SelectionOp ? construct : null);
    writeBlocks(region, construct);
    depth--;
    Operation next = startBlock(merge, construct.next(), body);
    for (int i = 0; i < construct.resultCount(); i++) {
      out.values.alias(construct.result(i), Objects.requireNonNull(merge.last()).operand(i));
    }
    return next;
  }

  /** Tells whether a loop's header stays one block, and ends with a branch that a loop allows. */
  private static boolean isSimpleHeader(Block block) {
    for (Operation op = block.first(); op != null; op = op.next()) {
      if (op instanceof SelectionOp || op instanceof LoopOp) {
        return false;
      }
    }
    return block.last() instanceof BranchOp || block.last() instanceof BranchConditionalOp;
  }

  /**
   * Writes the rest of a block; if it is the header of a construct, with that construct's merge.
   */
  private void writeOps(@Nullable Operation first, @Nullable Operation headed) {
    for (Operation op = first; op != null; ) {
      out.current = op;
      if (op instanceof SelectionOp || op instanceof LoopOp) {
        op = writeConstruct(op);
      } else {
        writeOp(op, headed);
        op = op.next();
      }
    }
  }

  private void writeOp(Operation op, @Nullable Operation headed) {
    Instruction instruction = Instruction.of(op.kind());
    if (instruction != null && instruction.encoding() != null) {
      writeOrdinary(op);
    } else if (op.successorCount() > 0) {
      atStart = false;
      branches.write(op, headed);
    } else if (op instanceof VariableOp variable) {
      writeVariable(variable);
    } else if (op instanceof AnnotateOp annotation) {
      Value target = annotation.target();
      out.annotations.annotate(
          target == null ? branches.currentLabel() : out.values.idOf(target), op.extraAttributes());
    } else if (!ValueIds.isGlobal(op)) {
      atStart = false;
      writeStructural(op);
    } else if (!op.extraAttributes().isEmpty()) {
      out.values.idOf(op.result());
    }
  }

  private void writeOrdinary(Operation op) {
    if (op.resultCount() > 0) {
      atStart = false;
      int id = out.values.define(op.result());
      out.encode(op, out.types.idOf(op.result().type()), id, body);
      out.annotations.annotate(id, op.extraAttributes());
    } else if (op.kind().has("InModuleScope")) {
      throw out.error("cannot be written inside a function");
    } else {
      atStart &= op instanceof LineOp || op instanceof NoLineOp;
      out.annotations.annotate(out.encode(op, 0, 0, body), op.extraAttributes());
    }
  }

  private void writeStructural(Operation op) {
    int id = 0;
    if (op instanceof FunctionCallOp call) {
      id = op.resultCount() == 0 ? out.newId() : out.values.define(op.result());
      int mark = out.begin(Opcode.OpFunctionCall);
      out.word(out.types.idOfResult(op.resultTypes()));
      out.word(id);
      out.symbol(call.callee());
      out.links.noteCall(call.callee());
      out.values(op.operands());
      out.end(mark, body);
    } else if (op instanceof ExtInstOp instruction) {
      id = ExtInstWriter.write(out, instruction, instruction.afterBlock() ? afterBlock : body);
    } else if (op instanceof ARMGraphOutputsOp) {
      for (int i = 0; i < op.operandCount(); i++) {
        int mark = out.begin(Opcode.OpGraphSetOutputARM);
        out.value(op.operand(i));
        out.intConstant(i);
        out.end(mark, body);
      }
    } else {
      throw out.error("has no binary form; lower it to SPIR-V first");
    }
    out.annotations.annotate(id, op.extraAttributes());
  }

  /**
   * SPIR-V has variables only at a function's start; one that may run again is initialized by a
   * store.
   */
  private void writeVariable(VariableOp variable) {
    int id = out.values.define(variable.result());
    Value initializer = variable.initializer();
    int mark = SymbolWriter.beginVariable(out, variable.result().type(), id, variable.dataType());
    if (initializer != null && variable.block() == entry) {
      out.value(initializer);
    } else if (initializer != null) {
      out.emit(
          body,
          Objects.requireNonNull(Instruction.of(StoreOp.KIND)).opcode(),
          id,
          out.values.idOf(initializer));
      atStart = false;
    }
    out.end(mark, atStart ? body : variables);
    out.annotations.annotate(id, variable.extraAttributes());
  }
}
