package dev.opforge.spirv.binary.read;

import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.hook.Waivers;
import dev.opforge.spirv.op.EXTSpecConstantCompositeReplicateOp;
import dev.opforge.spirv.op.GlobalExtInstOp;
import dev.opforge.spirv.op.GlobalSpecConstantOperationOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.SpecConstantCompositeOp;
import dev.opforge.spirv.op.SpecConstantOp;
import dev.opforge.spirv.op.YieldOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.VoidType;
import java.util.ArrayList;
import java.util.List;

/** Reads the values of module level, which become symbols. */
final class GlobalReader {
  final TypeReader types;
  final ConstantReader constants;

  private final Cursor in;

  GlobalReader(Cursor in) {
    this.in = in;
    types = new TypeReader(in);
    constants = new ConstantReader(in);
  }

  /** Reads the current instruction if it declares a type or a value. */
  boolean read() {
    switch (in.opcode) {
      case Opcode.OpConstantTrue,
          Opcode.OpConstantFalse,
          Opcode.OpConstant,
          Opcode.OpConstantComposite,
          Opcode.OpConstantSampler,
          Opcode.OpConstantNull,
          Opcode.OpUndef,
          Opcode.OpConstantCompositeReplicateEXT ->
          constants.read();
      case Opcode.OpSpecConstantTrue,
          Opcode.OpSpecConstantFalse,
          Opcode.OpSpecConstant,
          Opcode.OpSpecConstantComposite,
          Opcode.OpSpecConstantCompositeReplicateEXT,
          Opcode.OpSpecConstantOp,
          Opcode.OpVariable,
          Opcode.OpUntypedVariableKHR,
          Opcode.OpExtInst,
          Opcode.OpExtInstWithForwardRefsKHR ->
          readSymbol();
      case Opcode.OpGraphConstantARM -> {
        Type type = in.type();
        Declaration declaration = in.defineGlobal();
        declaration.valueType = type;
        declaration.graphConstant = in.word();
      }
      default -> {
        return types.read();
      }
    }
    return true;
  }

  private void readSymbol() {
    Type type = in.type();
    Declaration declaration = in.defineGlobal();
    boolean isExtended =
        in.opcode == Opcode.OpExtInst || in.opcode == Opcode.OpExtInstWithForwardRefsKHR;
    if (isExtended) {
      // It may refer to itself.
      in.names.symbolOf(declaration);
    }
    OperationState state =
        switch (in.opcode) {
          case Opcode.OpVariable, Opcode.OpUntypedVariableKHR -> readVariable(type);
          case Opcode.OpSpecConstantComposite -> readComposite(type);
          case Opcode.OpSpecConstantCompositeReplicateEXT ->
              typed(EXTSpecConstantCompositeReplicateOp.KIND, type)
                  .set("constituent", AttrKinds.FLAT_SYMBOL_REF, definedSymbol());
          case Opcode.OpSpecConstantOp -> readOperation(type);
          case Opcode.OpExtInst, Opcode.OpExtInstWithForwardRefsKHR ->
              ExtInstReader.readGeneric(
                  in, typed(GlobalExtInstOp.KIND, type), ExtInstReader.readSet(in), in.word());
          default ->
              in.start(SpecConstantOp.KIND)
                  .setAttribute(
                      "default_value",
                      constants.readScalar(
                          type,
                          in.opcode == Opcode.OpSpecConstant,
                          in.opcode == Opcode.OpSpecConstantTrue));
        };
    declaration.valueType = type;
    declaration.isVariable = state.kind() == GlobalVariableOp.KIND;
    Waivers.addTo(in.symbols.declare(declaration, state));
  }

  private OperationState typed(OpKind kind, Type type) {
    return in.start(kind).set("type", AttrKinds.TYPE, type);
  }

  private String definedSymbol() {
    Declaration declaration = in.declaration();
    if (declaration.valueType == null) {
      throw in.misused(declaration, "a value of module level");
    }
    return in.symbols.symbolOf(declaration);
  }

  private OperationState readVariable(Type pointer) {
    OperationState state = typed(GlobalVariableOp.KIND, pointer);
    readVariableStart(in, pointer, state);
    StructType buffer = BinaryFormat.structLackingBlock(pointer);
    if (buffer != null) {
      types.keepExact(buffer);
    }
    return in.hasMore()
        ? state.set("initializer", AttrKinds.FLAT_SYMBOL_REF, definedSymbol())
        : state;
  }

  /** Reads a local or global variable up to its initializer, and returns its storage class. */
  static StorageClass readVariableStart(Cursor in, Type pointer, OperationState state) {
    StorageClass storageClass = in.enumWord(StorageClass.KIND);
    boolean typed = in.opcode == Opcode.OpVariable;
    if (!storageClass.equals(Pointers.storageClass(pointer))
        || typed != pointer instanceof PointerType) {
      throw in.error(
          "the result must be "
              + (typed ? "a typed " : "an untyped ")
              + storageClass
              + " pointer, but is '"
              + pointer
              + "'");
    }
    if (!typed && in.hasMore()) {
      state.set("data_type", AttrKinds.TYPE, in.type());
    }
    return storageClass;
  }

  private OperationState readComposite(Type type) {
    OperationState state = typed(SpecConstantCompositeOp.KIND, type);
    List<String> parts = new ArrayList<>();
    while (in.hasMoreContinuedBy(Opcode.OpSpecConstantCompositeContinuedINTEL)) {
      parts.add(definedSymbol());
    }
    return state.set("constituents", AttrKinds.SYMBOL_REF_ARRAY, parts);
  }

  private OperationState readOperation(Type type) {
    OperationState state = typed(GlobalSpecConstantOperationOp.KIND, type);
    int opcode = in.word();
    OpKind kind = in.ordinaryKind(opcode);
    if (kind == null || kind.results().size() != 1) {
      throw in.error(
          "the opcode "
              + Integer.toUnsignedString(opcode)
              + " cannot compute a specialization constant");
    }
    Block block = state.addRegion().addBlock();
    in.locals.startScope(block);
    OperationState computation = in.start(kind).addResultType(type);
    in.decode(computation);
    Builder builder = in.builder(block);
    YieldOp.create(builder, builder.create(computation).result());
    return state;
  }

  /** Reads an instruction of module level whose encoding is generated. */
  void readOrdinary(OpKind kind) {
    if (!kind.has(Trait.Symbol)) {
      in.readStatement(kind);
      return;
    }
    OperationState state = in.start(kind);
    Type type = kind.slotOf("type") < 0 ? null : in.type();
    Declaration declaration = in.defineGlobal();
    in.decode(state.set("type", AttrKinds.TYPE, type));
    declaration.valueType = type == null ? VoidType.get(in.context) : type;
    in.symbols.declare(declaration, state);
  }
}
