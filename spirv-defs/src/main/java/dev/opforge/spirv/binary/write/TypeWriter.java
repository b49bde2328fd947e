package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.FPEncoding;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.instruction.EncodedType;
import dev.opforge.spirv.op.ARMGraphOp;
import dev.opforge.spirv.op.AnnotateTypeOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.CooperativeMatrixType;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.TensorARMType;
import dev.opforge.spirv.type.UntypedPointerType;
import dev.opforge.spirv.type.VoidType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares each type when it is first needed. */
final class TypeWriter {
  private static final int IN_PROGRESS = -1;

  private final Assembler out;
  private final Map<Type, Integer> ids = new HashMap<>();
  private final Map<Type, DictionaryAttr> annotated = new HashMap<>();
  private final Set<Type> graphs = new HashSet<>();

  /** The structs that get the decoration {@code Block}, and those with one of them inside. */
  private final Set<Type> blocks = new HashSet<>();

  private final Set<Type> aroundBlocks = new HashSet<>();
  private final Deque<PointerType> announced = new ArrayDeque<>();
  private int openStructs;
  private boolean completing;

  TypeWriter(Assembler out) {
    this.out = out;
  }

  /** Looks ahead for what must be known when a struct is declared. */
  void survey(Block body) {
    Set<Type> exact = new HashSet<>();
    for (Operation op = body.first(); op != null; op = op.next()) {
      if (op instanceof AnnotateTypeOp annotation) {
        annotated.putIfAbsent(annotation.type(), op.extraAttributes());
        if (annotation.exact()) {
          exact.add(annotation.type());
        }
      } else if (op instanceof GlobalVariableOp variable) {
        StructType buffer = BinaryFormat.structLackingBlock(variable.type());
        if (buffer != null) {
          blocks.add(buffer);
        }
      } else if (op instanceof ARMGraphOp graph) {
        graphs.add(graph.functionType());
      }
    }
    blocks.removeAll(exact);
  }

  int idOf(Type type) {
    Integer known = ids.get(type);
    if (known != null && known != IN_PROGRESS) {
      return known;
    }
    if (known != null) {
      throw out.error(
          "uses '" + type + "', which contains itself other than through a physical pointer to it");
    }
    out.descend();
    out.annotations.declareParameters(annotated.getOrDefault(type, DictionaryAttr.EMPTY));
    int id =
        type instanceof PointerType pointer
            ? declarePointer(pointer)
            : type instanceof StructType struct ? declareStruct(struct) : declare(type);
    ids.put(type, id);
    out.ascend();
    if (openStructs == 0 && !completing) {
      completeAnnounced();
    }
    return id;
  }

  /** Returns the id of a type that is to be named or decorated. */
  int idOfAnnotated(Type type) {
    return graphs.contains(type) ? idOfGraph((FunctionType) type) : idOf(type);
  }

  /** Returns the type that a function with some results returns. */
  int idOfResult(List<Type> results) {
    if (results.size() > 1) {
      throw out.error("uses a function type with more than one result");
    }
    return idOf(results.isEmpty() ? VoidType.get(out.context) : results.get(0));
  }

  private int begin(int opcode) {
    int mark = out.begin(opcode);
    out.word(0);
    return mark;
  }

  /** Types that differ only in the text, like i32 and ui32, get one id. */
  private int end(int mark, int stride) {
    int next = out.nextId();
    int id = out.endDeclaration(mark, 1, true, stride);
    if (id == next) {
      decorateStride(id, stride);
    }
    return id;
  }

  private void decorateStride(int id, int stride) {
    if (stride != 0) {
      out.emit(
          out.section(Section.DECORATIONS),
          Opcode.OpDecorate,
          id,
          Decoration.ArrayStride.value(),
          stride);
    }
  }

