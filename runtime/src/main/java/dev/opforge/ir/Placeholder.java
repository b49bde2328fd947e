package dev.opforge.ir;

import org.jspecify.annotations.Nullable;

/** Stands for a value that is used before it is created, until its uses are replaced. */
public final class Placeholder extends Value {
  private final Context context;

  /** Creates a placeholder. */
  public Placeholder(Context context, Type type) {
    super(context, type);
    this.context = context;
  }

  @Override
  public Context context() {
    return context;
  }

  @Override
  public @Nullable Block block() {
    return null;
  }

  @Override
  public String toString() {
    return "placeholder : " + type();
  }
}
