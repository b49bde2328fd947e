package com.example.toy.hook;

import com.example.toy.op.BinaryOp;
import com.example.toy.op.SayOp;
import com.example.toy.op.StartOp;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import dev.opforge.text.Out;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class OpsHooksImpl implements OpsHooks {
  @Override
  public @Nullable Diagnostic verifyBinary(BinaryOp op, SymbolTables symbols) {
    return op.lhs().type() == IntegerType.I1 ? op.op().error("does not count in bits") : null;
  }

  @Override
  public List<Type> halves(OperationState state) {
    if (!(state.operand(0).type() instanceof VectorType whole)) {
      throw new MalformedIrException("only a vector has halves");
    }
    Type half = VectorType.get(state.context(), List.of(whole.length() / 2L), whole.elementType());
    return List.of(half, half);
  }

  @Override
  public @Nullable String nameToken(StartOp op, Value value) {
    return "token";
  }

  @Override
  public void parseTyped(OpParser parser, Out<OperandRef> source, Out<Type> sourceType) {
    sourceType.set(parser.parseType());
    source.set(parser.parseOperand());
  }

  @Override
  public void printTyped(OpPrinter printer, Value source, Type sourceType) {
    printer.printType(sourceType).print(' ');
    printer.printValue(source);
  }

  @Override
  public void parseCounted(OpParser parser, int count, List<OperandRef> sizes) {
    for (int i = 0; i < count; i++) {
      parser.expect("*");
      sizes.add(parser.parseOperand());
    }
  }

  @Override
  public void printCounted(OpPrinter printer, int count, List<Value> sizes) {
    for (Value size : sizes) {
      printer.print(" * ");
      printer.printValue(size);
    }
  }

  @Override
  public void parseStep(OpParser parser, Out<Integer> step) {
    step.set(parser.accept("one") ? 1 : parser.parseInt());
  }

  @Override
  public void printStep(OpPrinter printer, @Nullable Integer step) {
    printer.print(Integer.valueOf(1).equals(step) ? "one" : String.valueOf(step));
  }

  @Override
  public void parseSay(OpParser parser, OperationState state) {
    state.set("word", AttrKinds.STRING, parser.parseKeyword());
  }

  @Override
  public void printSay(OpPrinter printer, SayOp op) {
    printer.print(' ').print(op.word());
  }

  @Override
  public boolean isWord(SayOp op) {
    return op.word().matches("[a-z]+") && op.extraAttributes().isEmpty();
  }
}
