package dev.opforge.dialect;

import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What all ops of one name share: their declared parts, traits, syntax and rules. Immutable. */
public final class OpKind {
  /** The attribute that divides the operands of an op with several optional or variadic ones. */
  public static final String SEGMENT_SIZES = "operandSegmentSizes";

  /** A declared operand, result or region. */
  public record Part(String name, Arity arity) {}

  /**
   * A declared successor.
   *
   * @param name its name
   * @param arity whether it is one block or many
   * @param operandGroup the declared operand that is passed to it, or -1
   * @param segmentsSlot the attribute that divides that operand among many blocks, or -1
   */
  public record Successor(String name, Arity arity, int operandGroup, int segmentsSlot) {}

  private final String name;
  private final String dialect;
  private final Operation prototype;
  private final PartList operands;
  private final PartList results;
  private final PartList regions;
  private final PartList successorParts;
  private final List<Successor> successors;
  private final List<AttributeSlot<?>> attributes;

  /** The same as an array, which every op that is made runs through. */
  private final AttributeSlot<?>[] slots;

  private final int attributeCount;
  private final int segmentsSlot;
  private final boolean hasAttributeOperands;
  private final int traits;
  private final String[] dialectTraits;
  private final OpRules rules;
  private final @Nullable OpSyntax syntax;
  private final @Nullable String defaultDialect;
  private final @Nullable String nameAttribute;
  private final @Nullable String implicitTerminator;
  private final @Nullable Object backendData;

  private OpKind(Definition definition) {
    name = definition.name;
    dialect = name.substring(0, Math.max(name.indexOf('.'), 0)).intern();
    prototype = definition.prototype;
    operands = new PartList("operand", definition.operands);
    results = new PartList("result", definition.results);
    regions = new PartList("region", definition.regions);
    successorParts = new PartList("successor", definition.successorParts);
    successors = List.copyOf(definition.successors);
    if (operands.variableCount() > 1) {
      definition.attribute(SEGMENT_SIZES, AttrKinds.DENSE_I32_ARRAY);
    }
    attributes = List.copyOf(definition.attributes);
    slots = attributes.toArray(new AttributeSlot<?>[0]);
    attributeCount = slots.length;
    segmentsSlot = operands.variableCount() > 1 ? attributeCount - 1 : -1;
    hasAttributeOperands = definition.hasAttributeOperands;
    traits = definition.traits;
    dialectTraits = definition.dialectTraits;
    rules = definition.rules;
    syntax = definition.syntax;
    defaultDialect = definition.defaultDialect;
    nameAttribute = definition.nameAttribute;
    implicitTerminator = definition.implicitTerminator;
    backendData = definition.backendData;
  }

  /** Starts the definition of an op; generated code calls this. */
  public static Definition builder(String name, Operation prototype) {
    return new Definition(name, prototype);
  }

  /** Returns the full name, such as {@code spirv.IAdd}. */
  public String name() {
    return name;
  }

  /** Returns the name of the dialect. */
  public String dialect() {
    return dialect;
  }

  /** Returns a blank op of this kind's class, good only for making more. */
  public Operation prototype() {
    return prototype;
  }

  /** Returns the declared operands. */
  public List<Part> operands() {
    return operands.parts();
  }

  /** Returns the declared results. */
  public List<Part> results() {
    return results.parts();
  }

  /** Tells whether it declares any result. */
  public boolean hasResults() {
    return results.maximum() > 0;
  }

  /** Returns the declared regions. */
  public List<Part> regions() {
    return regions.parts();
  }

  /** Returns the declared successors. */
  public List<Successor> successors() {
    return successors;
  }

  /** Returns the declaration that covers an op's successor. */
  public Successor successorAt(int index) {
    return successors.get(Math.min(index, successors.size() - 1));
  }

  /** Returns the declared attributes; a position in this list is a slot. */
  public List<AttributeSlot<?>> attributes() {
    return attributes;
  }

  /** Returns the number of declared attributes. */
  public int attributeCount() {
    return attributeCount;
  }

  /** Returns the slot of a declared attribute, or -1. */
  public int slotOf(String attribute) {
    int hash = attribute.hashCode();
    for (int slot = 0; slot < attributeCount; slot++) {
      String declared = slots[slot].name();
      if (declared.hashCode() == hash && declared.equals(attribute)) {
        return slot;
      }
    }
    return -1;
  }

