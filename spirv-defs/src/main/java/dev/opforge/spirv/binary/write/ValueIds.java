package dev.opforge.spirv.binary.write;

import dev.opforge.ir.IdTable;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.attr.UndefAttr;
import dev.opforge.spirv.op.ARMGraphConstantOp;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.EXTConstantCompositeReplicateOp;
import dev.opforge.spirv.op.ReferenceOfOp;
import dev.opforge.spirv.op.SpecConstantOperationOp;
import dev.opforge.spirv.op.UndefOp;
import dev.opforge.spirv.shape.Opcode;
import java.util.Objects;

/** The ids of values. Ops that only fetch something from module level have no instruction. */
final class ValueIds {
  private final Assembler out;
  private final IdTable ids = new IdTable();

  ValueIds(Assembler out) {
    this.out = out;
  }

  /** Tells whether an op's result is declared at module level. */
  static boolean isGlobal(Operation op) {
    return op instanceof ConstantOp
        || op instanceof AddressOfOp
        || op instanceof ReferenceOfOp
        || op instanceof UndefOp
        || op instanceof SpecConstantOperationOp
        || op instanceof EXTConstantCompositeReplicateOp
        || op instanceof ARMGraphConstantOp;
  }

  /** Returns the id of a value that is used. */
  int idOf(Value value) {
    int id = ids.get(value);
    if (id != 0) {
      return id;
    }
    Operation source = value.definingOp();
    if (source == null || !isGlobal(source)) {
      // Only code that never runs can get here, since dominance holds for the rest.
      throw out.error("uses a value before its definition, in a block that no path reaches");
    }
    Operation user = out.current;
    out.current = source;
    out.descend();
    id = declare(source, value.type());
    out.ascend();
    out.current = user;
    ids.put(value, id);
    return id;
  }

  /** Gives a value a new id. */
  int define(Value value) {
    int id = out.newId();
    ids.put(value, id);
    return id;
  }

  /** Lets a value be another. */
  void alias(Value value, Value original) {
    ids.put(value, idOf(original));
  }

  private int declare(Operation op, Type type) {
    boolean shared = !AnnotationWriter.hasAnnotations(op.extraAttributes());
    out.annotations.declareParameters(op.extraAttributes());
    int id;
    if (op instanceof ConstantOp constant) {
      id = out.constants.idOf(constant.value(), type, shared);
    } else if (op instanceof AddressOfOp address) {
      id = out.symbols.idOf(address.variable());
      out.links.noteVariable(address.variable());
    } else if (op instanceof ReferenceOfOp reference) {
      id = out.symbols.idOf(reference.specConst());
    } else if (op instanceof EXTConstantCompositeReplicateOp replicated) {
      id = out.constants.idOfReplicated(replicated.value(), type, shared);
    } else if (op instanceof SpecConstantOperationOp operation) {
      id = out.constants.declareOperation(Objects.requireNonNull(operation.body().entry().first()));
    } else if (op instanceof ARMGraphConstantOp constant) {
      int mark = out.constants.begin(Opcode.OpGraphConstantARM, type, 0);
      out.word(constant.graphConstantId());
      id = out.endDeclaration(mark, 2, shared, 0);
    } else {
      id = out.constants.idOf(UndefAttr.get(out.context, type), type, shared);
    }
    out.annotations.annotate(id, op.extraAttributes());
    return id;
  }
}
