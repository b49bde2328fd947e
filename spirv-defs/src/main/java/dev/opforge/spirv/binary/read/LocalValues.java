package dev.opforge.spirv.binary.read;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.attr.UndefAttr;
import dev.opforge.spirv.op.ARMGraphConstantOp;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.EXTConstantCompositeReplicateOp;
import dev.opforge.spirv.op.ReferenceOfOp;
import dev.opforge.spirv.op.UndefOp;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values of the function being read. What it uses of module level is fetched once, at its
 * start.
 */
final class LocalValues {
  private final Cursor in;
  private @Nullable Value[] values = new Value[256];
  private int[] scopes = new int[256];
  private int scope;
  private @Nullable Block prologue;

  LocalValues(Cursor in) {
    this.in = in;
  }

  /** Starts a function; the ops that fetch values go to the end of a block. */
  void startScope(Block block) {
    scope++;
    prologue = block;
  }

  void define(int id, Value value) {
    if (id >= values.length) {
      values = Arrays.copyOf(values, Math.max(id + 1, values.length * 2));
      scopes = Arrays.copyOf(scopes, values.length);
    }
    values[id] = value;
    scopes[id] = scope;
  }

  Value resolve(int id) {
    Value value = id > 0 && id < values.length && scopes[id] == scope ? values[id] : null;
    if (value == null) {
      value = fetch(in.ids.declaration(id));
      define(id, value);
    }
    return value;
  }

  private Value fetch(Declaration declaration) {
    Type type = declaration.valueType;
    if (type == null || prologue == null) {
      throw in.misused(declaration, "a value that can be used here");
    }
    declaration.used = true;
    Builder builder =
        Builder.atEnd(prologue).setLocation(Objects.requireNonNull(declaration.location));
    Attribute constant = declaration.constant;
    if (declaration.graphConstant != null) {
      Operation op = ARMGraphConstantOp.create(builder, type, declaration.graphConstant);
      for (Map.Entry<String, Attribute> entry :
          in.annotations.takeAttributes(declaration.id, op.kind()).toMap().entrySet()) {
        op.setAttribute(entry.getKey(), entry.getValue());
      }
      return op.result();
    }
    if (constant == null
        || (declaration.hasOp && in.annotations.has(declaration.id))
        || !in.globals.constants.maySpellOut(declaration)) {
      String symbol = in.globals.symbolOf(declaration);
      return (declaration.isVariable
              ? AddressOfOp.create(builder, type, symbol)
              : ReferenceOfOp.create(builder, type, symbol))
          .result();
    }
    if (declaration.replicated) {
      return EXTConstantCompositeReplicateOp.create(builder, type, constant).result();
    }
    return (constant instanceof UndefAttr
            ? UndefOp.create(builder, type)
            : ConstantOp.create(builder, type, constant))
        .result();
  }
}
