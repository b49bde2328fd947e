package dev.opforge.text;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.AttrKind;
import dev.opforge.dialect.AttributeSlot;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.OpSyntax;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.BlockArgument;
import dev.opforge.ir.DeepWork;
import dev.opforge.ir.Edge;
import dev.opforge.ir.Limits;
import dev.opforge.ir.OpResult;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Parallel;
import dev.opforge.ir.Region;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Prints ops and their parts: values, successors, regions and attribute dictionaries. */
public final class OpPrinter extends TextPrinter {
  private static final int INDENT = 2;

  private final PrintOptions options;
  private final ValueNames names;
  private @Nullable String defaultDialect = "builtin";
  private int indent;
  private int[] predecessors = new int[8];

  OpPrinter(Operation root, PrintOptions options) {
    this(options, new ValueNames(root, options.generic()), null, new TextBudget(root));
  }

  private OpPrinter(
      PrintOptions options, ValueNames names, @Nullable OpPrinter parent, TextBudget budget) {
    super(parent, budget);
    this.options = options;
    this.names = names;
  }

  /** Returns a printer for some of the ops that come next, on another thread. */
  OpPrinter fork() {
    OpPrinter fork = new OpPrinter(options, new ValueNames(names), this, out.budget);
    fork.defaultDialect = defaultDialect;
    fork.indent = indent;
    return fork;
  }

  /** Prints a value's name. */
  public OpPrinter printValue(Value value) {
    if (value instanceof OpResult result && result.definingOp().resultCount() > 1) {
      names.printName(out, result.definingOp().result(0));
      print('#').print(result.index());
    } else {
      names.printName(out, value);
    }
    return this;
  }

