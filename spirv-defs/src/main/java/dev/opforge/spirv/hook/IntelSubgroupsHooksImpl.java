package dev.opforge.spirv.hook;

import dev.opforge.ir.OperationState;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.INTELSubgroupBlockWriteOp;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;

/** The syntax of a block write: {@code "CrossWorkgroup" %pointer, %value : vector<4xi32>}. */
final class IntelSubgroupsHooksImpl implements IntelSubgroupsHooks {
  @Override
  public void parseBlockWrite(OpParser parser, OperationState state) {
    StorageClass storage = StorageClass.KIND.parseQuoted(parser);
    OperandRef pointer = parser.parseOperand();
    parser.expect(",");
    OperandRef value = parser.parseOperand();
    parser.parseAttributeDictionary(state);
    parser.expect(":");
    int position = parser.position();
    Type type = parser.parseType();
    if (!SpirvConstraints.isNumberScalarOrVector(type)) {
      throw parser.errorAt(
          position, "a block holds numeric scalars or vectors, not '" + type + "'");
    }
    state.addOperand(
        parser.resolve(
            pointer, PointerType.get(parser.context(), Components.element(type), storage)));
    state.addOperand(parser.resolve(value, type));
  }

  @Override
  public void printBlockWrite(OpPrinter printer, INTELSubgroupBlockWriteOp op) {
    printer.print(" \"").print(String.valueOf(Pointers.storageClass(op.ptr().type()))).print("\" ");
    printer.printValues(op.operands()).printAttributeDictionary(op);
    printer.print(" : ").printType(op.value().type());
  }

  @Override
  public boolean isBlockWritePrintable(INTELSubgroupBlockWriteOp op) {
    return op.ptr().type() instanceof PointerType pointer
        && pointer.stride() == 0
        && pointer.pointee() == Components.element(op.value().type());
  }
}
