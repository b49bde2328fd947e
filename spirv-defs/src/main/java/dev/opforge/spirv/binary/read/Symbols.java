package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.GlobalConstantOp;
import dev.opforge.spirv.op.SpecConstantOp;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the ops that stand for ids of module level, and the references to them. */
final class Symbols {
  private final Cursor in;

  /** Where each id that is not yet defined was first asked for as a symbol. */
  private final Map<Declaration, Location> awaited;

  Symbols(Cursor in, @Nullable Symbols shared) {
    this.in = in;
    awaited = shared == null ? new LinkedHashMap<>() : shared.awaited;
  }

  /** Returns the symbol for an id. A constant gets an op when it is first asked for. */
  String symbolOf(Declaration declaration) {
    if (declaration.location == null || declaration.constant != null) {
      in.awaitTurn();
    }
    if (declaration.location == null && !in.isLocal(declaration.id)) {
      awaited.putIfAbsent(declaration, in.location());
    } else if (declaration.constant != null && !declaration.hasOp) {
      declareConstant(declaration, new Annotations.Notes());
    } else if (declaration.symbol == null) {
      throw in.misused(declaration, "a function, or a value of module level");
    }
    return in.names.symbolOf(declaration);
  }

  void checkAllDefined() {
    for (Map.Entry<Declaration, Location> use : awaited.entrySet()) {
      if (!use.getKey().hasOp) {
        throw new DiagnosticException(
            use.getValue(),
            "%" + use.getKey().id + " is not defined as a function, or a value of module level");
      }
    }
  }

  void declareConstant(Declaration declaration, Annotations.Notes notes) {
    OperationState state =
        new OperationState(
            in.context, GlobalConstantOp.KIND, Objects.requireNonNull(declaration.location));
    state
        .set("type", AttrKinds.TYPE, declaration.valueType)
        .setAttribute("value", declaration.constant)
        .set("replicated", AttrKinds.UNIT, declaration.replicated);
    declare(declaration, state, notes);
  }

  Operation declare(Declaration declaration, OperationState state) {
    return declare(declaration, state, in.annotations.takeWhole(declaration.id));
  }

  private Operation declare(
      Declaration declaration, OperationState state, Annotations.Notes notes) {
    String symbol = in.names.symbolOf(declaration);
    Map<String, Attribute> attributes = in.annotations.attributes(notes, state.kind());
    if (notes.names.equals(DebugNames.isAnonymous(symbol) ? List.of() : List.of(symbol))) {
      attributes.remove(DebugNames.ATTRIBUTE);
    } else {
      attributes.put(DebugNames.ATTRIBUTE, DebugNames.of(in.context, notes.names));
    }
    if (state.kind() == SpecConstantOp.KIND
        && attributes.get("spec_id") instanceof IntegerAttr id) {
      // The text 'spec_id(1)' stands for an i64.
      attributes.put(
          "spec_id",
          IntegerAttr.get(in.context, IntegerType.I64, Integer.toUnsignedLong((int) id.value())));
    }
    Operation op =
        Operation.create(
            state
                .set(SymbolTables.NAME, AttrKinds.STRING, symbol)
                .addAttributes(DictionaryAttr.get(in.context, attributes)));
    in.body.append(op);
    declaration.hasOp = true;
    declaration.used = true;
    return op;
  }
}
