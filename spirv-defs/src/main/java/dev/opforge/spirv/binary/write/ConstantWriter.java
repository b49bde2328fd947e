package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.spirv.attr.NullAttr;
import dev.opforge.spirv.attr.SamplerAttr;
import dev.opforge.spirv.attr.UndefAttr;
import dev.opforge.spirv.hook.ConstantValues;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.CooperativeMatrixType;
import dev.opforge.spirv.type.TensorARMType;
import dev.opforge.text.TextPrinter;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Declares each constant when it is first needed. */
final class ConstantWriter {
  private final Assembler out;
  private final Map<Attribute, Integer> ids = new HashMap<>();
  private final BitSet specializable = new BitSet();

  ConstantWriter(Assembler out) {
    this.out = out;
  }

  /** Notes that specialization may change a value, and so any composite that has it. */
  void markSpecializable(int id) {
    specializable.set(id);
  }

  /** Returns the id of whatever an attribute stands for by itself. */
  int idOf(Attribute attribute) {
    if (attribute instanceof TypedAttr typed) {
      return idOf(typed, typed.type(), true);
    }
    if (attribute instanceof SymbolRefAttr symbol) {
      return out.symbols.idOf(symbol.name());
    }
    if (attribute instanceof EnumAttr value) {
      return idOf(IntegerAttr.get(out.context, IntegerType.I32, value.value()));
    }
    if (attribute instanceof StringAttr text) {
      return out.idOfString(text.value());
    }
    if (attribute instanceof TypeAttr type) {
      return out.types.idOf(type.value());
    }
    throw out.error("needs a typed constant or a symbol, not " + TextPrinter.spell(attribute));
  }

  /** Returns the id of a constant. One that is to be named or decorated is not shared. */
  int idOf(Attribute value, Type type, boolean shared) {
    boolean remembered = shared && value instanceof TypedAttr typed && typed.type() == type;
    Integer id = remembered ? ids.get(value) : null;
    if (id == null) {
      id = declare(value, type, shared);
      if (remembered) {
        ids.put(value, id);
      }
    }
    return id;
  }

  private int declare(Attribute value, Type type, boolean shared) {
    if (value instanceof SymbolRefAttr symbol) {
      return out.symbols.idOf(symbol.name());
    }
    if (value instanceof ElementsAttr elements) {
      return declareElements(elements, 0, elements.type().elementCount(), type, shared);
    }
    if (value instanceof ArrayAttr list) {
      int[] parts = new int[list.elements().size()];
      for (int i = 0; i < parts.length; i++) {
        parts[i] = idOf(list.elements().get(i), partType(type, i), true);
      }
      return declareComposite(type, parts, shared);
    }
    int mark;
    if (value instanceof ScalarAttr scalar) {
      mark =
          beginScalar(scalar, 0, Opcode.OpConstantTrue, Opcode.OpConstantFalse, Opcode.OpConstant);
    } else if (value instanceof SamplerAttr sampler) {
      mark = begin(Opcode.OpConstantSampler, type, 0);
      out.enumWord(sampler.addressingMode());
      out.flag(sampler.normalized());
      out.enumWord(sampler.filterMode());
    } else if (value instanceof NullAttr || value instanceof UndefAttr) {
      mark = begin(value instanceof NullAttr ? Opcode.OpConstantNull : Opcode.OpUndef, type, 0);
    } else {
      throw out.error(
          "has " + TextPrinter.spell(value) + ", which is no constant of '" + type + "'");
    }
    return out.endDeclaration(mark, 2, shared, 0);
  }

  int begin(int opcode, Type type, int id) {
    int mark = out.begin(opcode);
    out.type(type);
    out.word(id);
    return mark;
  }

  int beginScalar(ScalarAttr value, int id, int ifTrue, int ifFalse, int ifNumber) {
    if (value.type() == IntegerType.I1) {
      return begin(value.bits() != 0 ? ifTrue : ifFalse, value.type(), id);
    }
    int mark = begin(ifNumber, value.type(), id);
    out.number(value.type(), value.bits());
    return mark;
  }

  private Type partType(Type composite, int index) {
    Type part = ConstantValues.constituentType(out.context, composite, index);
    if (part == null) {
      throw out.error("has a constant with too many parts for '" + composite + "'");
    }
    return part;
  }

  /** Declares the composite that some of the elements, in row-major order, make up. */
  private int declareElements(
      ElementsAttr elements, long first, long count, Type type, boolean shared) {
    if (ScalarAttr.isScalar(type)) {
      return idOf(elements.element(out.context, (int) first));
    }
    if (type instanceof CooperativeMatrixType && !elements.isSplat()) {
      throw out.error("has a cooperative matrix whose components differ");
    }
    long length = ConstantValues.constituentCount(type);
    if (length <= 0) {
      throw out.error("has elements for '" + type + "', whose size is not fixed");
    }
    out.checkLength(Opcode.OpConstantComposite, length + 3);
    int[] parts = new int[(int) length];
    for (int i = 0; i < parts.length; i++) {
      parts[i] =
          i > 0 && elements.isSplat()
              ? parts[0]
              : declareElements(
                  elements, first + i * (count / length), count / length, partType(type, i), true);
    }
    return declareComposite(type, parts, shared);
  }

  private int declareComposite(Type type, int[] parts, boolean shared) {
    return declareComposite(
        type, parts, shared, Opcode.OpConstantComposite, Opcode.OpSpecConstantComposite);
  }

  private int declareComposite(
      Type type, int[] parts, boolean shared, int ifFixed, int ifSpecializable) {
    boolean varies = false;
    for (int part : parts) {
      varies |= specializable.get(part);
    }
    int mark = begin(varies ? ifSpecializable : ifFixed, type, 0);
    for (int part : parts) {
      out.word(part);
    }
    int id = out.endDeclaration(mark, 2, shared, 0);
    specializable.set(id, varies);
    return id;
  }

  /** Returns the id of a composite whose parts, or their parts in turn, are all one value. */
  int idOfReplicated(Attribute value, Type type, boolean shared) {
    // A tensor of any rank repeats a scalar.
    Type part = type instanceof TensorARMType tensor ? tensor.elementType() : partType(type, 0);
    boolean direct = ConstantValues.misfit(value, part, out.current, out.symbols.tables) == null;
    int[] parts = {direct ? idOf(value, part, true) : idOfReplicated(value, part, true)};
    return declareComposite(
        type,
        parts,
        shared,
        Opcode.OpConstantCompositeReplicateEXT,
        Opcode.OpSpecConstantCompositeReplicateEXT);
  }

  /** Declares the specialization constant that an op computes. */
  int declareOperation(Operation computation) {
    Instruction instruction = out.instructionOf(computation);
    int mark = begin(Opcode.OpSpecConstantOp, computation.result().type(), 0);
    out.word(instruction.opcode());
    Objects.requireNonNull(instruction.encoding()).encode(out, computation);
    int id = out.endDeclaration(mark, 2, false, 0);
    markSpecializable(id);
    out.annotations.annotate(id, computation.extraAttributes());
    return id;
  }
}
