package dev.opforge.rewrite;

import dev.opforge.dialect.AttributeSlot;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The builder through which patterns change the IR, so that their driver sees each change. Methods
 * that finish a rewrite return true, for the pattern to return.
 */
public class Rewriter extends Builder {
  /** Creates a rewriter that converts no types and reports to no driver. */
  public Rewriter(Context context) {
    super(context);
  }

  /** Returns the type that new ops use in place of one; outside a conversion, that type itself. */
  public Type convertType(Type type) {
    return type;
  }

  /** Returns {@link #convertType} of each type. */
  public final List<Type> convertTypes(List<Type> types) {
    List<Type> converted = new ArrayList<>(types.size());
    for (int i = 0; i < types.size(); i++) {
      converted.add(convertType(types.get(i)));
    }
    return converted;
  }

  /** Returns a value as one of its converted type. */
  public Value convert(Value value) {
    return value;
  }

  /** Returns {@link #convert} of each value. */
  public final List<Value> convertAll(List<Value> values) {
    List<Value> converted = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      converted.add(convert(values.get(i)));
    }
    return converted;
  }

  /** Tells whether the target has a capability. A plain rewriter has no target, so it has none. */
  public boolean supports(String capability) {
    return false;
  }

  /** Notes why a pattern does not apply, for the error if none does. Returns false. */
  public boolean decline(String reason) {
    return false;
  }

  /** Replaces an op's one result and erases the op. */
  public final boolean replace(Operation op, Value value) {
    return replace(op, List.of(value));
  }

  /** Replaces an op's results, one value for each, and erases the op. */
  public final boolean replace(Operation op, List<Value> values) {
    if (values.size() != op.resultCount()) {
      throw new IllegalArgumentException(
          "'" + op.kind() + "' has " + op.resultCount() + " results, not " + values.size());
    }
    for (int i = 0; i < values.size(); i++) {
      replaceUses(op.result(i), values.get(i));
    }
    return erase(op);
  }

  /**
   * Replaces an op by one of another kind, with converted operands and result types. The attributes
   * that the new op cannot do without are the old one's of the same names.
   */
  public final boolean replace(Operation op, OpKind kind, Value... operands) {
    OperationState state = start(kind);
    for (Value operand : operands) {
      state.addOperand(convert(operand));
    }
    for (int i = 0; i < op.resultCount(); i++) {
      state.addResultType(convertType(op.result(i).type()));
    }
    for (int slot = 0; slot < kind.attributeCount(); slot++) {
      AttributeSlot<?> needed = kind.attributes().get(slot);
      if (needed.presence() != AttributeSlot.Presence.OPTIONAL && needed.defaultValue() == null) {
        state.setAttribute(slot, op.attribute(needed.name()));
      }
    }
    return replace(op, create(state).results());
  }

  /** Makes the users of a value use another. */
  public void replaceUses(Value value, Value replacement) {
    value.replaceAllUsesWith(replacement);
  }

  /** Erases an op whose results are unused. */
  public boolean erase(Operation op) {
    if (insertionPoint() == op) {
      moveAfter(op);
    }
    op.erase();
    return true;
  }

  /**
   * Moves the ops of a block to the insertion point, with values in place of its arguments.
   *
   * @return the operands of the block's terminator, which is erased
   */
  public List<Value> inline(Block source, List<Value> arguments) {
    for (int i = 0; i < source.argumentCount(); i++) {
      replaceUses(source.argument(i), arguments.get(i));
    }
    Operation terminator = Objects.requireNonNull(source.terminator());
    List<Value> yielded = terminator.operands();
    erase(terminator);
    for (Operation op : source) {
      op.moveTo(Objects.requireNonNull(block()), insertionPoint());
    }
    return yielded;
  }
}