  /** Prints the names of values, separated by commas. */
  public OpPrinter printValues(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      separate(i);
      printValue(values.get(i));
    }
    return this;
  }

  /** Prints the types of values, separated by commas. */
  public OpPrinter printTypesOf(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      separate(i).printType(values.get(i).type());
    }
    return this;
  }

  /** Prints a declared attribute or, in its place, {@code (%value : type)}. */
  public <T> void printAttributeOrValue(Operation op, int slot, AttrKind<T> kind) {
    Value value = op.attributeOperand(slot);
    if (value == null) {
      kind.print(this, op.get(slot, kind));
    } else {
      printSuccessorOperands(List.of(value));
    }
  }

  /** Prints {@code ^name}. */
  public OpPrinter printSuccessor(Block block) {
    print("^bb").print(names.number(block));
    return this;
  }

  /** Prints the names of blocks, separated by commas. */
  public OpPrinter printSuccessors(List<Block> blocks) {
    for (int i = 0; i < blocks.size(); i++) {
      separate(i);
      printSuccessor(blocks.get(i));
    }
    return this;
  }

  /** Prints {@code (%a, %b : i32, f32)}, or nothing for no values. */
  public OpPrinter printSuccessorOperands(List<? extends Value> values) {
    if (!values.isEmpty()) {
      print('(');
      printValues(values).print(" : ");
      printTypesOf(values).print(')');
    }
    return this;
  }

  /** Prints {@code %name: type}, its attributes and, if locations are shown, its location. */
  public OpPrinter printArgument(BlockArgument argument, DictionaryAttr attributes) {
    printValue(argument).print(": ").printType(argument.type()).printOptionalDictionary(attributes);
    if (options.locations()) {
      print(' ').printAttribute(argument.location());
    }
    return this;
  }

  /** Starts a new line at the op's indentation. */
  public OpPrinter printNewline() {
    out.appendLineStart(indent);
    return this;
  }

  /** Prints a space and the attributes not named here, unless there are none. */
  public OpPrinter printAttributeDictionary(Operation op, String... shown) {
    return printOtherAttributes(op, " {", shown);
  }

  /** Like {@link #printAttributeDictionary}, with {@code attributes} in front. */
  public OpPrinter printAttributeDictionaryWithKeyword(Operation op, String... shown) {
    return printOtherAttributes(op, " attributes {", shown);
  }

  private OpPrinter printOtherAttributes(Operation op, String opening, String[] shown) {
    SortedMap<String, Attribute> entries =
        op.extraAttributes().isEmpty() ? null : op.extraAttributes().toMap();
    OpKind kind = op.kind();
    for (int slot = 0; slot < kind.attributeCount(); slot++) {
      Attribute value = op.attribute(slot);
      AttributeSlot<?> declaration =
          value == null || slot == kind.segmentsSlot() ? null : kind.attributes().get(slot);
      if (value != null
          && declaration != null
          && !contains(shown, declaration.name())
          && !declaration.isDefault(value)) {
        entries = entries == null ? new TreeMap<>() : entries;
        entries.put(declaration.name(), value);
      }
    }
    if (entries != null) {
      for (String name : shown) {
        entries.remove(name);
      }
      printEntries(opening, entries, "}");
    }
    return this;
  }

  private static boolean contains(String[] names, String name) {
    for (String each : names) {
      if (each.equals(name)) {
        return true;
      }
    }
    return false;
  }

  private void printEntries(String opening, Map<String, Attribute> entries, String closing) {
    if (!entries.isEmpty()) {
      print(opening);
      int index = 0;
      for (Map.Entry<String, Attribute> entry : entries.entrySet()) {
        separate(index++).printNamedAttribute(entry.getKey(), entry.getValue());
      }
      print(closing);
    }
  }

  /** Prints a region whose first block declares its own arguments. */
  public OpPrinter printRegion(Region region) {
    return printRegion(region, true);
  }

  /** Prints regions, separated by commas. */
  public OpPrinter printRegions(List<Region> regions) {
    for (int i = 0; i < regions.size(); i++) {
      separate(i);
      printRegion(regions.get(i));
    }
    return this;
  }

  /** Prints a region, leaving out its op's implicit terminator where the parser would add it. */
  public OpPrinter printRegion(Region region, boolean withEntryArguments) {
    Block entry = region.first();
    Operation implied = impliedTerminator(region);
    // Without its label, an empty first block would be lost among the others.
    boolean labelled =
        entry != null
            && ((withEntryArguments && entry.argumentCount() > 0)
                || (entry.argumentCount() == 0 && entry.isEmpty() && entry.next() != null));
    printBlocks(region, labelled, implied);
    return this;
  }

  private static @Nullable Operation impliedTerminator(Region region) {
    Operation owner = region.parentOp();
    Operation last = region.hasOneBlock() ? region.entry().last() : null;
    return owner != null
            && last != null
            && last.kind().name().equals(owner.kind().implicitTerminator())
            && last.operandCount() == 0
            && last.kind().attributeCount() == 0
            && last.extraAttributes().isEmpty()
        ? last
        : null;
  }

  private void printBlocks(Region region, boolean labelEntry, @Nullable Operation omitted) {
    if (indent >= Limits.REGION_DEPTH * INDENT) {
      throw new DiagnosticException(
          Objects.requireNonNull(region.parentOp())
              .error("is nested deeper than the limit of " + Limits.REGION_DEPTH));
    }
    DeepWork.reach(indent / INDENT);
    print('{');
    for (Block block = region.first(); block != null; block = block.next()) {
      if (labelEntry || !block.isEntry()) {
        printNewline().printBlockHeader(block);
      }
      indent += INDENT;
      printOps(block, omitted);
      indent -= INDENT;
    }
    printNewline().print('}');
  }

  private void printOps(Block block, @Nullable Operation omitted) {
    for (Operation op = block.first(); op != null && op != omitted; ) {
      op =
          op.regionCount() > 0 && names.isDeferred(op)
              ? printIsolatedFrom(op)
              : printLine(op).next();
    }
  }

  /** Prints the ops in a row that have their own values, and returns the op after them. */
  private @Nullable Operation printIsolatedFrom(Operation first) {
    List<Operation> row = new ArrayList<>();
    Operation op = first;
    for (; op != null && names.isDeferred(op); op = op.next()) {
      row.add(op);
    }
    if (row.size() >= Parallel.FEWEST_OPS) {
      SlicePrinter.printAll(this, row);
    } else {
      for (Operation each : row) {
        printLine(each);
      }
    }
    return op;
  }

  Operation printLine(Operation op) {
    printNewline().printOperation(op);
    out.settle();
    return op;
  }

  private void printBlockHeader(Block block) {
    printSuccessor(block);
    for (int i = 0; i < block.argumentCount(); i++) {
      print(i == 0 ? "(" : ", ");
      printArgument(block.argument(i), DictionaryAttr.EMPTY);
    }
    print(block.argumentCount() == 0 ? ":" : "):");
    printPredecessors(block);
  }

  private void printPredecessors(Block block) {
    int count = 0;
    for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
      if (edge.branch().next() == null) {
        if (count == predecessors.length) {
          predecessors = Arrays.copyOf(predecessors, count * 2);
        }
        Block source = edge.branch().block();
        predecessors[count++] = source == null ? -1 : names.number(source);
      }
    }
    if (count > 1) {
      Arrays.sort(predecessors, 0, count);
      print("  // ").print(count).print(" preds: ");
    } else if (count == 1) {
      print("  // pred: ");
    } else if (!block.isEntry()) {
      print("  // no predecessors");
    }
    for (int i = 0; i < count; i++) {
      separate(i).print("^bb").print(predecessors[i]);
    }
  }

  void printOperation(Operation op) {
    if (op.resultCount() > 0) {
      names.printName(out, op.result(0));
      if (op.resultCount() > 1) {
        print(':').print(op.resultCount());
      }
      print(" = ");
    }
    OpKind kind = op.kind();
    if (kind.has(Trait.IsolatedFromAbove)) {
      names.enter(op);
    }
    OpSyntax syntax = kind.syntax();
    String outerDialect = defaultDialect;
    defaultDialect = kind.defaultDialect();
    if (options.generic() || syntax == null || !syntax.canPrint(op)) {
      printGenericOperation(op);
    } else {
      String name = kind.name();
      int prefix =
          outerDialect != null && kind.dialect().equals(outerDialect)
              ? outerDialect.length() + 1
              : 0;
      print(prefix > 0 && name.indexOf('.', prefix) < 0 ? name.substring(prefix) : name);
      syntax.print(this, op);
    }
    defaultDialect = outerDialect;
    if (options.locations()) {
      print(' ').printAttribute(op.location());
    }
  }

  /** Prints an op in generic form, without the names of its results. */
  public void printGenericOperation(Operation op) {
    printString(op.kind().name()).print('(');
    printValues(op.operands()).print(')');
    if (op.successorCount() > 0) {
      print('[');
      printSuccessors(op.successors()).print(']');
    }
    SortedMap<String, Attribute> properties = new TreeMap<>();
    for (int slot = 0; slot < op.kind().attributeCount(); slot++) {
      Attribute value = op.attribute(slot);
      if (value != null) {
        properties.put(op.kind().attributes().get(slot).name(), value);
      }
    }
    printEntries(" <{", properties, "}>");
    for (int i = 0; i < op.regionCount(); i++) {
      print(i == 0 ? " (" : ", ");
      Block entry = op.region(i).first();
      printBlocks(
          op.region(i), entry != null && (entry.isEmpty() || entry.argumentCount() > 0), null);
    }
    print(op.regionCount() > 0 ? ")" : "").printOptionalDictionary(op.extraAttributes());
    print(" : ").printFunctionType(op.operandTypes(), op.resultTypes());
  }
}
