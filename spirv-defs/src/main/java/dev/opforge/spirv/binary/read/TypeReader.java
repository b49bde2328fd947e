package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.enums.Signedness;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.Dialect;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.FPEncoding;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.instruction.InstructionSet;
import dev.opforge.spirv.op.AnnotateTypeOp;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.CooperativeMatrixType;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructDecoration;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.TensorARMType;
import dev.opforge.spirv.type.UntypedPointerType;
import dev.opforge.spirv.type.VoidType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads types, and keeps their names in {@code spirv.mlir.annotate_type} ops. */
final class TypeReader {
  /** A nameless struct with more members than this gets an alias too. */
  private static final int SHORT_STRUCT = 8;

  private final Cursor in;
  private final TwinArrays twins;
  private final Set<Type> literalStructs = new HashSet<>();

  /** The offset of each pointer's declaration; filled when a forward pointer is met. */
  private final Map<Integer, Integer> pointerOffsets = new HashMap<>();

  private final BitSet announced = new BitSet();
  private final Map<Integer, StructType> earlyStructs = new HashMap<>();
  private final Set<Declaration> decorated = new LinkedHashSet<>();
  private final Map<Declaration, Map<String, Attribute>> annotations = new LinkedHashMap<>();
  private final Set<Type> exact = new HashSet<>();

  /** Whether a forward pointer is being read ahead of its turn. */
  private boolean resolving;

  TypeReader(Cursor in) {
    this.in = in;
    twins = new TwinArrays(in);
  }

  /** Reads the current instruction if it declares a type. */
  boolean read() {
    if (in.opcode == Opcode.OpTypeForwardPointer) {
      announce(in.ids.checked(in.word()));
      in.enumWord(StorageClass.KIND);
      return true;
    }
    InstructionSet owner = ownerOf(in.opcode);
    String name = Opcode.nameOf(in.opcode);
    if (owner == null
        && (name == null
            || !name.startsWith("OpType")
            || in.opcode == Opcode.OpTypeStructContinuedINTEL)) {
      return false;
    }
    Declaration declaration = in.defineGlobal();
    if (declaration.type != null) {
      in.skipRest();
    } else {
      define(declaration, owner);
    }
    return true;
  }

  private @Nullable InstructionSet ownerOf(int opcode) {
    for (Dialect dialect : in.context.dialects()) {
      if (dialect instanceof InstructionSet set && set.declaresType(opcode)) {
        return set;
      }
    }
    return null;
  }

  private void define(Declaration declaration, @Nullable InstructionSet owner) {
    List<Declaration> outer = in.parts;
    in.parts = declaration.parts = new ArrayList<>(2);
    if (in.opcode == Opcode.OpTypeStruct) {
      declaration.type = readStruct(declaration);
    } else {
      Annotations.Notes notes = in.annotations.takeWhole(declaration.id);
      if (!notes.decorations.isEmpty()) {
        decorated.add(declaration);
      }
      declaration.type =
          owner != null ? owner.decodeType(in.opcode, in) : readOther(declaration.id, notes);
      annotate(declaration, in.annotations.attributes(notes, AnnotateTypeOp.KIND), false);
    }
    in.parts = outer;
  }

  private void annotate(
      Declaration declaration, Map<String, Attribute> attributes, boolean evenIfEmpty) {
    if (evenIfEmpty || !attributes.isEmpty()) {
      annotations.put(declaration, attributes);
      declaration.used = true;
    }
  }

  private Type readOther(int id, Annotations.Notes notes) {
    Context context = in.context;
    return switch (in.opcode) {
      case Opcode.OpTypeBool -> IntegerType.I1;
      case Opcode.OpTypeInt -> readInteger(in.word(), in.flag());
      case Opcode.OpTypeFloat -> readFloat();
      case Opcode.OpTypeVector -> readVector(in.type(), in.word());
      case Opcode.OpTypeMatrix -> readMatrix(in.type(), in.word());
      case Opcode.OpTypeArray ->
          twins.separate(
              id,
              ArrayType.get(
                  context, in.type(), in.constant(), takeStride(notes), takeStrideId(notes), 0));
      case Opcode.OpTypeRuntimeArray ->
          RuntimeArrayType.get(context, in.type(), takeStride(notes), takeStrideId(notes));
      case Opcode.OpTypePointer -> readPointer(in.enumWord(StorageClass.KIND), takeStride(notes));
      case Opcode.OpTypeUntypedPointerKHR ->
          UntypedPointerType.get(context, in.enumWord(StorageClass.KIND), takeStride(notes));
      case Opcode.OpTypeFunction -> readFunction(in.type());
      case Opcode.OpTypeGraphARM -> readGraph(in.word(), readTypes());
      case Opcode.OpTypeCooperativeMatrixKHR -> readCooperativeMatrix(in.type(), in.constant());
      case Opcode.OpTypeTensorARM ->
          TensorARMType.get(
              context,
              in.type(),
              in.hasMore() ? in.constant() : null,
              in.hasMore() ? readShape() : null);
      default -> throw in.error("this type cannot stand here");
    };
  }

