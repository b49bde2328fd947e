package dev.opforge.spirv.type;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Limits;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.target.Availability;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Members of different types: {@code !spirv.struct<(f32 [0], i32 [4, NonWritable]), Block>}.
 *
 * <p>A <em>literal</em> struct is the same type as any other with its members and decorations,
 * which it sorts by number. An <em>identified</em> one, {@code !spirv.struct<Node, (...)>}, is told
 * apart by its identifier alone. It gets its body after it is declared, so it may point to itself.
 */
public final class StructType extends Type implements SpirvType {
  private static final Comparator<StructDecoration> BY_NUMBER =
      new Comparator<>() {
        @Override
        public int compare(StructDecoration left, StructDecoration right) {
          return Integer.compare(left.decoration().value(), right.decoration().value());
        }
      };

  private final @Nullable String identifier;
  private List<StructMember> members = List.of();
  private List<Type> memberTypes = List.of();
  private List<StructDecoration> decorations = List.of();
  private boolean declared;
  private boolean hasBody;

  /** A struct, and a number of levels of nesting by value. */
  private record Link(StructType struct, int levels) {}

  /** The structs whose nesting grows if this one's does, or null if it cannot. */
  private @Nullable List<Link> holders;

  private int nesting = 1;

  private StructType(@Nullable String identifier) {
    this.identifier = identifier;
    holders = identifier == null ? null : new ArrayList<>(0);
  }

  /** Returns the literal struct of some types, without offsets or decorations. */
  public static StructType get(Context context, List<? extends Type> memberTypes) {
    List<StructMember> members = new ArrayList<>(memberTypes.size());
    for (Type type : memberTypes) {
      members.add(new StructMember(type));
    }
    return get(context, members, List.of());
  }

  /** Returns a literal struct. */
  public static StructType get(
      Context context, List<StructMember> members, List<StructDecoration> decorations) {
    List<StructMember> ordered = new ArrayList<>(members.size());
    for (StructMember member : members) {
      ordered.add(
          member.decorations().size() < 2
              ? member
              : new StructMember(member.type(), member.offset(), sorted(member.decorations())));
    }
    StructType candidate = new StructType(null);
    candidate.define(context, ordered, sorted(decorations));
    return context.intern(candidate);
  }

  private static List<StructDecoration> sorted(List<StructDecoration> decorations) {
    List<StructDecoration> sorted = new ArrayList<>(decorations);
    sorted.sort(BY_NUMBER);
    return sorted;
  }

  /** Returns the struct with an identifier. If it is new, it awaits {@link #setBody}. */
  public static StructType declare(Context context, String identifier) {
    StructType struct = context.intern(new StructType(identifier));
    struct.declared = true;
    return struct;
  }

  /** Tells whether a context has a struct with an identifier. */
  public static boolean isDeclared(Context context, String identifier) {
    return context.intern(new StructType(identifier)).declared;
  }

  static boolean isComplete(Context context, String identifier) {
    return context.intern(new StructType(identifier)).hasBody;
  }

  /** Parses what follows the mnemonic. */
  public static StructType parse(TextParser parser) {
    return StructSyntax.parse(parser);
  }

  /**
   * Gives an identified struct its body, and returns the struct.
   *
   * @throws MalformedIrException if it has another body already, or would contain itself
   */
  public StructType setBody(
      Context context, List<StructMember> body, List<StructDecoration> ownDecorations) {
    if (!hasBody) {
      define(context, body, ownDecorations);
    } else if (!members.equals(body) || !decorations.equals(ownDecorations)) {
      throw new MalformedIrException(
          "the struct '" + identifier + "' has other members or decorations already");
    }
    return this;
  }

  private void define(
      Context context, List<StructMember> body, List<StructDecoration> ownDecorations) {
    Type[] types = new Type[body.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = body.get(i).type();
      if (!SpirvConstraints.isNonVoid(types[i]) || !types[i].belongsTo(context)) {
        throw new MalformedIrException("a struct cannot hold '" + types[i] + "'");
      }
    }
    // Several threads may make structs that hold the same unfinished one.
    synchronized (context) {
      nest(types);
    }
    members = List.copyOf(body);
    memberTypes = List.of(types);
    decorations = List.copyOf(ownDecorations);
    hasBody = true;
  }

