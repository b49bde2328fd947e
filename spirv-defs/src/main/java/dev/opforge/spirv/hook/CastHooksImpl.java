package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.instruction.InstructionReader;
import dev.opforge.spirv.instruction.InstructionWriter;
import dev.opforge.spirv.op.BitcastOp;
import dev.opforge.spirv.op.ConvertPtrToUOp;
import dev.opforge.spirv.op.ConvertUToPtrOp;
import dev.opforge.spirv.op.EXTBitcastExtractOp;
import dev.opforge.spirv.op.GenericCastToPtrExplicitOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.UntypedPointerType;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.Out;
import dev.opforge.verify.Checks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of conversions between numbers and pointers. */
final class CastHooksImpl implements CastHooks {
  @Override
  public boolean hasFloat32Components(Type type) {
    return Components.vectorElement(type) == FloatType.F32;
  }

  @Override
  public boolean isGenericPointer(Type type) {
    return Pointers.storageClass(type) == StorageClass.Generic;
  }

  @Override
  public boolean isSpecificPointer(Type type) {
    StorageClass storage = Pointers.storageClass(type);
    return storage == StorageClass.Workgroup
        || storage == StorageClass.CrossWorkgroup
        || storage == StorageClass.Function
        || storage == StorageClass.CodeSectionINTEL;
  }

  @Override
  public boolean otherWidth(Type variable, Type actual) {
    return Components.width(variable) != Components.width(actual);
  }

  @Override
  public boolean otherElement(Type variable, Type actual) {
    return Components.element(variable) != Components.element(actual);
  }

  @Override
  public boolean samePointee(Type variable, Type actual) {
    return (variable instanceof PointerType from && actual instanceof PointerType to)
        ? from.pointee() == to.pointee()
        : variable instanceof UntypedPointerType && actual instanceof UntypedPointerType;
  }

  @Override
  public @Nullable Diagnostic verifyBitcast(BitcastOp op, SymbolTables symbols) {
    Type from = op.operand().type();
    Type to = op.result().type();
    if (SpirvConstraints.isAnyPointer(from) || SpirvConstraints.isAnyPointer(to)) {
      if (!canHoldAddress(from) || !canHoldAddress(to)) {
        return op.error(
            "converts a pointer only to or from a pointer, an integer or a vector of 32-bit integers");
      }
      Diagnostic error = verifyPhysical(op, from);
      return error != null ? error : verifyPhysical(op, to);
    }
    return sameBitCount(from, to)
        ? null
        : Checks.unrelatedType(op, "result", "as many bits as the operand", from, to);
  }

  private static boolean canHoldAddress(Type type) {
    return SpirvConstraints.isAnyPointer(type)
        || SpirvConstraints.isInteger(type)
        || SpirvConstraints.isInteger32Components(type);
  }

  private static boolean sameBitCount(Type from, Type to) {
    if (Components.isCooperativeMatrix(from) || Components.isCooperativeMatrix(to)) {
      return Components.sameShape(from, to) && Components.width(from) == Components.width(to);
    }
    long fromCount = Components.count(from);
    long toCount = Components.count(to);
    return fromCount == Components.UNKNOWN
        || toCount == Components.UNKNOWN
        || fromCount * Components.width(from) == toCount * Components.width(to);
  }

  // The specification forbids a cast to the same type, but validators accept it and compilers emit
  // it. So the short syntax refuses it as a slip, and the generic form carries it.

  @Override
  public void parseOtherType(OpParser parser, Type operand, Out<Type> result) {
    int start = parser.position();
    result.set(parser.parseType());
    if (result.get() == operand) {
      throw parser.errorAt(start, "'spirv.Bitcast' must change the type");
    }
  }

  @Override
  public void printOtherType(OpPrinter printer, Type operand, Type result) {
    printer.printType(result);
  }

  @Override
  public boolean changesType(BitcastOp op) {
    return op.operand().type() != op.result().type();
  }

  @Override
  public @Nullable Diagnostic verifyBitcastExtract(EXTBitcastExtractOp op, SymbolTables symbols) {
    Type base = op.base().type();
    Type result = op.result().type();
    return Components.width(result) < Components.width(base)
        ? null
        : Checks.unrelatedType(op, "result", "narrower components than the base", base, result);
  }

  @Override
  public @Nullable Diagnostic verifyPointerToAddress(ConvertPtrToUOp op, SymbolTables symbols) {
    return verifyPhysical(op, op.pointer().type());
  }

  @Override
  public @Nullable Diagnostic verifyAddressToPointer(ConvertUToPtrOp op, SymbolTables symbols) {
    return verifyPhysical(op, op.result().type());
  }

  // As with a cast to the same type, the specification forbids a signed address and validators do
  // not.
  @Override
  public void parseUnsignedType(OpParser parser, Out<Type> address) {
    int start = parser.position();
    address.set(parser.parseType());
    if (isSigned(address.get())) {
      throw parser.errorAt(start, "an address cannot be signed");
    }
  }

  @Override
  public void printUnsignedType(OpPrinter printer, Type address) {
    printer.printType(address);
  }

  @Override
  public boolean hasUnsignedAddress(ConvertUToPtrOp op) {
    return !isSigned(op.operand().type());
  }

  private static boolean isSigned(Type type) {
    return Components.element(type) instanceof IntegerType integer && integer.isSigned();
  }

  /** Checks that a type is no logical pointer, which has no address. */
  private static @Nullable Diagnostic verifyPhysical(Operation op, Type type) {
    StorageClass storage = Pointers.storageClass(Components.element(type));
    SpirvModuleOp module = op.enclosing(SpirvModuleOp.class);
    if (storage == null || module == null) {
      return null;
    }
    if (module.addressingModel() == AddressingModel.Logical) {
      return op.error("needs physical pointers, but the module's addressing model is Logical");
    }
    return module.addressingModel() == AddressingModel.PhysicalStorageBuffer64
            && storage != StorageClass.PhysicalStorageBuffer
        ? Checks.wrongType(op, "the pointer", "one to PhysicalStorageBuffer storage", type)
        : null;
  }

  @Override
  public void encodeExplicitCast(InstructionWriter out, GenericCastToPtrExplicitOp op) {
    out.value(op.pointer());
    out.word(Objects.requireNonNull(Pointers.storageClass(op.result().type())).value());
  }

  @Override
  public void decodeExplicitCast(InstructionReader in, OperationState state) {
    state.addOperand(in.value());
    StorageClass storage = Pointers.storageClass(state.resultType(0));
    if (storage == null || storage.value() != in.word()) {
      throw in.error("the result must be a pointer to the storage class that the cast names");
    }
  }
}