  private static int takeStride(Annotations.Notes notes) {
    for (StructDecoration each : notes.decorations) {
      if (each.decoration().equals(Decoration.ArrayStride)
          && each.value() instanceof IntegerAttr stride
          && stride.value() != 0) {
        notes.decorations.removeAll(List.of(each));
        return (int) stride.value();
      }
    }
    return 0;
  }

  private static @Nullable Attribute takeStrideId(Annotations.Notes notes) {
    for (StructDecoration each : notes.decorations) {
      if (each.decoration().equals(Decoration.ArrayStrideIdEXT)) {
        notes.decorations.removeAll(List.of(each));
        return each.value();
      }
    }
    return null;
  }

  private static Type readInteger(int width, boolean signed) {
    return IntegerType.get(
        width, signed ? Signedness.Signed : width == 1 ? Signedness.Unsigned : Signedness.Signless);
  }

  private Type readFloat() {
    int width = in.word();
    FPEncoding encoding = in.hasMore() ? in.enumWord(FPEncoding.KIND) : null;
    FloatType type = BinaryFormat.floatOf(width, encoding);
    if (type == null) {
      throw in.error(
          "there is no float of "
              + Integer.toUnsignedString(width)
              + " bits"
              + (encoding == null ? "" : " in the encoding " + encoding));
    }
    return type;
  }

  private Type readVector(Type element, int length) {
    VectorType vector = VectorType.get(in.context, length, element);
    if (!SpirvConstraints.isSpirvType(vector)) {
      throw in.error("SPIR-V has no '" + vector + "'");
    }
    return vector;
  }

  private Type readMatrix(Type column, int count) {
    return MatrixType.get(in.context, count, column);
  }

  private Type readPointer(StorageClass storageClass, int stride) {
    Declaration pointee = in.ids.declaration(in.peek());
    if (pointee.type != null || !resolving) {
      return PointerType.get(in.context, in.type(), storageClass, stride);
    }
    in.declaration();
    StructType struct = earlyStructs.get(pointee.id);
    if (struct == null) {
      struct = StructType.declare(in.context, in.names.newStructIdentifier(pointee.id));
      earlyStructs.put(pointee.id, struct);
    }
    return PointerType.get(in.context, struct, storageClass, stride);
  }

  private Type readFunction(Type result) {
    return FunctionType.get(
        in.context, readTypes(), result instanceof VoidType ? List.of() : List.of(result));
  }

  private Type readGraph(int inputs, List<Type> types) {
    if (inputs < 0 || inputs > types.size()) {
      throw in.error("a graph cannot have more inputs than types");
    }
    return FunctionType.get(
        in.context, types.subList(0, inputs), types.subList(inputs, types.size()));
  }

  private Type readCooperativeMatrix(Type element, Attribute scope) {
    return CooperativeMatrixType.get(
        in.context, element, in.constant(), in.constant(), scope, in.constant());
  }

  private Attribute readShape() {
    Declaration shape = in.ids.declaration(in.peek());
    if (shape.constant instanceof ArrayAttr sizes && !shape.replicated) {
      in.declaration();
      return sizes;
    }
    return in.constant();
  }

  private List<Type> readTypes() {
    List<Type> types = new ArrayList<>();
    while ((in.opcode == Opcode.OpTypeStruct || in.opcode == Opcode.OpTypeStructContinuedINTEL)
        ? in.hasMoreContinuedBy(Opcode.OpTypeStructContinuedINTEL)
        : in.hasMore()) {
      types.add(in.type());
    }
    return types;
  }

