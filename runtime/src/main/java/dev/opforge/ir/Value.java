package dev.opforge.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An SSA value: an op's result or a block's argument. */
public abstract sealed class Value permits OpResult, BlockArgument, Placeholder {
  final int id;
  @Nullable Use firstUse;
  private Type type;

  Value(Context context, Type type) {
    this.id = context.newId();
    this.type = checked(context, type);
  }

  static Type checked(Context context, Type type) {
    if (!type.belongsTo(context)) {
      throw new MalformedIrException("the type '" + type + "' belongs to another context");
    }
    return type;
  }

  /** Returns the type. */
  public final Type type() {
    return type;
  }

  /** Changes the type, leaving the uses as they are. */
  public final void setType(Type type) {
    this.type = checked(context(), type);
  }

  /** Returns the context. */
  public abstract Context context();

  /** Returns the block in which this value is defined, or null if it is in none. */
  public abstract @Nullable Block block();

  /** Returns the op of which this is a result, or null. */
  public @Nullable Operation definingOp() {
    return null;
  }

  /** Tells whether any op uses this value. */
  public final boolean isUsed() {
    return firstUse != null;
  }

  /** Returns the start of the list of uses, for loops that follow {@link Use#next}. */
  public final @Nullable Use firstUse() {
    return firstUse;
  }

  /** Returns the current uses, latest first. */
  public final List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next()) {
      uses.add(use);
    }
    return uses;
  }

  /** Makes every op that uses this value use another. */
  public final void replaceAllUsesWith(Value replacement) {
    while (firstUse != null && replacement != this) {
      firstUse.set(replacement);
    }
  }

  final void checkUsableIn(Context context) {
    if (context() != context) {
      throw new MalformedIrException("an operand belongs to another context");
    }
    if (this instanceof OpResult result && result.definingOp().isErased()) {
      throw new MalformedIrException("an operand is the result of an erased op");
    }
    if (this instanceof BlockArgument argument && argument.index == BlockArgument.ERASED) {
      throw new MalformedIrException("an operand is an erased block argument");
    }
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return id;
  }
}
