package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.BlockArgument;
import dev.opforge.ir.Context;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.FunctionControl;
import dev.opforge.spirv.hook.Waivers;
import dev.opforge.spirv.op.ARMGraphOp;
import dev.opforge.spirv.op.ARMGraphOutputsOp;
import dev.opforge.spirv.op.AnnotateOp;
import dev.opforge.spirv.op.Decorations;
import dev.opforge.spirv.op.ExtInstOp;
import dev.opforge.spirv.op.ExtendedSets;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.FunctionCallOp;
import dev.opforge.spirv.op.LifetimeOp;
import dev.opforge.spirv.op.LineOp;
import dev.opforge.spirv.op.NoLineOp;
import dev.opforge.spirv.op.UndefOp;
import dev.opforge.spirv.op.VariableOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.transform.Structurizer;
import dev.opforge.spirv.type.VoidType;
import dev.opforge.text.FunctionSyntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one function or graph into flat blocks. */
final class FunctionReader {
  private static final String BEFORE_BLOCK = "before_block";

  private final Cursor in;
  private final Context context;
  private final BranchReader branches;
  private final Block prologue;
  private final Block entry;

  /** The lines and debug instructions that stand before the next label. */
  private final Block leadingLines;

  private final List<DictionaryAttr> parameterAttributes = new ArrayList<>();
  private final Region blocks;
  private final OperationState state;

  /** The block being read, or null between blocks. */
  private @Nullable Block block;

  private boolean hasMerges;

  /** Starts at the current instruction; {@link FunctionRows} has noted the ids up to the end. */
  FunctionReader(Cursor in, int end, @Nullable Object[] locals) {
    this.in = in;
    context = in.context;
    prologue = new Block(context);
    entry = new Block(context);
    leadingLines = new Block(context);
    blocks = new Region(context);
    state = new OperationState(context, UndefOp.KIND, Location.UNKNOWN);
    branches = new BranchReader(in, state);
    in.locals.startFunction(prologue, in.start, end, locals);
  }

  void readFunction(boolean structurize) {
    OperationState function = in.start(FuncOp.KIND);
    Type result = in.type();
    Declaration declaration = in.declaration();
    function.setAttribute("function_control", in.enumWord(FunctionControl.KIND));
    if (!(in.type() instanceof FunctionType type)
        || !type.results().equals(result instanceof VoidType ? List.of() : List.of(result))) {
      throw in.error("the function's type must be a function type that returns '" + result + "'");
    }
    while (nextInstruction() != Opcode.OpFunctionEnd) {
      read(type);
    }
    if (block != null || entry.argumentCount() != type.inputs().size()) {
      throw in.error(
          block != null
              ? "the last block has no terminator"
              : "the function has too few parameters for '" + type + "'");
    }
    branches.finish();
    FuncOp op = (FuncOp) finish(declaration, function, type);
    Waivers.addTo(op);
    if (structurize && hasMerges) {
      Structurizer.raise(op);
    }
  }

  private int nextInstruction() {
    in.expectEnd();
    in.next();
    return in.opcode;
  }

  private Operation finish(Declaration declaration, OperationState function, FunctionType type) {
    Operation first = entry.first();
    while (first != null && first.attribute(BEFORE_BLOCK) != null) {
      first = first.next();
    }
    for (Operation fetch : prologue) {
      fetch.moveTo(entry, first);
    }
    function.set(FunctionSyntax.TYPE, AttrKinds.FUNCTION_TYPE, type).addRegions(List.of(blocks));
    if (Collections.frequency(parameterAttributes, DictionaryAttr.EMPTY)
        < parameterAttributes.size()) {
      function.set(
          FunctionSyntax.ARGUMENT_ATTRIBUTES, AttrKinds.DICTIONARY_ARRAY, parameterAttributes);
    }
    Operation op = in.symbols.declare(declaration, function);
    for (Operation line : leadingLines) {
      if (line instanceof ExtInstOp) {
        throw outsideBlocks();
      }
      line.setAttribute(BEFORE_BLOCK, null);
      line.moveTo(in.body, null);
    }
    return op;
  }

