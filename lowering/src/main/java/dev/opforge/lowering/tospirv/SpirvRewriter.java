package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.arith.enums.FastMathFlags;
import dev.opforge.lowering.target.Target;
import dev.opforge.rewrite.ConversionException;
import dev.opforge.rewrite.ConversionRewriter;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.CompositeConstructOp;
import dev.opforge.spirv.op.CompositeExtractOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.FAddOp;
import dev.opforge.spirv.op.FMulOp;
import dev.opforge.spirv.op.FSubOp;
import dev.opforge.spirv.op.SelectOp;
import dev.opforge.spirv.op.VariableOp;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rewriter of all lowerings, with short ways to make the ops that they are built from. */
final class SpirvRewriter extends ConversionRewriter {
  private final Target target;
  private final SpirvTypes types;
  private final boolean exactFloats;
  private final Set<OpKind> available = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Operation, Globals> globals = new IdentityHashMap<>();
  private final Map<Attribute, Value> constants = new HashMap<>();
  private @Nullable Block lastBlock;
  private @Nullable Block entry;

  /** With exact floats, a driver may fuse or reorder only the ops whose flags allow it. */
  SpirvRewriter(Context context, Target target, boolean exactFloats) {
    this(context, target, new SpirvTypes(context, target), exactFloats);
  }

  private SpirvRewriter(Context context, Target target, SpirvTypes types, boolean exactFloats) {
    super(context, types);
    this.target = target;
    this.types = types;
    this.exactFloats = exactFloats && target.isShader();
  }

  Target target() {
    return target;
  }

  SpirvTypes types() {
    return types;
  }

  /** Returns the global variables of the module around an op. */
  Globals globalsAround(Operation op) {
    Operation table = SymbolTables.tableAround(op);
    if (table == null) {
      throw new ConversionException("it needs a global variable, but is in no module");
    }
    return globals.computeIfAbsent(table, Globals::new);
  }

  @Override
  public boolean supports(String capability) {
    return target.has(capability);
  }

  @Override
  public Operation insert(Operation op) {
    super.insert(op);
    if (!available.contains(op.kind())) {
      Instruction instruction = Instruction.of(op.kind());
      if (instruction != null && !target.environment().allows(op.kind())) {
        String missing = target.environment().whyNot(instruction.availability());
        throw new ConversionException(
            "'" + op.kind() + "' needs " + missing + ", which the target lacks");
      }
      available.add(op.kind());
    }
    if (exactFloats
        && (op instanceof FAddOp || op instanceof FSubOp || op instanceof FMulOp)
        && !mayContract()) {
      op.setAttribute("no_contraction", UnitAttr.UNIT);
    }
    return op;
  }

  private boolean mayContract() {
    Operation source = insertionPoint();
    return source != null
        && source.attribute("fastmath") instanceof FastMathFlags flags
        && flags.has(FastMathFlags.contract);
  }

  /** Makes an op with one result of a given type. */
  Value make(OpKind kind, Type type, Value... operands) {
    return create(start(kind).addOperands(Arrays.asList(operands)).addResultType(type)).result();
  }

  /** Makes an op whose result has the type of its first operand. */
  Value apply(OpKind kind, Value... operands) {
    return make(kind, operands[0].type(), operands);
  }

  /** Makes an op that gives one Boolean for each component of its first operand. */
  Value test(OpKind kind, Value... operands) {
    return make(kind, shapedLike(operands[0], IntegerType.I1), operands);
  }

  /** Makes an op of a value and an integer of the same type. */
  Value apply(OpKind kind, Value value, long number) {
    return apply(kind, value, constant(value.type(), number));
  }

  /** Compares a value with an integer. */
  Value test(OpKind kind, Value value, long number) {
    return test(kind, value, constant(value.type(), number));
  }

  /** Chooses between two values. Before version 1.4, vectors need a condition per component. */
  Value select(Value condition, Value chosen, Value otherwise) {
    Value each = condition;
    if (chosen.type() instanceof VectorType vector && !(condition.type() instanceof VectorType)) {
      each =
          CompositeConstructOp.create(
                  this,
                  shapedLike(chosen, IntegerType.I1),
                  Collections.nCopies(vector.length(), condition))
              .result();
    }
    return make(SelectOp.KIND, chosen.type(), each, chosen, otherwise);
  }

  Value extract(Value composite, int index) {
    return CompositeExtractOp.create(this, composite, List.of(index)).result();
  }

  Type shapedLike(Value shape, Type element) {
    return Numbers.shapedLike(context(), shape.type(), element);
  }

  /** Returns a float constant in the type of a value. */
  Value real(Value like, double number) {
    return constant(like.type(), ((FloatType) Numbers.element(like.type())).encode(number));
  }

  /** Returns the constant whose every component has some bits. A function has one op for each. */
  Value constant(Type type, long bits) {
    Attribute value = Numbers.splat(context(), type, bits);
    Block home = functionEntry();
    if (home == null) {
      return ConstantOp.create(this, type, value).result();
    }
    Value constant = constants.get(value);
    if (constant == null) {
      constant = ConstantOp.create(atStartOf(home), type, value).result();
      constants.put(value, constant);
    }
    return constant;
  }

  /** Returns a new variable, which SPIR-V wants at the start of its function. */
  Value variable(Type pointerType) {
    Block home = functionEntry();
    if (home == null) {
      throw new ConversionException("it needs a variable, but is in no function");
    }
    return VariableOp.create(atStartOf(home), pointerType, StorageClass.Function).result();
  }

  private Builder atStartOf(Block home) {
    return new Builder(context()).moveToStart(home).setLocation(location());
  }

  private @Nullable Block functionEntry() {
    Block current = Objects.requireNonNull(block());
    if (current != lastBlock) {
      lastBlock = current;
      Operation owner = current.parentOp();
      while (owner != null && !owner.kind().has(Trait.IsolatedFromAbove)) {
        owner = owner.parentOp();
      }
      Block found =
          owner != null && owner.kind().has(Trait.FunctionLike) ? owner.region(0).first() : null;
      if (found != entry) {
        entry = found;
        constants.clear();
      }
    }
    return entry;
  }
}
