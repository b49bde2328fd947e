package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.attr.NullAttr;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.ReferenceOfOp;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.StructType;
import dev.opforge.verify.Checks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the indices of an access chain through a type. */
final class AccessChains {
  private AccessChains() {}

  /**
   * Returns the type that some indices select.
   *
   * @throws MalformedIrException if they select nothing
   */
  static Type select(Type base, List<Value> indices, SymbolTables symbols) {
    Type type = base;
    for (int i = 0; i < indices.size(); i++) {
      Type part =
          type instanceof StructType
              ? member(type, indices.get(i), symbols)
              : Composites.uniformPart(type);
      if (part == null) {
        throw new MalformedIrException(
            "has more indices than its type has levels: index #" + i + " goes into '" + type + "'");
      }
      type = part;
    }
    return type;
  }

  private static Type member(Type struct, Value index, SymbolTables symbols) {
    Operation source = index.definingOp();
    if (source instanceof ReferenceOfOp reference) {
      source = symbols.lookup(reference, reference.specConst());
    }
    Attribute value = source == null ? null : source.attribute("value");
    if (!(value instanceof IntegerAttr) && !(value instanceof NullAttr)) {
      throw new MalformedIrException("needs a constant to select a member of '" + struct + "'");
    }
    long position = value instanceof IntegerAttr number ? number.value() : 0;
    Type member = Composites.part(struct, position);
    if (member == null) {
      throw new MalformedIrException(
          "has the index " + position + ", but '" + struct + "' has no such member");
    }
    return member;
  }

  /** Returns the result type of a chain whose indices start at a position among its operands. */
  static List<Type> infer(OperationState state, int firstIndex) {
    if (!(state.operand(0).type() instanceof PointerType base)) {
      throw state.kind().malformed("needs a typed pointer, not '" + state.operand(0).type() + "'");
    }
    try {
      Type part =
          select(
              base.pointee(),
              state.operands().subList(firstIndex, state.operandCount()),
              new SymbolTables());
      return List.of(PointerType.get(state.context(), part, base.storageClass(), 0));
    } catch (MalformedIrException e) {
      throw state.kind().malformed(e.reason());
    }
  }

  /** Checks a chain whose first operand is seen as a pointer to {@code base}. */
  static @Nullable Diagnostic verify(
      Operation op, Type base, List<Value> indices, SymbolTables symbols) {
    Type part;
    try {
      part = select(base, indices, symbols);
    } catch (MalformedIrException e) {
      return op.error(e.reason());
    }
    Type result = op.result().type();
    StorageClass storageClass = Objects.requireNonNull(Pointers.storageClass(op.operand(0).type()));
    if (!storageClass.equals(Pointers.storageClass(result))) {
      return Checks.wrongType(
          op, "result", "a " + storageClass + " pointer, like the base", result);
    }
    return result instanceof PointerType pointer && pointer.pointee() != part
        ? Checks.wrongType(op, "result", "a pointer to '" + part + "'", result)
        : null;
  }
}