  private void read(FunctionType type) {
    switch (in.opcode) {
      case Opcode.OpFunctionParameter -> {
        if (!blocks.isEmpty()) {
          throw in.error("a parameter cannot follow a label");
        }
        addParameter(type, in.type(), in.word());
      }
      case Opcode.OpLabel -> readLabel();
      case Opcode.OpPhi -> readPhi();
      case Opcode.OpSelectionMerge, Opcode.OpLoopMerge -> {
        hasMerges = true;
        branches.readMerge(current());
      }
      case Opcode.OpBranch, Opcode.OpBranchConditional, Opcode.OpSwitch -> {
        branches.deferBranch(current());
        block = null;
      }
      default -> readOp();
    }
  }

  private Block current() {
    if (block == null) {
      throw outsideBlocks();
    }
    return block;
  }

  private DiagnosticException outsideBlocks() {
    return in.error("this instruction stands outside any block");
  }

  private void addParameter(FunctionType function, Type type, int id) {
    int index = entry.argumentCount();
    if (index >= function.inputs().size() || function.inputs().get(index) != type) {
      throw in.error("a parameter of the type '" + type + "' does not fit '" + function + "'");
    }
    in.locals.define(id, entry.addArgument(type, in.location()));
    parameterAttributes.add(takeParameterAttributes(id));
  }

  private DictionaryAttr takeParameterAttributes(int id) {
    DictionaryAttr attributes = in.annotations.takeAttributes(id, AnnotateOp.KIND);
    return attributes.isEmpty()
        ? attributes
        : DictionaryAttr.get(context, Map.of(Decorations.ON_PARAMETER, attributes));
  }

  private void readLabel() {
    if (block != null) {
      throw in.error("the block before this label has no terminator");
    }
    int id = in.word();
    if (blocks.isEmpty()) {
      in.locals.defineLabel(id, entry);
    }
    block = in.locals.block(id);
    blocks.append(block);
    block.takeOpsFrom(leadingLines.first());
    annotate(id, null);
  }

  private void readPhi() {
    if (current() == entry) {
      throw in.error("a function's first block cannot have a phi");
    }
    Value argument = current().addArgument(in.type(), in.location());
    int id = in.word();
    in.locals.define(id, argument);
    branches.deferPhi((BlockArgument) argument);
    annotate(id, argument);
  }

  private void annotate(int id, @Nullable Value target) {
    if (in.mentions.has(id)) {
      in.builder(current())
          .create(
              in.start(AnnotateOp.KIND)
                  .addOptionalOperand(target)
                  .addAttributes(in.annotations.takeAttributes(id, AnnotateOp.KIND)));
    }
  }

  private void readOp() {
    OpKind kind = in.ordinaryKind(in.opcode);
    if (kind == null) {
      readStructural();
      return;
    }
    in.restart(state, kind);
    int id = 0;
    if (kind.hasResults()) {
      state.addResultType(in.type());
      id = in.word();
    }
    in.decode(state);
    add(id);
  }

  /** Creates the op that {@link #state} describes; the id is 0 if its instruction has none. */
  private void add(int id) {
    if (in.mentions.has(id)) {
      state.addAttributes(in.annotations.takeAttributes(id, state.kind()));
    }
    Operation op = Operation.create(state);
    if (block != null) {
      block.append(op);
    } else {
      placeBetweenBlocks(op);
    }
    if (op.resultCount() > 0) {
      in.locals.define(id, op.result());
    } else if (op.kind().has(Trait.Terminator)) {
      block = null;
    }
    if (op instanceof VariableOp) {
      Waivers.addTo(op);
    } else if (op instanceof LifetimeOp) {
      in.awaitingWaivers.add(op);
    }
  }

  /** Lines lead the next block. Debug instructions trail the one before, if there is one. */
  private void placeBetweenBlocks(Operation op) {
    boolean isDebug =
        op instanceof ExtInstOp instruction
            && ExtendedSets.debugInstructions(instruction.setName()) != null;
    if (!isDebug && !(op instanceof LineOp) && !(op instanceof NoLineOp)) {
      throw outsideBlocks();
    }
    Block previous = blocks.last();
    if (!isDebug || previous == null) {
      op.setAttribute(BEFORE_BLOCK, UnitAttr.UNIT);
      leadingLines.append(op);
      return;
    }
    Operation last = previous.last();
    ((ExtInstOp) op).setAfterBlock(true);
    previous.insert(
        op,
        last != null && (last.successorCount() > 0 || last.kind().has(Trait.Terminator))
            ? last
            : null);
  }

