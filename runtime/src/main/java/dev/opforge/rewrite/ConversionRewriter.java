package dev.opforge.rewrite;

import dev.opforge.builtin.op.UnrealizedConversionCastOp;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.ir.Block;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Use;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A rewriter that changes types. Where converted ops meet others, it bridges the two types with
 * {@code builtin.unrealized_conversion_cast}.
 */
public class ConversionRewriter extends Rewriter {
  /** The ops that the current pattern has made. */
  final List<Operation> created = new ArrayList<>();

  /** Why patterns declined the current op. */
  final List<String> reasons = new ArrayList<>();

  /** Whether the current pattern has done more than make ops, which alone can be undone. */
  boolean committed;

  private final TypeConverter typeConverter;
  private final Map<Type, Type> types = new IdentityHashMap<>();
  private final Map<Value, Value> castValues = new HashMap<>();
  private final List<Operation> casts = new ArrayList<>();

  /** Creates a rewriter for one conversion at a time. */
  public ConversionRewriter(Context context, TypeConverter typeConverter) {
    super(context);
    this.typeConverter = typeConverter;
  }

  @Override
  public final Type convertType(Type type) {
    Type converted = types.get(type);
    if (converted == null) {
      converted = typeConverter.convert(type);
      types.put(type, converted);
    }
    return converted;
  }

  /** Returns a function type with converted inputs and results. */
  public final FunctionType convertSignature(FunctionType type) {
    return FunctionType.get(context(), convertTypes(type.inputs()), convertTypes(type.results()));
  }

  @Override
  public final Value convert(Value value) {
    Type type = convertType(value.type());
    if (type == value.type()) {
      return value;
    }
    Value source = Casts.sourceOf(value);
    if (source != null && source.type() == type) {
      return source;
    }
    Value cast = castValues.get(value);
    if (cast == null) {
      cast = cast(value, type);
      castValues.put(value, cast);
    }
    return cast;
  }

  /** Gives a block's arguments their converted types. Their users still see the old ones. */
  public final void convertArguments(Block block) {
    List<Type> converted = convertTypes(block.argumentTypes());
    committed = true;
    for (int i = 0; i < converted.size(); i++) {
      Value argument = block.argument(i);
      Type old = argument.type();
      if (old != converted.get(i)) {
        List<Use> uses = argument.uses();
        argument.setType(converted.get(i));
        Value cast = cast(argument, old);
        for (Use use : uses) {
          use.set(cast);
        }
      }
    }
  }

  /** Casts a value right where it is defined, so that the cast serves all of its users. */
  private Value cast(Value value, Type type) {
    OperationState state = start(UnrealizedConversionCastOp.KIND);
    Operation cast = Operation.create(state.addOperand(value).addResultType(type));
    Operation source = value.definingOp();
    Block home = Objects.requireNonNull(value.block());
    home.insert(cast, source == null ? home.first() : source.next());
    casts.add(cast);
    return cast.result();
  }

  @Override
  public Operation insert(Operation op) {
    created.add(op);
    return super.insert(op);
  }

  @Override
  public final boolean decline(String reason) {
    if (!reasons.contains(reason)) {
      reasons.add(reason);
    }
    return false;
  }

  @Override
  public final void replaceUses(Value value, Value replacement) {
    committed = true;
    if (value.isUsed()) {
      value.replaceAllUsesWith(
          replacement.type() == value.type() ? replacement : cast(replacement, value.type()));
    }
  }

  @Override
  public final boolean erase(Operation op) {
    committed = true;
    return super.erase(op);
  }

  /** Removes the casts of this conversion that have become needless. */
  final void reconcileCasts() {
    Casts.reconcile(casts);
    casts.clear();
    castValues.clear();
  }
}