  private Type readStruct(Declaration declaration) {
    List<Type> types = readTypes();
    Map<Integer, Annotations.Notes> notes = in.annotations.take(declaration.id);
    Annotations.Notes none = new Annotations.Notes();
    List<StructMember> members = new ArrayList<>();
    List<Attribute> memberNames = new ArrayList<>();
    for (Type type : types) {
      Annotations.Notes own = notes.getOrDefault(members.size(), none);
      members.add(StructMember.decorated(type, own.decorations));
      memberNames.add(own.names.isEmpty() ? UnitAttr.UNIT : DebugNames.of(in.context, own.names));
    }
    for (int member : notes.keySet()) {
      if (member >= types.size()) {
        throw in.error("the struct has no member " + member + " to name or decorate");
      }
      decorated.add(declaration);
    }
    Annotations.Notes whole = notes.getOrDefault(Annotations.WHOLE, none);
    Map<String, Attribute> names = new HashMap<>();
    if (!whole.names.isEmpty()) {
      names.put(DebugNames.ATTRIBUTE, DebugNames.of(in.context, whole.names));
    }
    if (Collections.frequency(memberNames, UnitAttr.UNIT) < types.size()) {
      names.put("member_names", ArrayAttr.get(in.context, memberNames));
    }
    StructType early = earlyStructs.remove(declaration.id);
    annotate(declaration, names, early != null || types.size() > SHORT_STRUCT);
    if (early == null && names.isEmpty()) {
      StructType literal = StructType.get(in.context, members, whole.decorations);
      if (literalStructs.add(literal)) {
        return literal;
      }
    }
    StructType struct =
        early != null
            ? early
            : StructType.declare(in.context, in.names.newStructIdentifier(declaration.id));
    return struct.setBody(in.context, members, whole.decorations);
  }

  private void announce(int pointer) {
    if (announced.isEmpty()) {
      int start = in.start;
      int position = in.position();
      while (in.next() && in.opcode != Opcode.OpFunction) {
        if (in.opcode == Opcode.OpTypePointer || in.opcode == Opcode.OpTypeUntypedPointerKHR) {
          pointerOffsets.putIfAbsent(in.word(), in.start);
        }
      }
      in.resume(start, position);
    }
    announced.set(pointer);
  }

  /** Reads ahead for a pointer that was announced, or returns null if it was not. */
  @Nullable Type resolveForwardPointer(Declaration declaration) {
    Integer offset =
        announced.get(declaration.id) && declaration.location == null && !resolving
            ? pointerOffsets.get(declaration.id)
            : null;
    if (offset == null) {
      return null;
    }
    int start = in.start;
    int position = in.position();
    in.resume(offset, offset + 2);
    resolving = true;
    define(declaration, null);
    resolving = false;
    in.expectEnd();
    in.resume(start, position);
    return declaration.type;
  }

  /** Has a struct written without the {@code Block} that a buffer's normally gets. */
  void keepExact(Type struct) {
    exact.add(struct);
  }

  /** Returns the ops that keep names, decorations, and decorated types that nothing uses. */
  List<Operation> finish() {
    if (!earlyStructs.isEmpty()) {
      int pointee = Collections.min(earlyStructs.keySet());
      throw new DiagnosticException(
          in.location(""), "a forward pointer leads to %" + pointee + ", which is no struct");
    }
    markUsed(in.ids.declarations());
    List<Declaration> unused = new ArrayList<>(decorated);
    Collections.reverse(unused);
    for (Declaration declaration : unused) {
      if (!declaration.used) {
        annotate(declaration, new HashMap<>(), true);
        markUsed(List.of(declaration));
      }
    }
    for (Declaration declaration :
        exact.isEmpty() ? List.<Declaration>of() : in.ids.declarations()) {
      if (exact.contains(declaration.type)) {
        annotations.putIfAbsent(declaration, new HashMap<>());
        Objects.requireNonNull(annotations.get(declaration)).put("exact", UnitAttr.UNIT);
      }
    }
    return createOps();
  }

  private List<Operation> createOps() {
    List<Operation> ops = new ArrayList<>();
    Set<List<Object>> distinct = new HashSet<>();
    for (Map.Entry<Declaration, Map<String, Attribute>> entry : annotations.entrySet()) {
      Type type = Objects.requireNonNull(entry.getKey().type);
      DictionaryAttr attributes = DictionaryAttr.get(in.context, entry.getValue());
      if (distinct.add(List.of(type, attributes))) {
        OperationState state =
            new OperationState(
                in.context,
                AnnotateTypeOp.KIND,
                Objects.requireNonNullElse(entry.getKey().location, Location.UNKNOWN));
        ops.add(
            Operation.create(state.set("type", AttrKinds.TYPE, type).addAttributes(attributes)));
      }
    }
    return ops;
  }

  private static void markUsed(List<Declaration> roots) {
    Deque<Declaration> work = new ArrayDeque<>(roots);
    for (Declaration next = work.poll(); next != null; next = work.poll()) {
      for (int i = 0; next.used && i < next.parts.size(); i++) {
        Declaration part = next.parts.get(i);
        if (!part.used) {
          part.used = true;
          work.add(part);
        }
      }
    }
  }
}
