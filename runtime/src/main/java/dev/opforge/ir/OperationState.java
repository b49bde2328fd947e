package dev.opforge.ir;

import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.dialect.AttrKind;
import dev.opforge.dialect.OpKind;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an op that is about to be created. Add the operands with one call per declared
 * operand, in order; their grouping is recorded from those calls.
 */
public final class OperationState {
  private static final @Nullable Attribute[] NO_ATTRIBUTES = {};
  private static final Value[] NO_VALUES = {};
  private static final Type[] NO_TYPES = {};
  private static final Region[] NO_REGIONS = {};
  private static final Block[] NO_BLOCKS = {};
  private static final long[] NO_SIZES = {};

  // The arrays with a count grow on demand, and serve again after a reset.
  Region[] regions = NO_REGIONS;
  int regionCount;
  Block[] successors = NO_BLOCKS;
  int successorCount;
  @Nullable Attribute[] attributes = NO_ATTRIBUTES;
  DictionaryAttr extra = DictionaryAttr.EMPTY;
  Location location;
  int place;

  private final Context context;
  private OpKind kind;
  private Value[] operands = NO_VALUES;
  private int operandCount;
  private long[] groupSizes = NO_SIZES;
  private int groupCount;
  private Type[] resultTypes = NO_TYPES;
  private int resultCount;
  private @Nullable Map<Integer, Value> attributeOperands;
  private @Nullable DenseArrayAttr lastSegments;
  private boolean completed;

  /** Starts an op. */
  public OperationState(Context context, OpKind kind, Location location) {
    this.context = context;
    this.kind = kind;
    this.location = location;
    reset(kind, location);
  }

  /** Returns the parts of an existing op, except that its regions are empty. */
  public static OperationState copyOf(Operation op) {
    OperationState state = new OperationState(op.context(), op.kind(), op.location());
    state.addOperands(op.operands()).addResultTypes(op.resultTypes());
    for (int slot = 0; slot < state.attributes.length; slot++) {
      state.attributes[slot] = op.attribute(slot);
    }
    state.extra = op.extraAttributes();
    state.addSuccessors(op.successors());
    for (int i = 0; i < op.regionCount(); i++) {
      state.addRegion();
    }
    return state;
  }

  /** Starts another op; readers do so to allocate less. */
  public OperationState reset(OpKind kind, Location location) {
    return reset(kind, location, 0);
  }

  /** Starts another op, whose location is given {@linkplain Location#at as a number}. */
  public OperationState reset(OpKind kind, Location location, int place) {
    this.kind = kind;
    this.place = place;
    this.location = location;
    int slots = kind.attributeCount();
    attributes = slots == 0 ? NO_ATTRIBUTES : new Attribute[slots];
    extra = DictionaryAttr.EMPTY;
    operandCount = 0;
    resultCount = 0;
    attributeOperands = null;
    completed = false;
    regionCount = 0;
    successorCount = 0;
    groupCount = 0;
    return this;
  }

  /** Returns the context. */
  public Context context() {
    return context;
  }

  /** Returns the kind of the op. */
  public OpKind kind() {
    return kind;
  }

  /** Returns where the op comes from. */
  public Location location() {
    return location.at(place);
  }

  /** Adds a required operand. */
  public OperationState addOperand(Value value) {
    append(value);
    return endGroup(1);
  }

  /** Adds an optional operand, present or not. */
  public OperationState addOptionalOperand(@Nullable Value value) {
    return value == null ? endGroup(0) : addOperand(value);
  }

