package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.spirv.attr.NullAttr;
import dev.opforge.spirv.attr.SamplerAttr;
import dev.opforge.spirv.attr.UndefAttr;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.SamplerAddressingMode;
import dev.opforge.spirv.enums.SamplerFilterMode;
import dev.opforge.spirv.hook.ConstantValues;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.CooperativeMatrixType;
import dev.opforge.spirv.type.StructDecoration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the constants that no specialization changes. They become ops only where they are used. */
final class ConstantReader {
  /** The constant that is only decorated as the workgroup's size, if there is one. */
  @Nullable Attribute workgroupSize;

  /** Composites that are used again are spelled out until that has added so many parts. */
  private static final int MOST_REPEATED = 1 << 20;

  private final Cursor in;
  private long repeated;

  ConstantReader(Cursor in) {
    this.in = in;
  }

  void read() {
    in.parts = new ArrayList<>(2);
    Type type = in.type();
    Declaration declaration = in.defineGlobal();
    declaration.parts = in.parts;
    declaration.replicated = in.opcode == Opcode.OpConstantCompositeReplicateEXT;
    declaration.constant = readValue(type);
    declaration.valueType = type;
    in.parts = null;
    if (in.mentions.has(declaration.id) || declaration.symbol != null) {
      Annotations.Notes notes = in.annotations.takeWhole(declaration.id);
      if (isWorkgroupSize(declaration, notes)) {
        workgroupSize = declaration.constant;
      } else {
        in.symbols.declareConstant(declaration, notes);
      }
    }
  }

  private boolean isWorkgroupSize(Declaration declaration, Annotations.Notes notes) {
    return workgroupSize == null
        && declaration.symbol == null
        && declaration.constant instanceof ElementsAttr
        && !declaration.replicated
        && notes.names.isEmpty()
        && notes.decorations.equals(
            List.of(new StructDecoration(Decoration.BuiltIn, BuiltIn.WorkgroupSize)));
  }

  private Attribute readValue(Type type) {
    Context context = in.context;
    return switch (in.opcode) {
      case Opcode.OpConstantNull -> readNull(type);
      case Opcode.OpUndef -> UndefAttr.get(context, type);
      case Opcode.OpConstantSampler ->
          SamplerAttr.get(
              context,
              in.enumWord(SamplerAddressingMode.KIND),
              in.flag(),
              in.enumWord(SamplerFilterMode.KIND));
      case Opcode.OpConstantComposite -> readComposite(type);
      case Opcode.OpConstantCompositeReplicateEXT -> readPart(type, 0);
      default ->
          readScalar(type, in.opcode == Opcode.OpConstant, in.opcode == Opcode.OpConstantTrue);
    };
  }

  private NullAttr readNull(Type type) {
    if (!ConstantValues.hasZero(type)) {
      throw in.error("'" + type + "' has no null constant");
    }
    return NullAttr.get(in.context, type);
  }

  ScalarAttr readScalar(Type type, boolean isNumber, boolean truth) {
    if (isNumber ? type == IntegerType.I1 || !ScalarAttr.isScalar(type) : type != IntegerType.I1) {
      throw in.error(
          "the result must be "
              + (isNumber ? "an integer or a float" : "a Boolean")
              + ", but is '"
              + type
              + "'");
    }
    return ScalarAttr.ofBits(in.context, type, isNumber ? in.number(type) : truth ? 1 : 0);
  }

  private Attribute readComposite(Type type) {
    List<Attribute> parts = new ArrayList<>();
    boolean allNumbers = true;
    while (in.hasMoreContinuedBy(Opcode.OpConstantCompositeContinuedINTEL)) {
      parts.add(readPart(type, parts.size()));
      allNumbers &= parts.get(parts.size() - 1) instanceof ScalarAttr;
    }
    long expected = ConstantValues.constituentCount(type);
    if (expected >= 0 && expected != parts.size()) {
      throw in.error("'" + type + "' has " + expected + " parts, not " + parts.size());
    }
    boolean dense =
        type instanceof VectorType
            || (type instanceof CooperativeMatrixType matrix && matrix.elementCount() > 0);
    if (!dense || !allNumbers) {
      return ArrayAttr.get(in.context, parts);
    }
    long[] bits = new long[parts.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = ((ScalarAttr) parts.get(i)).bits();
    }
    return ElementsAttr.get(in.context, (ShapedType) type, bits);
  }

  private Attribute readPart(Type composite, int index) {
    Declaration part = in.declaration();
    Type expected =
        in.opcode == Opcode.OpConstantCompositeReplicateEXT
            ? ConstantValues.replicatedType(in.context, composite)
            : ConstantValues.constituentType(in.context, composite, index);
    if (part.valueType == null) {
      throw in.misused(part, "a constant");
    }
    if (part.valueType != expected) {
      throw in.error(
          "'" + composite + "' cannot have a '" + part.valueType + "' as part #" + index);
    }
    return part.constant != null && !part.replicated && maySpellOut(part)
        ? part.constant
        : SymbolRefAttr.get(in.context, in.symbols.symbolOf(part));
  }

  /** Tells whether one more use of a constant gets its value; otherwise it gets a symbol. */
  boolean maySpellOut(Declaration declaration) {
    if (!(declaration.constant instanceof ArrayAttr parts)) {
      return true;
    }
    repeated += declaration.spelledOut ? parts.expandedSize() : 0;
    declaration.spelledOut = true;
    return repeated <= MOST_REPEATED;
  }
}
