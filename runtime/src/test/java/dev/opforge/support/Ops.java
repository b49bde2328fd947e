package dev.opforge.support;

import static java.util.Objects.requireNonNull;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Value;
import dev.opforge.text.Source;
import dev.opforge.text.Text;
import java.util.List;

/** Makes and finds ops of the dialect {@code t}, which is not registered and so allows anything. */
public final class Ops {
  private Ops() {}

  public static Context newContext() {
    return new Context().allowUnregisteredDialects(true);
  }

  public static Operation parse(String text) {
    return Text.parse(newContext(), Source.of("test.mlir", text));
  }

  public static OperationState start(Builder builder, String name) {
    return builder.start(requireNonNull(builder.context().findOp("t." + name)));
  }

  /** Creates an op that has one {@code i32} result. */
  public static Operation create(Builder builder, String name, Value... operands) {
    return builder.create(
        start(builder, name).addOperands(List.of(operands)).addResultType(IntegerType.I32));
  }

  public static Operation find(Operation root, String name) {
    return root.collect(Operation.class).stream()
        .filter(op -> nameOf(op).equals(name))
        .findFirst()
        .orElseThrow();
  }

  public static String nameOf(Operation op) {
    return op.kind().name().substring(op.kind().name().indexOf('.') + 1);
  }

  /** Returns the names of an op and all inside it, parents first. */
  public static String outline(Operation root) {
    return String.join(" ", root.collect(Operation.class).stream().map(Ops::nameOf).toList());
  }
}