  /** Adds a variadic operand. */
  public OperationState addOperands(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      append(values.get(i));
    }
    return endGroup(values.size());
  }

  private void append(Value value) {
    value.checkUsableIn(context);
    if (operandCount == operands.length) {
      operands = operandCount == 0 ? new Value[2] : Arrays.copyOf(operands, operandCount * 2);
    }
    operands[operandCount++] = value;
  }

  private OperationState endGroup(int size) {
    if (kind.segmentsSlot() >= 0) {
      if (groupCount == groupSizes.length) {
        groupSizes = Arrays.copyOf(groupSizes, groupCount * 2 + 4);
      }
      groupSizes[groupCount++] = size;
    }
    return this;
  }

  /** A reader's ops mostly divide their operands as the one before did. */
  private DenseArrayAttr segments() {
    DenseArrayAttr last = lastSegments;
    boolean same = last != null && last.size() == groupCount;
    for (int i = 0; last != null && same && i < groupCount; i++) {
      same = last.get(i) == groupSizes[i];
    }
    if (last == null || !same) {
      last = DenseArrayAttr.get(context, IntegerType.I32, Arrays.copyOf(groupSizes, groupCount));
      lastSegments = last;
    }
    return last;
  }

  /** Returns the number of operands so far. */
  public int operandCount() {
    return operandCount;
  }

  /** Returns one operand. */
  public Value operand(int index) {
    return operands[Objects.checkIndex(index, operandCount)];
  }

  /** Returns the operands so far. */
  public List<Value> operands() {
    return Arrays.asList(Arrays.copyOf(operands, operandCount));
  }

  /** Returns the position at which a declared operand starts, once all have been added. */
  public int operandStart(int group) {
    completeOperands();
    return kind.operandStart(group, operandCount, attributes);
  }

  /** Adds a result. */
  public OperationState addResultType(Type type) {
    if (resultCount == resultTypes.length) {
      resultTypes = resultCount == 0 ? new Type[1] : Arrays.copyOf(resultTypes, resultCount * 2);
    }
    resultTypes[resultCount++] = Value.checked(context, type);
    return this;
  }

  /** Adds a result unless its type is null. */
  public OperationState addOptionalResultType(@Nullable Type type) {
    return type == null ? this : addResultType(type);
  }

  /** Adds several results. */
  public OperationState addResultTypes(List<? extends Type> types) {
    for (int i = 0; i < types.size(); i++) {
      addResultType(types.get(i));
    }
    return this;
  }

  /**
   * Adds the results that follow from the operands and attributes.
   *
   * @throws MalformedIrException if they do not follow
   */
  public OperationState inferResultTypes() {
    completeOperands();
    kind.rules().inferResultTypes(this);
    return this;
  }

  /** Removes the results added so far. */
  public OperationState clearResults() {
    resultCount = 0;
    return this;
  }

  /** Returns the number of results so far. */
  public int resultCount() {
    return resultCount;
  }

  /** Returns the type of one result. */
  public Type resultType(int index) {
    return resultTypes[Objects.checkIndex(index, resultCount)];
  }

  /** Sets a declared attribute; null leaves it out. */
  public OperationState setAttribute(int slot, @Nullable Attribute attribute) {
    attributes[slot] = attribute;
    return this;
  }

  /** Sets a declared or extra attribute; null leaves it out. */
  public OperationState setAttribute(String name, @Nullable Attribute attribute) {
    int slot = kind.slotOf(name);
    if (slot >= 0) {
      attributes[slot] = attribute;
    } else {
      extra = extra.with(context, name, attribute);
    }
    return this;
  }

  /** Sets a declared attribute by its value; null leaves it out. */
  public <T> OperationState set(int slot, AttrKind<T> attrKind, @Nullable T value) {
    return setAttribute(slot, attrKind.wrapOptional(context, value));
  }

  /** Sets an attribute by its name and value; null leaves it out. */
  public <T> OperationState set(String name, AttrKind<T> attrKind, @Nullable T value) {
    return setAttribute(name, attrKind.wrapOptional(context, value));
  }

  /** Puts a value in the place of a declared attribute that allows it. */
  public OperationState setAttributeOperand(int slot, Value value) {
    if (attributeOperands == null) {
      attributeOperands = new TreeMap<>();
    }
    attributeOperands.put(slot, value);
    return this;
  }

  /** Adds declared and extra attributes, none of which may be set already. */
  public OperationState addAttributes(DictionaryAttr dictionary) {
    DictionaryAttr undeclared = dictionary;
    for (int i = 0; i < dictionary.size(); i++) {
      String name = dictionary.name(i);
      int slot = kind.slotOf(name);
      if ((slot >= 0 ? attributes[slot] : extra.get(name)) != null) {
        throw kind.malformed("has the attribute '" + name + "' twice");
      }
      if (slot >= 0) {
        attributes[slot] = dictionary.value(i);
        undeclared = undeclared.with(context, name, null);
      }
    }
    if (extra.isEmpty()) {
      extra = undeclared;
    } else if (!undeclared.isEmpty()) {
      Map<String, Attribute> all = extra.toMap();
      all.putAll(undeclared.toMap());
      extra = DictionaryAttr.get(context, all);
    }
    return this;
  }

  /** Returns a declared attribute, or null. */
  public @Nullable Attribute attribute(int slot) {
    return attributes[slot];
  }

  /** Returns a declared or extra attribute, or null. */
  public @Nullable Attribute attribute(String name) {
    int slot = kind.slotOf(name);
    return slot >= 0 ? attributes[slot] : extra.get(name);
  }

  /** Returns the value of a declared attribute, or null. */
  public <T> @Nullable T find(int slot, AttrKind<T> attrKind) {
    Attribute attribute = attributes[slot];
    return attribute == null || !attrKind.accepts(attribute) ? null : attrKind.unwrap(attribute);
  }

  /** Adds an empty region and returns it. Declared regions that are never added are empty. */
  public Region addRegion() {
    Region region = new Region(context);
    append(region);
    return region;
  }

  private void append(Region region) {
    if (regionCount == regions.length) {
      regions = regionCount == 0 ? new Region[2] : Arrays.copyOf(regions, regionCount * 2);
    }
    regions[regionCount++] = region;
  }

  /** Adds regions that belong to no op. */
  public OperationState addRegions(List<Region> added) {
    for (Region region : added) {
      if (region.owner != null || region.context() != context) {
        throw new MalformedIrException("a region belongs to another op or context");
      }
      append(region);
    }
    return this;
  }

  /** Adds a successor. */
  public OperationState addSuccessor(Block block) {
    block.checkUsableIn(context);
    if (successorCount == successors.length) {
      successors =
          successorCount == 0 ? new Block[2] : Arrays.copyOf(successors, successorCount * 2);
    }
    successors[successorCount++] = block;
    return this;
  }

  /** Adds several successors. */
  public OperationState addSuccessors(List<Block> blocks) {
    for (Block block : blocks) {
      addSuccessor(block);
    }
    return this;
  }

  /** Fills in defaults, and refuses operands and attributes that do not fit the kind. */
  private void completeOperands() {
    if (attributeOperands != null) {
      for (Value value : attributeOperands.values()) {
        append(value);
      }
      attributeOperands = null;
    }
    int segments = kind.segmentsSlot();
    if (segments >= 0 && attributes[segments] == null && groupCount == kind.operands().size()) {
      attributes[segments] = segments();
    }
    kind.completeAttributes(context, attributes, operandCount);
    kind.checkOperandCount(operandCount, attributes);
  }

  void complete() {
    if (completed) {
      throw new IllegalStateException("this state has made an op already");
    }
    completeOperands();
    for (int i = 0; i < regionCount; i++) {
      // The position tells a region that is listed twice.
      Region region = regions[i];
      if (region.owner != null || (region.index < i && regions[region.index] == region)) {
        throw new MalformedIrException("a region belongs to another op, or is given twice");
      }
      region.index = i;
    }
    while (regionCount < kind.requiredRegionCount()) {
      addRegion();
    }
    kind.checkCounts(resultCount, regionCount, successorCount);
    if (successorCount > 0) {
      kind.checkSuccessorSegments(successorCount, operandCount, attributes);
    }
    completed = true;
  }
}
