package dev.opforge.text;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.dialect.AttrKind;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Block;
import dev.opforge.ir.Context;
import dev.opforge.ir.Location;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the parts of an op: operands, successors, regions and attribute dictionaries. */
public final class OpParser extends TextParser {
  /**
   * An argument of a region that is declared before the region, as in a function's signature.
   *
   * @param name its name
   * @param type its type
   * @param attributes the dictionary after the type
   * @param location where it comes from
   */
  public record Argument(OperandRef name, Type type, DictionaryAttr attributes, Location location) {
    /** Creates an argument that has only a name and a type. */
    public Argument(OperandRef name, Type type) {
      this(name, type, DictionaryAttr.EMPTY, Location.UNKNOWN);
    }
  }

  final ValueScopes values = new ValueScopes(this);
  final StructureReader structure = new StructureReader(this);

  /** Garbage between the ops would spread them so far that the processor stops prefetching them. */
  private final List<OperandRef> operandPool = new ArrayList<>();

  int operandsInUse;

  OpParser(Context context, Source source) {
    super(context, source);
  }

  /** Creates a parser that reads ahead of another, in a part of its text. */
  OpParser(OpParser main, Source part) {
    super(main, part);
    structure.assume(main.structure.surroundings());
  }

  /** Tells whether an operand starts here. */
  public boolean atOperand() {
    return at(Token.VALUE_NAME);
  }

  /** Reads {@code %name} or {@code %name#1}. */
  public OperandRef parseOperand() {
    int position = position();
    Spellings.Entry name = take(Token.VALUE_NAME, "a value such as '%name'");
    int number = 0;
    if (at(Token.HASH_NAME) && lexer.isDigit(lexer.start + 1)) {
      lexer.resumeAt(lexer.start + 1);
      number = (int) parseScalarBits(IntegerType.SI32);
    }
    if (operandsInUse == operandPool.size()) {
      operandPool.add(new OperandRef(name, number, position));
    }
    OperandRef operand = operandPool.get(operandsInUse++);
    operand.name = name;
    operand.number = number;
    operand.position = position;
    return operand;
  }

  /** Reads one operand, or none if none starts here. */
  public List<OperandRef> parseOptionalOperand() {
    return atOperand() ? List.of(parseOperand()) : List.of();
  }

  /** Reads any number of operands, separated by commas. */
  public List<OperandRef> parseOperands() {
    if (!atOperand()) {
      return List.of();
    }
    List<OperandRef> operands = new ArrayList<>(4);
    do {
      operands.add(parseOperand());
    } while (accept(","));
    return operands;
  }

  /** Returns the type of what a name stands for, or null if that is defined later or is several. */
  public @Nullable Type typeOf(OperandRef operand) {
    Value value = operand.name.value;
    return value == null || operand.number != 0 ? null : value.type();
  }

  /** Returns the value that a name stands for, which must have a type. */
  public Value resolve(OperandRef operand, Type type) {
    return values.resolve(operand, type);
  }

  /** Returns the values that names stand for, which must all have one type. */
  public List<Value> resolve(List<OperandRef> operands, Type type) {
    return resolve(operands, Collections.nCopies(operands.size(), type));
  }

  /** Returns the values that names stand for, given a type for each. */
  public List<Value> resolve(List<OperandRef> operands, List<Type> operandTypes) {
    checkTypeCount(operandTypes, operands.size());
    Value[] resolved = new Value[operands.size()];
    for (int i = 0; i < resolved.length; i++) {
      resolved[i] = resolve(operands.get(i), operandTypes.get(i));
    }
    return Arrays.asList(resolved);
  }

  /** Returns some types, after making sure that there are as many as values. */
  public List<Type> checkTypeCount(List<Type> listed, int valueCount) {
    if (listed.size() != valueCount) {
      throw new MalformedIrException(
          "the number of types, " + listed.size() + ", is not that of the values, " + valueCount);
    }
    return listed;
  }

  /** Reads a declared attribute or, in its place, {@code (%value : type)}. */
  public <T> void parseAttributeOrValue(OperationState state, int slot, AttrKind<T> kind) {
    if (!accept("(")) {
      state.set(slot, kind, kind.parse(this));
      return;
    }
    OperandRef operand = parseOperand();
    expect(":");
    state.setAttributeOperand(slot, resolve(operand, parseType()));
    expect(")");
  }

  /** Reads a dictionary, if there is one, into an op's attributes. */
  public void parseAttributeDictionary(OperationState state) {
    if (at("{")) {
      state.addAttributes(attributes.parseDictionary());
    }
  }

  /** Reads {@code attributes} and a dictionary, if they are there, into an op's attributes. */
  public void parseAttributeDictionaryWithKeyword(OperationState state) {
    if (accept("attributes")) {
      state.addAttributes(attributes.parseDictionary());
    }
  }

  /** Reads {@code ^name}. */
  public Block parseSuccessor() {
    return structure.blocks().parseReference();
  }

  /** Reads any number of successors, separated by commas. */
  public List<Block> parseSuccessors() {
    List<Block> successors = new ArrayList<>();
    while (successors.isEmpty() ? at(Token.BLOCK_NAME) : accept(",")) {
      successors.add(parseSuccessor());
    }
    return successors;
  }

  /** Reads {@code (%a, %b : i32, f32)} after a successor, or nothing. */
  public List<Value> parseSuccessorOperands() {
    if (!accept("(")) {
      return List.of();
    }
    List<OperandRef> operands = parseOperands();
    List<Type> operandTypes = List.of();
    if (!operands.isEmpty()) {
      expect(":");
      operandTypes = parseTypes();
    }
    expect(")");
    return resolve(operands, operandTypes);
  }

  /** Reads {@code %name: type}, with an optional dictionary and location. */
  public Argument parseArgument() {
    Location location = lexer.location();
    OperandRef name = parseOperand();
    expect(":");
    Type type = parseType();
    DictionaryAttr dictionary = parseOptionalDictionary();
    return new Argument(name, type, dictionary, parseTrailingLocation(location));
  }

  /** Reads {@code loc(...)} if it is there, and otherwise returns the given location. */
  public Location parseTrailingLocation(Location otherwise) {
    return structure.parseTrailingLocation(otherwise);
  }

  /** Reads a region whose first block declares its own arguments. */
  public void parseRegion(Region region) {
    structure.parseRegion(region, List.of());
  }

  /** Reads a region whose first block has arguments that were declared before it. */
  public void parseRegion(Region region, List<Argument> arguments) {
    structure.parseRegion(region, arguments);
  }

  /** Reads any number of regions, separated by commas. */
  public List<Region> parseRegions() {
    List<Region> regions = new ArrayList<>();
    while (regions.isEmpty() ? at("{") : accept(",")) {
      Region region = new Region(context());
      parseRegion(region);
      regions.add(region);
    }
    return regions;
  }

  /** Gives a region a block if it has none, and the op's implicit terminator if it lacks one. */
  public void ensureTerminator(Region region, OperationState state) {
    Block last = region.isEmpty() ? region.addBlock() : Objects.requireNonNull(region.last());
    String name = state.kind().implicitTerminator();
    OpKind terminator = name == null ? null : context().findOp(name);
    if (terminator != null && last.terminator() == null) {
      last.append(Operation.create(new OperationState(context(), terminator, state.location())));
    }
  }

  /** Reads an op in generic form, without names for its results, and appends it to a block. */
  public Operation parseGenericOperation(Block block) {
    if (!at(Token.STRING)) {
      throw expected("an op in generic form");
    }
    Operation op = structure.parseNamedOperation();
    block.append(op);
    return op;
  }
}