  private int declare(Type type) {
    int mark;
    int stride = 0;
    Attribute strideId = null;
    boolean distinct = false;
    if (type instanceof EncodedType encoded) {
      mark = begin(encoded.instruction().opcode());
      encoded.encode(out);
    } else if (type instanceof ArrayType array) {
      mark = begin(Opcode.OpTypeArray);
      out.type(array.elementType());
      out.constant(array.length());
      stride = array.stride();
      strideId = array.strideId();
      distinct = array.distinct() != 0;
    } else if (type instanceof RuntimeArrayType array) {
      mark = begin(Opcode.OpTypeRuntimeArray);
      out.type(array.elementType());
      stride = array.stride();
      strideId = array.strideId();
    } else if (type instanceof UntypedPointerType pointer) {
      mark = begin(Opcode.OpTypeUntypedPointerKHR);
      out.enumWord(pointer.storageClass());
      stride = pointer.stride();
    } else if (type instanceof FunctionType function) {
      mark = begin(Opcode.OpTypeFunction);
      out.word(idOfResult(function.results()));
      writeAll(function.inputs());
    } else {
      mark = ScalarAttr.isScalar(type) ? beginScalar(type) : beginShaped(type);
    }
    return strideId == null && !distinct ? end(mark, stride) : endUnshared(mark, stride, strideId);
  }

  private int endUnshared(int mark, int stride, @Nullable Attribute strideId) {
    if (strideId != null) {
      out.constants.idOf(strideId);
    }
    int id = out.endDeclaration(mark, 1, false, 0);
    decorateStride(id, stride);
    if (strideId != null) {
      out.annotations.decorate(id, Decoration.ArrayStrideIdEXT, strideId);
    }
    return id;
  }

  /** Returns the type of a graph, which the IR spells like a function's. */
  int idOfGraph(FunctionType graph) {
    int mark = begin(Opcode.OpTypeGraphARM);
    out.word(graph.inputs().size());
    writeAll(graph.inputs());
    writeAll(graph.results());
    return end(mark, 0);
  }

  private void writeAll(List<Type> types) {
    for (Type type : types) {
      out.type(type);
    }
  }

  private int beginScalar(Type type) {
    if (type == IntegerType.I1) {
      return begin(Opcode.OpTypeBool);
    }
    if (type instanceof IntegerType integer) {
      if (integer.isSigned() && out.checked && out.environment.allows(Capability.Kernel)) {
        throw out.error(
            "uses '"
                + type
                + "', but integers have no sign in a module with the capability Kernel");
      }
      int mark = begin(Opcode.OpTypeInt);
      out.word(integer.width());
      out.flag(integer.isSigned());
      return mark;
    }
    if (!(type instanceof FloatType format)) {
      throw unknown(type);
    }
    int mark = begin(Opcode.OpTypeFloat);
    out.word(format.width());
    FPEncoding encoding = BinaryFormat.encodingOf(format);
    if (encoding != null) {
      out.enumWord(encoding);
    }
    return mark;
  }

  private int beginShaped(Type type) {
    int mark;
    if (type instanceof VectorType vector && SpirvConstraints.isSpirvType(type)) {
      mark = begin(Opcode.OpTypeVector);
      out.type(vector.elementType());
      out.word(vector.length());
    } else if (type instanceof MatrixType matrix) {
      mark = begin(Opcode.OpTypeMatrix);
      out.type(matrix.columnType());
      out.word(matrix.columnCount());
    } else if (type instanceof CooperativeMatrixType matrix) {
      mark = begin(Opcode.OpTypeCooperativeMatrixKHR);
      out.type(matrix.elementType());
      out.constants(
          ArrayAttr.get(
              out.context, List.of(matrix.scope(), matrix.rows(), matrix.columns(), matrix.use())));
    } else if (type instanceof TensorARMType tensor) {
      mark = begin(Opcode.OpTypeTensorARM);
      writeTensor(tensor);
    } else {
      throw unknown(type);
    }
    return mark;
  }