  /** Returns the slot of {@link #SEGMENT_SIZES}, or -1. */
  public int segmentsSlot() {
    return segmentsSlot;
  }

  /** Tells whether the op has a built-in trait. */
  public boolean has(Trait trait) {
    return (traits & (1 << trait.ordinal())) != 0;
  }

  /** Tells whether the op has a trait that a dialect declares. */
  public boolean has(String dialectTrait) {
    for (String trait : dialectTraits) {
      if (trait.equals(dialectTrait)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the constraints. */
  public OpRules rules() {
    return rules;
  }

  /** Returns the custom syntax, or null. */
  public @Nullable OpSyntax syntax() {
    return syntax;
  }

  /** Returns the dialect whose prefix text leaves out inside the op, or null. */
  public @Nullable String defaultDialect() {
    return defaultDialect;
  }

  /** Returns the extra attribute that names the op's result in text, or null. */
  public @Nullable String nameAttribute() {
    return nameAttribute;
  }

  /** Returns the name of the terminator that text may leave out of the op's regions, or null. */
  public @Nullable String implicitTerminator() {
    return implicitTerminator;
  }

  /** Returns what a back end knows of the op, such as its opcode, or null. */
  public @Nullable Object backendData() {
    return backendData;
  }

  /** Returns a refusal whose message starts with the op's name. */
  public MalformedIrException malformed(String message) {
    return new MalformedIrException("'" + name + "' op " + message);
  }

  /** Returns where a declared operand starts in an op with these operands and attributes. */
  public int operandStart(int group, int operandCount, @Nullable Attribute[] values) {
    if (segmentsSlot >= 0 && values[segmentsSlot] instanceof DenseArrayAttr sizes) {
      return (int) sizes.sumBefore(group);
    }
    return operands.start(group, attributeOperandIndex(0, operandCount, values));
  }

  /** Returns where the operands that replace attributes, from a slot on, start. */
  public int attributeOperandIndex(int firstSlot, int operandCount, @Nullable Attribute[] values) {
    int index = operandCount;
    for (int slot = firstSlot; hasAttributeOperands && slot < attributeCount; slot++) {
      if (values[slot] == null && slots[slot].mayBeValue()) {
        index--;
      }
    }
    return index;
  }

  /** Returns where a declared result starts in an op with so many results. */
  public int resultStart(int group, int resultCount) {
    return results.start(group, resultCount);
  }

  /** Returns how many regions every op of this kind has. */
  public int requiredRegionCount() {
    return regions.minimum();
  }

  /** Fills in default attributes, and refuses missing and unfit ones. */
  public void completeAttributes(Context context, @Nullable Attribute[] values, int operandCount) {
    for (int slot = 0; slot < attributeCount; slot++) {
      AttributeSlot<?> declaration = slots[slot];
      if (values[slot] == null && declaration.presence() == AttributeSlot.Presence.OPTIONAL) {
        continue;
      }
      boolean replaced =
          values[slot] == null
              && declaration.mayBeValue()
              && attributeOperandIndex(0, operandCount, values) >= operands.minimum();
      if (!replaced) {
        values[slot] = declaration.checked(this, context, values[slot]);
      }
    }
  }

  /** Refuses a number of operands that does not fit. */
  public void checkOperandCount(int operandCount, @Nullable Attribute[] values) {
    int count = attributeOperandIndex(0, operandCount, values);
    if (segmentsSlot >= 0 && values[segmentsSlot] instanceof DenseArrayAttr sizes) {
      operands.checkSegments(this, sizes, count);
    } else {
      operands.check(this, count);
    }
  }

  /** Refuses numbers of results, regions and successors that do not fit. */
  public void checkCounts(int resultCount, int regionCount, int successorCount) {
    results.check(this, resultCount);
    regions.check(this, regionCount);
    successorParts.check(this, successorCount);
  }

  /** Refuses a division of operands among successors that does not add up. */
  public void checkSuccessorSegments(int count, int operandCount, @Nullable Attribute[] values) {
    Successor last = successors.get(successors.size() - 1);
    if (last.segmentsSlot() >= 0 && values[last.segmentsSlot()] instanceof DenseArrayAttr sizes) {
      int from = operandStart(last.operandGroup(), operandCount, values);
      int to = operandStart(last.operandGroup() + 1, operandCount, values);
      Part each = new Part(last.name(), Arity.VARIADIC);
      new PartList("operand", Collections.nCopies(count - (successors.size() - 1), each))
          .checkSegments(this, sizes, to - from);
    }
  }

  @Override
  public String toString() {
    return name;
  }

  /** The parts of an {@link OpKind}, in the order of the YAML. */
  public static final class Definition {
    private final String name;
    private final Operation prototype;
    private final List<Part> operands = new ArrayList<>();
    private final List<Part> results = new ArrayList<>();
    private final List<Part> regions = new ArrayList<>();
    private final List<Part> successorParts = new ArrayList<>();
    private final List<Successor> successors = new ArrayList<>();
    private final List<AttributeSlot<?>> attributes = new ArrayList<>();
    private boolean hasAttributeOperands;
    private int traits;
    private String[] dialectTraits = {};
    private OpRules rules = OpRules.NONE;
    private @Nullable OpSyntax syntax;
    private @Nullable String defaultDialect;
    private @Nullable String nameAttribute;
    private @Nullable String implicitTerminator;
    private @Nullable Object backendData;

    private Definition(String name, Operation prototype) {
      this.name = name;
      this.prototype = prototype;
    }

    /** Declares a required operand. */
    public Definition operand(String name) {
      return operand(name, Arity.SINGLE);
    }

    /** Declares an operand. */
    public Definition operand(String name, Arity arity) {
      operands.add(new Part(name, arity));
      return this;
    }

    /** Declares a required result. */
    public Definition result(String name) {
      return result(name, Arity.SINGLE);
    }

    /** Declares a result. */
    public Definition result(String name, Arity arity) {
      results.add(new Part(name, arity));
      return this;
    }

    /** Declares a region. */
    public Definition region(String name, Arity arity) {
      regions.add(new Part(name, arity));
      return this;
    }

    /** Declares a successor. */
    public Definition successor(String name, Arity arity, int operandGroup, int segmentsSlot) {
      successorParts.add(new Part(name, arity));
      successors.add(new Successor(name, arity, operandGroup, segmentsSlot));
      return this;
    }

    /** Declares a required attribute. */
    public Definition attribute(String name, AttrKind<?> kind) {
      attributes.add(new AttributeSlot<>(name, kind, AttributeSlot.Presence.REQUIRED, null));
      return this;
    }

    /** Declares an attribute that has a default. */
    public <T> Definition attribute(String name, AttrKind<T> kind, T defaultValue) {
      attributes.add(
          new AttributeSlot<>(name, kind, AttributeSlot.Presence.REQUIRED, defaultValue));
      return this;
    }

    /** Declares an optional attribute. */
    public Definition optionalAttribute(String name, AttrKind<?> kind) {
      attributes.add(new AttributeSlot<>(name, kind, AttributeSlot.Presence.OPTIONAL, null));
      return this;
    }

    /** Declares an attribute whose place an operand may take. */
    public Definition attributeOrValue(String name, AttrKind<?> kind) {
      attributes.add(new AttributeSlot<>(name, kind, AttributeSlot.Presence.OR_VALUE, null));
      hasAttributeOperands = true;
      return this;
    }

    /** Adds built-in traits. */
    public Definition traits(Trait... added) {
      for (Trait trait : added) {
        traits |= 1 << trait.ordinal();
      }
      return this;
    }

    /** Sets the traits that dialects declare. */
    public Definition dialectTraits(String... names) {
      dialectTraits = names.clone();
      return this;
    }

    /** Sets the constraints. */
    public Definition rules(OpRules rules) {
      this.rules = rules;
      return this;
    }

    /** Sets the custom syntax. */
    public Definition syntax(OpSyntax syntax) {
      this.syntax = syntax;
      return this;
    }

    /** Sets {@link OpKind#defaultDialect}. */
    public Definition defaultDialect(String dialect) {
      defaultDialect = dialect;
      return this;
    }

    /** Sets {@link OpKind#nameAttribute}. */
    public Definition nameAttribute(String attribute) {
      nameAttribute = attribute;
      return this;
    }

    /** Sets {@link OpKind#implicitTerminator}. */
    public Definition implicitTerminator(String op) {
      implicitTerminator = op;
      return this;
    }

    /** Sets {@link OpKind#backendData}. */
    public Definition backendData(Object data) {
      backendData = data;
      return this;
    }

    /** Returns the finished kind. */
    public OpKind build() {
      return new OpKind(this);
    }
  }
}
