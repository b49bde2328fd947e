package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.TensorType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.TypedAttr;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.attr.UndefAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.EXTConstantCompositeReplicateOp;
import dev.opforge.spirv.op.EXTSpecConstantCompositeReplicateOp;
import dev.opforge.spirv.op.GlobalValues;
import dev.opforge.spirv.op.ReferenceOfOp;
import dev.opforge.spirv.op.SpecConstantCompositeOp;
import dev.opforge.spirv.op.SpecConstantOp;
import dev.opforge.spirv.op.SpecConstantOperationOp;
import dev.opforge.spirv.op.UndefOp;
import dev.opforge.spirv.op.YieldOp;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.verify.Checks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text and the rules of constants and specialization constants. */
final class ConstantHooksImpl implements ConstantHooks {
  private static final String SPEC_ID = "spec_id";

  @Override
  public void parseConstant(OpParser parser, OperationState state) {
    state.addResultType(ConstantSyntax.parse(parser, state));
    parser.parseAttributeDictionary(state);
  }

  @Override
  public void printConstant(OpPrinter printer, ConstantOp op) {
    ConstantSyntax.print(printer.print(' '), op.value(), op.result().type());
    printer.printAttributeDictionary(op, "value");
  }

  @Override
  public @Nullable Diagnostic verifyConstant(ConstantOp op, SymbolTables symbols) {
    if (op.value() instanceof SymbolRefAttr || op.value() instanceof UndefAttr) {
      return op.error("can have " + op.value() + " only as a part of a composite");
    }
    return fit(op, op.value(), op.result().type(), symbols);
  }

  @Override
  public String nameConstant(ConstantOp op, Value value) {
    return ConstantSyntax.name(op.value(), value.type());
  }

  @Override
  public List<Type> inferConstantType(OperationState state) {
    if (state.attribute("value") instanceof TypedAttr value
        && !(value.type() instanceof TensorType)) {
      return List.of(value.type());
    }
    throw state.kind().malformed("needs a result type, since its value has none");
  }

  @Override
  public @Nullable Diagnostic verifyReplicatedConstant(
      EXTConstantCompositeReplicateOp op, SymbolTables symbols) {
    Type outermost = repeatedPart(op.result().type());
    if (outermost == null) {
      return notRepeating(op, op.result().type());
    }
    for (Type part = outermost; part != null; part = repeatedPart(part)) {
      if (ConstantValues.misfit(op.value(), part, op, symbols) == null) {
        return null;
      }
    }
    return fit(op, op.value(), outermost, symbols);
  }

  @Override
  public @Nullable Diagnostic verifyReplicatedSpecConstant(
      EXTSpecConstantCompositeReplicateOp op, SymbolTables symbols) {
    Type part = repeatedPart(op.type());
    return part == null
        ? notRepeating(op, op.type())
        : fit(op, SymbolRefAttr.get(op.context(), op.constituent()), part, symbols);
  }

  /** Returns the one type that all parts of a composite have, or null. */
  private static @Nullable Type repeatedPart(Type type) {
    Type first = type instanceof RuntimeArrayType ? null : Composites.part(type, 0);
    List<Type> members = Composites.members(type);
    return Collections.frequency(members, first) == members.size() ? first : null;
  }

  private static Diagnostic notRepeating(Operation op, Type type) {
    return Checks.wrongType(op, "result", "a composite whose parts have one type", type);
  }

  @Override
  public void parseSpecConstant(OpParser parser, OperationState state) {
    state.set(SymbolTables.NAME, AttrKinds.STRING, parser.parseSymbolName());
    if (parser.accept(SPEC_ID)) {
      parser.expect("(");
      state.setAttribute(SPEC_ID, AttrKinds.INTEGER.parseQualified(parser));
      parser.expect(")");
    }
    parser.expect("=");
    state.setAttribute("default_value", parser.parseAttribute());
    parser.parseAttributeDictionary(state);
  }

  @Override
  public void printSpecConstant(OpPrinter printer, SpecConstantOp op) {
    printer.print(' ').printSymbolName(op.symName());
    if (op.attribute(SPEC_ID) instanceof IntegerAttr id) {
      printer.print(" spec_id(");
      boolean bare = id.type() == IntegerType.I32 || id.type() == IntegerType.I64;
      (bare ? printer.print(TypeOperands.valueOf(id)) : printer.printAttribute(id)).print(')');
    }
    printer.print(" = ").printAttribute(op.defaultValue());
    printer.printAttributeDictionary(op, SymbolTables.NAME, SPEC_ID, "default_value");
  }

  @Override
  public @Nullable Diagnostic verifySpecConstant(SpecConstantOp op, SymbolTables symbols) {
    Attribute id = op.attribute(SPEC_ID);
    if (id != null
        && (!(id instanceof IntegerAttr number)
            || number.type() == IntegerType.I1
            || TypeOperands.valueOf(id) >>> Integer.SIZE != 0)) {
      return op.error("attribute 'spec_id' must be an unsigned 32-bit number, but is " + id);
    }
    return op.defaultValue() instanceof ScalarAttr value && SpirvConstraints.isScalar(value.type())
        ? null
        : op.error("needs a Boolean or a number as its default, not " + op.defaultValue());
  }