  private void writeTensor(TensorARMType tensor) {
    out.type(tensor.elementType());
    Attribute rank = tensor.rankOperand();
    Attribute shape = tensor.shapeOperand();
    if (rank != null) {
      out.constant(rank);
    }
    if (rank != null && shape instanceof ArrayAttr sizes) {
      Type size =
          !sizes.elements().isEmpty() && sizes.elements().get(0) instanceof TypedAttr first
              ? first.type()
              : IntegerType.I32;
      out.word(out.constants.idOf(sizes, ArrayType.get(out.context, size, rank), true));
    } else if (shape != null) {
      out.constant(shape);
    }
  }

  private DiagnosticException unknown(Type type) {
    return out.error("uses the type '" + type + "', which SPIR-V does not have");
  }

  private int declarePointer(PointerType pointer) {
    if (openStructs > 0 && needsAnnouncing(pointer)) {
      int id = out.newId();
      out.emit(
          out.section(Section.GLOBALS),
          Opcode.OpTypeForwardPointer,
          id,
          pointer.storageClass().value());
      announced.add(pointer);
      return id;
    }
    int pointee = idOf(pointer.pointee());
    Integer declaredMeanwhile = ids.get(pointer);
    if (declaredMeanwhile != null) {
      completeAnnounced();
      return declaredMeanwhile;
    }
    int mark = begin(Opcode.OpTypePointer);
    out.enumWord(pointer.storageClass());
    out.word(pointee);
    return end(mark, pointer.stride());
  }

  /** Tells whether a pointer inside a struct may lead back to it, and can be declared ahead. */
  private boolean needsAnnouncing(PointerType pointer) {
    if (!(pointer.pointee() instanceof StructType struct)
        || struct.identifier() == null
        || ids.getOrDefault(struct, IN_PROGRESS) != IN_PROGRESS) {
      return false;
    }
    return pointer.storageClass().equals(StorageClass.PhysicalStorageBuffer)
        || out.module.addressingModel().equals(AddressingModel.Physical32)
        || out.module.addressingModel().equals(AddressingModel.Physical64)
        || out.environment.allows(Capability.Addresses)
        || (ids.containsKey(struct)
            && out.environment.allows(Capability.PhysicalStorageBufferAddresses));
  }

  private void completeAnnounced() {
    if (completing || openStructs > 0) {
      return;
    }
    completing = true;
    for (PointerType pointer = announced.poll(); pointer != null; pointer = announced.poll()) {
      int id = Objects.requireNonNull(ids.get(pointer));
      out.emit(
          out.section(Section.GLOBALS),
          Opcode.OpTypePointer,
          id,
          pointer.storageClass().value(),
          idOf(pointer.pointee()));
      decorateStride(id, pointer.stride());
    }
    completing = false;
  }

  private void addBlock(int id, StructType struct) {
    for (Type member : struct.memberTypes()) {
      if (blocks.contains(member) || aroundBlocks.contains(member)) {
        aroundBlocks.add(struct);
      }
    }
    if (out.checked
        && aroundBlocks.contains(struct)
        && (blocks.contains(struct) || struct.has(Decoration.Block))) {
      throw out.error(
          "uses the buffer '"
              + struct
              + "', which has another buffer's struct inside; give one of those an identifier");
    }
    if (blocks.contains(struct)) {
      out.emit(out.section(Section.DECORATIONS), Opcode.OpDecorate, id, Decoration.Block.value());
    }
  }

  private int declareStruct(StructType struct) {
    if (!struct.hasBody()) {
      throw out.error("uses '" + struct + "', whose members were never given");
    }
    ids.put(struct, IN_PROGRESS);
    out.annotations.declareParameters(struct);
    openStructs++;
    int mark = begin(Opcode.OpTypeStruct);
    writeAll(struct.memberTypes());
    int id = out.endDeclaration(mark, 1, false, 0);
    openStructs--;
    ids.put(struct, id);
    out.annotations.decorate(id, struct);
    if (!blocks.isEmpty()) {
      addBlock(id, struct);
    }
    String identifier = struct.identifier();
    if (identifier != null && !annotated.containsKey(struct)) {
      out.annotations.nameAfter(id, identifier);
    }
    return id;
  }
}
