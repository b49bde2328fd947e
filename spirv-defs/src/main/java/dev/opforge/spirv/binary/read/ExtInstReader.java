package dev.opforge.spirv.binary.read;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Value;
import dev.opforge.spirv.instruction.SpirvEnum;
import dev.opforge.spirv.op.ExtInstOp;
import dev.opforge.spirv.op.ExtendedSets;
import dev.opforge.spirv.shape.Opcode;
import java.util.ArrayList;
import java.util.List;

/** Reads the instructions of extended sets that have no ops of their own. */
final class ExtInstReader {
  private ExtInstReader() {}

  static String readSet(Cursor in) {
    Declaration set = in.declaration();
    if (set.importedSet == null) {
      throw in.misused(set, "an imported instruction set");
    }
    return set.importedSet;
  }

  static OperationState readGeneric(Cursor in, OperationState state, String set, int number) {
    SpirvEnum known = ExtendedSets.debugInstruction(in.context, set, number);
    List<Attribute> arguments = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    while (in.hasMore()) {
      if (ExtendedSets.isLiteral(known, arguments.size())) {
        arguments.add(DenseArrayAttr.get(in.context, IntegerType.I32, in.word()));
      } else if (state.kind() == ExtInstOp.KIND && isValue(in, in.peek())) {
        values.add(in.value());
        arguments.add(UnitAttr.UNIT);
      } else {
        arguments.add(in.constant());
      }
    }
    return state
        .addOperands(values)
        .set("set_name", AttrKinds.STRING, set)
        .set("instruction", AttrKinds.I32, number)
        .setAttribute("arguments", ArrayAttr.get(in.context, arguments))
        .set("forward_refs", AttrKinds.UNIT, in.opcode == Opcode.OpExtInstWithForwardRefsKHR);
  }

  private static boolean isValue(Cursor in, int id) {
    Declaration declaration = in.ids.findDeclaration(id);
    return in.isLocal(id) || (declaration != null && declaration.graphConstant != null);
  }
}
