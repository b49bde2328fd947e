package dev.opforge.ir;

import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKind;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.AttributeSlot;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An op: operands, results, attributes, regions and successors, described by an {@link OpKind}.
 *
 * <p>Subclasses are generated and add only typed accessors. From its creation on, an op has the
 * number of parts and the kinds of attributes that its kind declares; the rest is for the {@link
 * dev.opforge.verify.Verifier}. Lists that an op returns are snapshots.
 */
public abstract class Operation implements OpView {
  private static final Use[] NO_USES = {};
  private static final int ERASED = -1;

  /** The parts that few ops have, kept apart so that the others stay small. */
  private record Structure(OpResult[] results, Region[] regions, Edge[] edges) {
    static final Structure NONE = new Structure(new OpResult[0], new Region[0], new Edge[0]);
  }

  @Nullable Block block;
  @Nullable Operation next;
  @Nullable Operation previous;
  int position;

  private OpKind kind;
  private Context context;
  private Location location;
  private int place;
  private Use[] operands;
  private @Nullable OpResult onlyResult;
  private @Nullable Attribute[] declared;
  private DictionaryAttr extra;
  private Structure structure;

  /** Creates a blank op, which {@link #create} then fills. */
  @SuppressWarnings("NullAway.Init") // One shared method fills all ops: the JIT compiles it once.
  protected Operation() {}

  /** Returns a new blank op of this class. */
  protected abstract Operation blank();

  /**
   * Creates an op that is in no block.
   *
   * @throws MalformedIrException if the parts do not fit the op's kind
   */
  public static Operation create(OperationState state) {
    state.complete();
    Operation op = state.kind().prototype().blank();
    op.fill(state);
    return op;
  }

  private void fill(OperationState state) {
    kind = state.kind();
    context = state.context();
    location = state.location;
    place = state.place;
    declared = state.attributes;
    extra = state.extra;
    structure = Structure.NONE;
    if (state.resultCount() == 1) {
      onlyResult = new OpResult(this, 0, state.resultType(0));
    }
    if (state.resultCount() > 1 || state.regionCount + state.successorCount > 0) {
      fillStructure(state);
    }
    int count = state.operandCount();
    operands = count == 0 ? NO_USES : new Use[count];
    for (int i = 0; i < count; i++) {
      operands[i] = new Use(this, i, state.operand(i));
    }
  }

  private void fillStructure(OperationState state) {
    OpResult[] results =
        state.resultCount() > 1 ? new OpResult[state.resultCount()] : Structure.NONE.results;
    for (int i = 0; i < results.length; i++) {
      results[i] = new OpResult(this, i, state.resultType(i));
    }
    Region[] regions =
        state.regionCount == 0 ? Structure.NONE.regions : new Region[state.regionCount];
    for (int i = 0; i < regions.length; i++) {
      regions[i] = state.regions[i];
      regions[i].owner = this;
      regions[i].index = i;
    }
    Edge[] edges =
        state.successorCount == 0 ? Structure.NONE.edges : new Edge[state.successorCount];
    for (int i = 0; i < edges.length; i++) {
      edges[i] = new Edge(this, i, state.successors[i]);
    }
    structure = new Structure(results, regions, edges);
  }

  /** Returns the descriptor that all ops of this name share. */
  public final OpKind kind() {
    return kind;
  }

  /** Returns the context. */
  public final Context context() {
    return context;
  }

  /** Returns where the op comes from. */
  public final Location location() {
    return place == 0 ? location : location.at(place);
  }

  /** Sets where the op comes from. */
  public final void setLocation(Location location) {
    this.location = location;
    place = 0;
  }

  @Override
  public final Operation op() {
    return this;
  }

  @Override
  public final Diagnostic error(String message) {
    return new Diagnostic(location(), "'" + kind.name() + "' op " + message);
  }

  // Operands

  /** Returns the number of operands. */
  public final int operandCount() {
    return operands.length;
  }

  /** Returns one operand. */
  public final Value operand(int index) {
    return operands[index].value;
  }

  /** Returns all operands. */
  public final List<Value> operands() {
    return operands(0, operands.length);
  }

  /** Returns the operands from one position up to another. */
  public final List<Value> operands(int from, int to) {
    if (from == to || from + 1 == to) {
      return from == to ? List.of() : List.of(operands[from].value);
    }
    Value[] values = new Value[to - from];
    for (int i = from; i < to; i++) {
      values[i - from] = operands[i].value;
    }
    return Arrays.asList(values);
  }

  /** Returns the types of all operands. */
  public final List<Type> operandTypes() {
    return typesOf(operands());
  }