  @Override
  public void parseSpecConstantComposite(OpParser parser, OperationState state) {
    state.set(SymbolTables.NAME, AttrKinds.STRING, parser.parseSymbolName());
    parser.expect("(");
    List<String> constituents = new ArrayList<>();
    while (parser.hasListItem(")", constituents.size())) {
      constituents.add(parser.parseSymbolName());
    }
    parser.expect(":");
    state
        .set("constituents", AttrKinds.SYMBOL_REF_ARRAY, constituents)
        .set("type", AttrKinds.TYPE, parser.parseType());
    parser.parseAttributeDictionary(state);
  }

  @Override
  public void printSpecConstantComposite(OpPrinter printer, SpecConstantCompositeOp op) {
    printer.print(' ').printSymbolName(op.symName()).print(" (");
    List<String> constituents = op.constituents();
    for (int i = 0; i < constituents.size(); i++) {
      printer.separate(i).printSymbolName(constituents.get(i));
    }
    printer.print(") : ").printType(op.type());
    printer.printAttributeDictionary(op, SymbolTables.NAME, "type", "constituents");
  }

  @Override
  public @Nullable Diagnostic verifySpecConstantComposite(
      SpecConstantCompositeOp op, SymbolTables symbols) {
    return fit(op, Objects.requireNonNull(op.attribute("constituents")), op.type(), symbols);
  }

  @Override
  public @Nullable Diagnostic verifyReference(ReferenceOfOp op, SymbolTables symbols) {
    Type type = GlobalValues.typeOf(symbols.lookup(op, op.specConst()));
    if (type == null) {
      return op.error("refers to @" + op.specConst() + ", which is no module-level value");
    }
    Type actual = op.result().type();
    return actual == type
        ? null
        : Checks.unrelatedType(op, "result", "the type of @" + op.specConst(), type, actual);
  }

  @Override
  public void parseSpecConstantOperation(OpParser parser, OperationState state) {
    parser.expect("wraps");
    Block body = state.addRegion().addBlock();
    Operation wrapped = parser.parseGenericOperation(body);
    if (wrapped.resultCount() != 1) {
      throw state.kind().malformed("must wrap an op that has one result");
    }
    YieldOp.create(Builder.atEnd(body).setLocation(wrapped.location()), wrapped.result());
    state.addResultType(wrapped.result().type());
    parser.parseAttributeDictionary(state);
  }

  @Override
  public void printSpecConstantOperation(OpPrinter printer, SpecConstantOperationOp op) {
    printer.print(" wraps ");
    printer.printGenericOperation(Objects.requireNonNull(op.body().entry().first()));
    printer.printAttributeDictionary(op);
  }

  @Override
  public boolean wrapsOneOp(SpecConstantOperationOp op) {
    Operation wrapped = op.body().hasOneBlock() ? op.body().entry().first() : null;
    return wrapped != null
        && wrapped.resultCount() == 1
        && wrapped.next() instanceof YieldOp end
        && end.value() == wrapped.result()
        && end.extraAttributes().isEmpty()
        && end.value().type() == op.result().type();
  }

  @Override
  public @Nullable Diagnostic verifySpecConstantOperation(
      SpecConstantOperationOp op, SymbolTables symbols) {
    if (!wrapsOneOp(op)) {
      return op.error("must hold one op, and yield that op's result as its own");
    }
    Operation wrapped = Objects.requireNonNull(op.body().entry().first());
    for (Value operand : wrapped.operands()) {
      if (!fetchesConstant(operand.definingOp())) {
        return op.error("can wrap only an op whose operands are constants");
      }
    }
    return verifySpecializable(op, wrapped.kind());
  }

  static boolean fetchesConstant(@Nullable Operation op) {
    return op instanceof UndefOp
        || op instanceof AddressOfOp
        || (op != null && op.resultCount() == 1 && ConstantOperands.isConstant(op.result()));
  }

  static @Nullable Diagnostic verifySpecializable(Operation op, OpKind kind) {
    if (!kind.has("Specializable") && !kind.has("KernelSpecializable")) {
      return op.error("cannot wrap '" + kind.name() + "'");
    }
    if (!kind.has("Specializable") && !Modules.declares(op, Capability.Kernel)) {
      return op.error("can wrap '" + kind.name() + "' only in a module with the Kernel capability");
    }
    return null;
  }

  private static @Nullable Diagnostic fit(
      Operation op, Attribute value, Type type, SymbolTables symbols) {
    String reason = ConstantValues.misfit(value, type, op, symbols);
    return reason == null ? null : op.error(reason);
  }
}