  /** Tells whether an instruction that has no generated encoding makes an op with a result. */
  static boolean isStructuralValue(int opcode) {
    return switch (opcode) {
      case Opcode.OpVariable,
          Opcode.OpUntypedVariableKHR,
          Opcode.OpUndef,
          Opcode.OpFunctionCall,
          Opcode.OpExtInst,
          Opcode.OpExtInstWithForwardRefsKHR ->
          true;
      default -> false;
    };
  }

  private void readStructural() {
    if (!isStructuralValue(in.opcode)) {
      throw in.error(
          Opcode.nameOf(in.opcode) == null
              ? "this opcode is unknown"
              : "this instruction cannot stand inside a function");
    }
    Type type = in.type();
    int id = in.word();
    switch (in.opcode) {
      case Opcode.OpUndef -> in.restart(state, UndefOp.KIND).addResultType(type);
      case Opcode.OpFunctionCall -> {
        in.restart(state, FunctionCallOp.KIND)
            .set("callee", AttrKinds.FLAT_SYMBOL_REF, in.symbol())
            .addOperands(in.values());
        state.addOptionalResultType(type instanceof VoidType ? null : type);
      }
      case Opcode.OpVariable, Opcode.OpUntypedVariableKHR -> {
        if (current() != entry) {
          throw in.error("a variable must stand in its function's first block");
        }
        in.restart(state, VariableOp.KIND).addResultType(type);
        state
            .setAttribute("storage_class", GlobalReader.readVariableStart(in, type, state))
            .addOptionalOperand(in.hasMore() ? in.value() : null);
      }
      default -> readExtended(type);
    }
    add(id);
  }

  private void readExtended(Type type) {
    String set = ExtInstReader.readSet(in);
    int number = in.word();
    OpKind kind = in.opcode == Opcode.OpExtInst ? ExtendedSets.findOp(context, set, number) : null;
    if (kind == null) {
      ExtInstReader.readGeneric(
          in, in.restart(state, ExtInstOp.KIND).addResultType(type), set, number);
      return;
    }
    if (kind.results().isEmpty() && !(type instanceof VoidType)) {
      throw in.error("the result of '" + kind.name() + "' must be void, but is '" + type + "'");
    }
    in.decode(
        in.restart(state, kind).addOptionalResultType(kind.results().isEmpty() ? null : type));
  }

  void readGraph() {
    OperationState graph = in.start(ARMGraphOp.KIND);
    if (!(in.type() instanceof FunctionType type)) {
      throw in.error("the result must be a graph's type");
    }
    Declaration declaration = in.declaration();
    blocks.append(entry);
    block = entry;
    for (Type input : type.inputs()) {
      entry.addArgument(input, in.location());
      parameterAttributes.add(DictionaryAttr.EMPTY);
    }
    @Nullable Value[] outputs = new Value[type.results().size()];
    while (nextInstruction() != Opcode.OpGraphEndARM) {
      if (in.opcode == Opcode.OpGraphInputARM) {
        readGraphInput(in.type(), in.word(), graphIndex(entry.argumentCount()));
      } else if (in.opcode == Opcode.OpGraphSetOutputARM) {
        Value output = in.value();
        outputs[graphIndex(outputs.length)] = output;
      } else {
        readOp();
      }
    }
    if (Arrays.asList(outputs).contains(null)) {
      throw in.error("an output of the graph is never set");
    }
    ARMGraphOutputsOp.create(in.builder(current()), List.of(outputs));
    finish(declaration, graph, type);
  }

  private int graphIndex(int count) {
    int index = in.intConstant();
    if (index < 0 || index >= count || in.hasMore()) {
      throw in.error(
          in.hasMore()
              ? "the elements of a graph's arrays cannot be read or set one by one"
              : "the graph has no input or output " + index);
    }
    return index;
  }

  private void readGraphInput(Type type, int id, int index) {
    if (entry.argument(index).type() != type) {
      throw in.error("input " + index + " of the graph does not have the type '" + type + "'");
    }
    in.locals.define(id, entry.argument(index));
    if (in.mentions.has(id)) {
      parameterAttributes.set(index, takeParameterAttributes(id));
    }
  }
}
