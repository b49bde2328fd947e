package dev.opforge.builtin.type;

import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.text.TextPrinter;
import java.util.List;

/** Inputs and results: {@code (i32, i32) -> i1}. */
public final class FunctionType extends Type {
  private final List<Type> inputs;
  private final List<Type> results;

  private FunctionType(List<? extends Type> inputs, List<? extends Type> results) {
    this.inputs = List.copyOf(inputs);
    this.results = List.copyOf(results);
  }

  /** Returns the function type. */
  public static FunctionType get(
      Context context, List<? extends Type> inputs, List<? extends Type> results) {
    return context.intern(new FunctionType(inputs, results));
  }

  /** Returns the types of the inputs. */
  public List<Type> inputs() {
    return inputs;
  }

  /** Returns the types of the results. */
  public List<Type> results() {
    return results;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {inputs, results};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.printFunctionType(inputs, results);
  }
}
