package com.example.toy.hook;

import com.example.toy.op.AddOp;
import com.example.toy.op.BoxOp;
import com.example.toy.pass.LabelOpsPass;
import com.example.toy.type.GridType;
import com.example.toy.type.RangeType;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import org.jspecify.annotations.Nullable;

final class ToyHooksImpl implements ToyHooks {
  @Override
  public boolean hasEvenLength(Type type) {
    return ((VectorType) type).length() % 2 == 0;
  }

  @Override
  public @Nullable Type elementOf(Context context, Type type) {
    if (type instanceof GridType grid) {
      return grid.elementType();
    }
    return type instanceof VectorType vector ? vector.elementType() : null;
  }

  @Override
  public boolean sameWidth(Type variable, Type actual) {
    return variable instanceof IntegerType a && actual instanceof IntegerType b && a.width() == b.width();
  }

  @Override
  public @Nullable Diagnostic verifyBoxed(Operation op, SymbolTables symbols) {
    return op.enclosing(BoxOp.class) == null ? op.error("must be in a box") : null;
  }

  @Override
  public @Nullable String verifyGrid(GridType type) {
    return type.rows() < 0 ? "a grid cannot have fewer than no rows" : null;
  }

  @Override
  public RangeType parseRange(TextParser parser) {
    parser.expect("<");
    int from = parser.parseInt();
    parser.expect("+");
    int to = from + parser.parseInt();
    parser.expect(">");
    return RangeType.get(parser.context(), from, to);
  }

  @Override
  public void printRange(TextPrinter printer, RangeType type) {
    printer.print('<').print(type.from()).print(" + ").print(type.to() - type.from()).print('>');
  }

  @Override
  public @Nullable Diagnostic verifyRank(Operation op, Attribute value) {
    return ((IntegerAttr) value).value() > 9 ? op.error("has too high a rank") : null;
  }

  @Override
  public void labelOps(Operation root, LabelOpsPass pass) {
    root.walk(AddOp.class, op -> op.setAttribute("toy.rank", IntegerAttr.get(root.context(), IntegerType.I32, pass.rank())));
  }
}