  /**
   * Records how deep arrays and structs go by value, here and in the structs that hold this one.
   */
  private void nest(Type[] types) {
    int depth = 1;
    List<Link> unfinished = new ArrayList<>(0);
    for (Type type : types) {
      int distance = 1;
      Type inner = type;
      for (Type element = elementOf(inner); element != null; element = elementOf(inner)) {
        inner = element;
        distance++;
      }
      depth = Math.max(depth, distance + (inner instanceof StructType struct ? struct.nesting : 0));
      if (inner instanceof StructType struct && struct.holders != null) {
        unfinished.add(new Link(struct, distance));
      }
    }
    if (holders == null && unfinished.isEmpty() && depth <= Limits.TYPE_DEPTH) {
      // Nothing holds this struct yet, and its members are complete.
      nesting = depth;
      return;
    }
    Map<StructType, Integer> deepened = deepenedTo(depth);
    for (Link member : unfinished) {
      if (deepened.containsKey(member.struct)) {
        throw new MalformedIrException(
            "the struct '" + identifier + "' can refer to itself only through a pointer");
      }
    }
    for (Map.Entry<StructType, Integer> entry : deepened.entrySet()) {
      entry.getKey().nesting = entry.getValue();
    }
    holders = unfinished.isEmpty() ? null : holders == null ? new ArrayList<>(0) : holders;
    for (Link member : unfinished) {
      Objects.requireNonNull(member.struct.holders).add(new Link(this, member.levels));
    }
  }

  /** Returns the nestings that change if this struct gets a depth. */
  private Map<StructType, Integer> deepenedTo(int depth) {
    Map<StructType, Integer> deepened = new IdentityHashMap<>(2);
    Deque<Link> pending = new ArrayDeque<>(2);
    for (Link next = new Link(this, depth); next != null; next = pending.poll()) {
      if (next.levels > Limits.TYPE_DEPTH) {
        throw new MalformedIrException(
            "structs are nested deeper than the limit of " + Limits.TYPE_DEPTH);
      }
      if (next.levels > deepened.getOrDefault(next.struct, next.struct.nesting)) {
        deepened.put(next.struct, next.levels);
        for (Link holder : Objects.requireNonNullElse(next.struct.holders, List.<Link>of())) {
          pending.add(new Link(holder.struct, next.levels + holder.levels));
        }
      }
    }
    return deepened;
  }

  private static @Nullable Type elementOf(Type type) {
    return type instanceof ArrayType array
        ? array.elementType()
        : type instanceof RuntimeArrayType array ? array.elementType() : null;
  }

  /** Returns the identifier, or null for a literal struct. */
  public @Nullable String identifier() {
    return identifier;
  }

  /** Tells whether the members are known; until then the struct appears to have none. */
  public boolean hasBody() {
    return hasBody;
  }

  /** Returns the members. */
  public List<StructMember> members() {
    return members;
  }

  /** Returns the types of the members. */
  public List<Type> memberTypes() {
    return memberTypes;
  }

  /** Returns the decorations of the struct as a whole. */
  public List<StructDecoration> decorations() {
    return decorations;
  }

  /** Tells whether the struct as a whole has a decoration. */
  public boolean has(Decoration decoration) {
    for (StructDecoration each : decorations) {
      if (each.decoration().equals(decoration)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Object[] parameters() {
    return identifier != null
        ? new Object[] {identifier}
        : new Object[] {memberTypes, members, decorations, decorationValues()};
  }

  /** As parameters, these count toward the limits on depth and size. */
  private List<Attribute> decorationValues() {
    List<Attribute> values = new ArrayList<>(0);
    for (int i = -1; i < members.size(); i++) {
      List<StructDecoration> own = i < 0 ? decorations : members.get(i).decorations();
      for (int j = 0; j < own.size(); j++) {
        Attribute value = own.get(j).value();
        if (value != null && !(value instanceof IntegerAttr)) {
          values.add(value);
        }
      }
    }
    return values.isEmpty() ? List.of() : values;
  }

  @Override
  public Availability availability() {
    return Objects.requireNonNull(Opcode.availabilityOf(Opcode.OpTypeStruct));
  }

  @Override
  public void print(TextPrinter printer) {
    StructSyntax.print(printer, this);
  }
}
