package dev.opforge.ir;

import dev.opforge.dialect.Arity;
import dev.opforge.dialect.OpKind;

/** An op of a dialect that the context does not know. */
public final class UnregisteredOp extends Operation {
  private UnregisteredOp() {}

  static OpKind kind(String name) {
    return OpKind.builder(name, new UnregisteredOp())
        .operand("operands", Arity.VARIADIC)
        .result("results", Arity.VARIADIC)
        .region("regions", Arity.VARIADIC)
        .successor("successors", Arity.VARIADIC, -1, -1)
        .build();
  }

  @Override
  protected Operation blank() {
    return new UnregisteredOp();
  }
}