  /** Replaces one operand. */
  public final void setOperand(int index, Value value) {
    operands[index].set(value);
  }

  /** Returns the position at which a declared operand starts, or at which the last one ends. */
  public final int operandStart(int group) {
    return kind.operandStart(group, operands.length, declared);
  }

  /** Returns the values of a declared operand. */
  public final List<Value> operandGroup(int group) {
    return operands(operandStart(group), operandStart(group + 1));
  }

  /** Returns the value of an optional operand, or null. */
  public final @Nullable Value optionalOperand(int group) {
    int start = operandStart(group);
    return start == operandStart(group + 1) ? null : operand(start);
  }

  /** Replaces the values of a declared operand. */
  public final void setOperandGroup(int group, List<? extends Value> values) {
    OpKind.Part part = kind.operands().get(group);
    if (!part.arity().allows(values.size())) {
      throw new MalformedIrException(
          "'" + part.name() + "' cannot be " + values.size() + " values");
    }
    splice(operandStart(group), operandStart(group + 1), values);
    resizeSegment(kind.segmentsSlot(), group, values.size());
  }

  /** Replaces or removes the value of an optional operand. */
  public final void setOptionalOperand(int group, @Nullable Value value) {
    setOperandGroup(group, value == null ? List.of() : List.of(value));
  }

  private void splice(int from, int to, List<? extends Value> values) {
    checkNotErased();
    for (Value value : values) {
      value.checkUsableIn(context);
    }
    List<Value> all = new ArrayList<>(values);
    all.addAll(operands(to, operands.length));
    for (int i = from; i < operands.length; i++) {
      operands[i].unlink();
    }
    operands = Arrays.copyOf(operands, from + all.size());
    for (int i = from; i < operands.length; i++) {
      operands[i] = new Use(this, i, all.get(i - from));
    }
  }

  private void resizeSegment(int slot, int segment, int size) {
    if (slot >= 0) {
      List<Integer> sizes = new ArrayList<>(get(slot, AttrKinds.DENSE_I32_ARRAY));
      sizes.set(segment, size);
      declared[slot] = AttrKinds.DENSE_I32_ARRAY.wrap(context, sizes);
    }
  }

  // Results

  /** Returns the number of results. */
  public final int resultCount() {
    return onlyResult != null ? 1 : structure.results.length;
  }

  /** Returns the result of an op that has exactly one. */
  public final Value result() {
    if (onlyResult == null) {
      throw new IllegalStateException("'" + kind.name() + "' has " + resultCount() + " results");
    }
    return onlyResult;
  }

  /** Returns one result. */
  public final Value result(int index) {
    return index == 0 && onlyResult != null ? onlyResult : structure.results[index];
  }

  /** Returns all results. */
  public final List<Value> results() {
    return onlyResult != null ? List.of(onlyResult) : List.<Value>of(structure.results);
  }

  /** Returns the types of all results. */
  public final List<Type> resultTypes() {
    return onlyResult != null ? List.of(onlyResult.type()) : typesOf(results());
  }

  /** Returns the position at which a declared result starts, or at which the last one ends. */
  public final int resultStart(int group) {
    return kind.resultStart(group, resultCount());
  }

  /** Returns the values of a declared result. */
  public final List<Value> resultGroup(int group) {
    return results().subList(resultStart(group), resultStart(group + 1));
  }

  /** Returns the value of an optional result, or null. */
  public final @Nullable Value optionalResult(int group) {
    int start = resultStart(group);
    return start == resultStart(group + 1) ? null : result(start);
  }

  /** Tells whether any result is used. */
  public final boolean isUsed() {
    for (int i = 0; i < resultCount(); i++) {
      if (result(i).isUsed()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the types of some values. */
  public static List<Type> typesOf(List<? extends Value> values) {
    if (values.isEmpty()) {
      return List.of();
    }
    Type[] types = new Type[values.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = values.get(i).type();
    }
    return Arrays.asList(types);
  }

  // Attributes

  /** Returns the declared attribute in a slot of {@link OpKind#attributes}, or null. */
  public final @Nullable Attribute attribute(int slot) {
    return declared[slot];
  }

  /** Returns a declared or extra attribute, or null. */
  public final @Nullable Attribute attribute(String name) {
    int slot = kind.slotOf(name);
    return slot >= 0 ? declared[slot] : extra.get(name);
  }

  /** Returns the value of a declared attribute that is present. */
  public final <T> T get(int slot, AttrKind<T> attrKind) {
    return attrKind.unwrap(Objects.requireNonNull(declared[slot]));
  }

  /** Returns the value of a declared attribute, or null. */
  public final <T> @Nullable T find(int slot, AttrKind<T> attrKind) {
    Attribute attribute = declared[slot];
    return attribute == null ? null : attrKind.unwrap(attribute);
  }

  /** Sets a declared attribute by its value; null removes it. */
  public final <T> void set(int slot, AttrKind<T> attrKind, @Nullable T value) {
    setAttribute(slot, attrKind.wrapOptional(context, value));
  }

  /** Returns the operand that takes the place of a declared attribute, or null. */
  public final @Nullable Value attributeOperand(int slot) {
    return declared[slot] == null && kind.attributes().get(slot).mayBeValue()
        ? operand(kind.attributeOperandIndex(slot, operands.length, declared))
        : null;
  }

  /** Sets a declared attribute; null removes it, or restores its default. */
  public final void setAttribute(int slot, @Nullable Attribute attribute) {
    AttributeSlot<?> declaration = kind.attributes().get(slot);
    Attribute checked = declaration.checked(kind, context, attribute);
    if (slot == kind.segmentsSlot()) {
      throw new MalformedIrException("'" + declaration.name() + "' follows from the operands");
    }
    if (attributeOperand(slot) != null) {
      int index = kind.attributeOperandIndex(slot, operands.length, declared);
      splice(index, index + 1, List.of());
    }
    declared[slot] = checked;
  }

  /** Sets a declared or extra attribute; null removes it. */
  public final void setAttribute(String name, @Nullable Attribute attribute) {
    int slot = kind.slotOf(name);
    if (slot >= 0) {
      setAttribute(slot, attribute);
    } else {
      extra = extra.with(context, name, attribute);
    }
  }

  /** Returns the attributes that the op's kind does not declare. */
  public final DictionaryAttr extraAttributes() {
    return extra;
  }

  // Regions and successors

  /** Returns the number of regions. */
  public final int regionCount() {
    return structure.regions.length;
  }

  /** Returns one region. */
  public final Region region(int index) {
    return structure.regions[index];
  }

  /** Returns all regions. */
  public final List<Region> regions() {
    return List.of(structure.regions);
  }

  /** Returns the number of successors. */
  public final int successorCount() {
    return structure.edges.length;
  }

  /** Returns one successor. */
  public final Block successor(int index) {
    return structure.edges[index].target();
  }

  /** Returns all successors. */
  public final List<Block> successors() {
    Block[] blocks = new Block[successorCount()];
    for (int i = 0; i < blocks.length; i++) {
      blocks[i] = successor(i);
    }
    return Arrays.asList(blocks);
  }

  /** Replaces one successor. */
  public final void setSuccessor(int index, Block target) {
    structure.edges[index].setTarget(target);
  }

  /** Returns the values passed to a successor's arguments. */
  public final List<Value> successorOperands(int index) {
    OpKind.Successor successor = kind.successorAt(index);
    if (successor.operandGroup() < 0) {
      return List.of();
    }
    if (successor.segmentsSlot() < 0) {
      return operandGroup(successor.operandGroup());
    }
    int segment = index - (kind.successors().size() - 1);
    return operands(segmentStart(successor, segment), segmentStart(successor, segment + 1));
  }

  /** Replaces the values passed to a successor's arguments. */
  public final void setSuccessorOperands(int index, List<? extends Value> values) {
    OpKind.Successor successor = kind.successorAt(index);
    int group = successor.operandGroup();
    if (group < 0) {
      throw new MalformedIrException("'" + successor.name() + "' takes no operands");
    }
    if (successor.segmentsSlot() < 0) {
      setOperandGroup(group, values);
      return;
    }
    int segment = index - (kind.successors().size() - 1);
    int from = segmentStart(successor, segment);
    int to = segmentStart(successor, segment + 1);
    int size = operandStart(group + 1) - operandStart(group) + values.size() - (to - from);
    splice(from, to, values);
    resizeSegment(kind.segmentsSlot(), group, size);
    resizeSegment(successor.segmentsSlot(), segment, values.size());
  }

  private int segmentStart(OpKind.Successor successor, int segment) {
    DenseArrayAttr sizes =
        (DenseArrayAttr) Objects.requireNonNull(declared[successor.segmentsSlot()]);
    return operandStart(successor.operandGroup()) + (int) sizes.sumBefore(segment);
  }

  /** Tells whether neither this op nor what it holds shares a value or block with other ops. */
  public final boolean isSelfContained() {
    return kind.has(Trait.IsolatedFromAbove)
        && operandCount() + resultCount() + successorCount() == 0;
  }

  // Position

  /** Returns the block that holds this op, or null. */
  public final @Nullable Block block() {
    return block;
  }

  /** Returns the op that directly holds this op, or null. */
  public final @Nullable Operation parentOp() {
    return block == null ? null : block.parentOp();
  }

  /** Returns the nearest op of a class that holds this op, or null. */
  public final <T> @Nullable T enclosing(Class<T> opClass) {
    Operation parent = parentOp();
    while (parent != null && !opClass.isInstance(parent)) {
      parent = parent.parentOp();
    }
    return opClass.cast(parent);
  }

  /** Tells whether an op is this one or lies inside it. */
  public final boolean contains(@Nullable Operation other) {
    Operation ancestor = other;
    while (ancestor != null && ancestor != this) {
      ancestor = ancestor.parentOp();
    }
    return ancestor != null;
  }

  /** Returns the next op of the block, or null. */
  public final @Nullable Operation next() {
    return next;
  }

  /** Returns the previous op of the block, or null. */
  public final @Nullable Operation previous() {
    return previous;
  }

  /** Tells whether this op comes before another of the same block. */
  public final boolean isBefore(Operation other) {
    if (block == null || block != other.block) {
      throw new IllegalArgumentException("the ops are not in one block");
    }
    block.numberOps();
    return position < other.position;
  }

  // Editing

  /** Moves this op before another of a block, or to its end if that is null. */
  public final void moveTo(Block target, @Nullable Operation before) {
    target.checkInsertion(this, before);
    if (before != this) {
      remove();
      target.link(this, before);
    }
  }

  /** Takes this op out of its block, so that it can be inserted elsewhere. */
  public final void remove() {
    if (block != null) {
      block.unlink(this);
    }
  }

  /**
   * Erases this op and all that it holds.
   *
   * @throws IllegalStateException if a value that it defines is still used
   */
  public final void erase() {
    Eraser.erase(this);
  }

  /** Tells whether this op was erased. */
  public final boolean isErased() {
    return position == ERASED;
  }

  /** Replaces the uses of the results, one value for each, and erases this op. */
  public final void replaceWith(List<? extends Value> values) {
    if (values.size() != resultCount()) {
      throw new IllegalArgumentException(
          "'" + kind.name() + "' has " + resultCount() + " results, not " + values.size());
    }
    for (Value value : values) {
      value.checkUsableIn(context);
      if (contains(
          value instanceof BlockArgument argument
              ? argument.block().parentOp()
              : value.definingOp())) {
        throw new IllegalArgumentException("cannot replace '" + kind.name() + "' by its own value");
      }
    }
    for (int i = 0; i < values.size(); i++) {
      result(i).replaceAllUsesWith(values.get(i));
    }
    erase();
  }

  /** Returns a deep copy that is in no block and uses the same outer values. */
  public final Operation copy() {
    return new Cloner().copy(this);
  }

  /**
   * Visits this op and all inside it, parents first. The visitor may erase or replace the op that
   * it is given, and insert ops beside it, which are not visited.
   */
  public final void walk(Consumer<? super Operation> visitor) {
    for (Operation op = this; op != null; ) {
      op.checkNotErased();
      Operation following = Walk.after(op, this);
      visitor.accept(op);
      Operation inner = op.isErased() ? null : Walk.firstInside(op);
      op = inner != null ? inner : following;
    }
  }

  /** Visits the ops of one class or family, as {@link #walk(Consumer)} does. */
  public final <T> void walk(Class<T> opClass, Consumer<? super T> visitor) {
    walk(
        op -> {
          if (opClass.isInstance(op)) {
            visitor.accept(opClass.cast(op));
          }
        });
  }

  /** Returns the ops of one class or family among this op and all inside it, parents first. */
  public final <T> List<T> collect(Class<T> opClass) {
    List<T> found = new ArrayList<>();
    for (Operation op = this; op != null; op = Walk.next(op, this)) {
      if (opClass.isInstance(op)) {
        found.add(opClass.cast(op));
      }
    }
    return found;
  }

  final boolean hasBlocks() {
    for (Region region : structure.regions) {
      if (!region.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  final void checkNotErased() {
    if (isErased()) {
      throw new IllegalStateException("'" + kind.name() + "' was erased");
    }
  }

  final void markErased() {
    for (Use use : operands) {
      use.unlink();
    }
    for (Edge edge : structure.edges) {
      edge.unlink();
    }
    position = ERASED;
  }

  /** Returns the op as text, in generic form if it is invalid. */
  @Override
  public final String toString() {
    return Text.describe(this);
  }
}
