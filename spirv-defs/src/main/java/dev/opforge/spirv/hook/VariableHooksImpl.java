package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.ConstantOperands;
import dev.opforge.spirv.op.GlobalValues;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.VariableOp;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import dev.opforge.verify.Checks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text and the rules of local and global variables. */
final class VariableHooksImpl implements VariableHooks {
  private static final String STORAGE_CLASS = "storage_class";
  private static final String INITIALIZER = "initializer";
  private static final String SET = "descriptor_set";
  private static final String BINDING = "binding";
  private static final String BUILT_IN = "built_in";
  private static final List<String> GLOBAL_DECORATIONS = List.of(SET, BINDING, BUILT_IN);

  @Override
  public void parseVariable(OpParser parser, OperationState state) {
    OperandRef initializer = null;
    if (parser.accept("init")) {
      parser.expect("(");
      initializer = parser.parseOperand();
      parser.expect(")");
    }
    parseDecorations(parser, state);
    Type pointer = PointerSyntax.parseType(parser);
    state.addResultType(pointer).setAttribute(STORAGE_CLASS, Pointers.storageClass(pointer));
    if (initializer != null) {
      Type object =
          objectType(
              pointer, state.attribute("data_type") instanceof TypeAttr type ? type.value() : null);
      if (object == null) {
        throw state.kind().malformed("has an initializer, so it needs a 'data_type'");
      }
      state.addOperand(parser.resolve(initializer, object));
    }
  }

  @Override
  public void printVariable(OpPrinter printer, VariableOp op) {
    Value initializer = op.initializer();
    if (initializer != null) {
      printer.print(" init(");
      printer.printValue(initializer).print(')');
    }
    printer.printAttributeDictionary(op, STORAGE_CLASS).print(" : ").printType(op.result().type());
  }

  @Override
  public @Nullable Diagnostic verifyVariable(VariableOp op, SymbolTables symbols) {
    Type pointer = op.result().type();
    if (!op.storageClass().equals(StorageClass.Function)) {
      return op.error(
          "must have the Function storage class; 'spirv.GlobalVariable' is for the others");
    }
    if (!op.storageClass().equals(Pointers.storageClass(pointer))) {
      return Checks.wrongType(op, "result", "a Function pointer", pointer);
    }
    for (String name : GLOBAL_DECORATIONS) {
      if (op.extraAttributes().get(name) != null) {
        return op.error("cannot have '" + name + "', which is for global variables");
      }
    }
    Value initializer = op.initializer();
    if (initializer != null
        && !ConstantOperands.isConstant(initializer)
        && !(initializer.definingOp() instanceof AddressOfOp)) {
      return op.error("must be initialized with a constant or a global variable's address");
    }
    return objectType(pointer, op.dataType()) == null
        ? op.error("has an untyped pointer, so it needs a 'data_type'")
        : verifyObject(op, pointer, op.dataType(), initializer == null ? null : initializer.type());
  }

  @Override
  public void parseGlobalVariable(OpParser parser, OperationState state) {
    state.set(SymbolTables.NAME, AttrKinds.STRING, parser.parseSymbolName());
    if (parser.accept(INITIALIZER)) {
      parser.expect("(");
      state.set(INITIALIZER, AttrKinds.FLAT_SYMBOL_REF, parser.parseSymbolName());
      parser.expect(")");
    }
    parseDecorations(parser, state);
    state.set("type", AttrKinds.TYPE, PointerSyntax.parseType(parser));
  }

  /** Reads {@code bind(0, 1) built_in("Name") {...} :}, of which only the colon is required. */
  private static void parseDecorations(OpParser parser, OperationState state) {
    if (parser.accept("bind")) {
      parser.expect("(");
      state.set(SET, AttrKinds.I32, AttrKinds.I32.parse(parser));
      parser.expect(",");
      state.set(BINDING, AttrKinds.I32, AttrKinds.I32.parse(parser));
      parser.expect(")");
    }
    if (parser.accept(BUILT_IN)) {
      parser.expect("(");
      state.set(BUILT_IN, AttrKinds.STRING, parser.parseString());
      parser.expect(")");
    }
    parser.parseAttributeDictionary(state);
    parser.expect(":");
  }

  @Override
  public void printGlobalVariable(OpPrinter printer, GlobalVariableOp op) {
    printer.print(' ').printSymbolName(op.symName());
    String initializer = op.initializer();
    if (initializer != null) {
      printer.print(" initializer(").printSymbolName(initializer).print(')');
    }
    String[] shown = {SymbolTables.NAME, "type", INITIALIZER, BUILT_IN};
    Integer set = op.descriptorSet();
    Integer binding = op.binding();
    if (set != null && binding != null) {
      printer.print(" bind(").print(set).print(", ").print(binding).print(')');
      shown = new String[] {SymbolTables.NAME, "type", INITIALIZER, BUILT_IN, SET, BINDING};
    }
    String builtIn = op.builtIn();
    if (builtIn != null) {
      printer.print(" built_in(").printString(builtIn).print(')');
    }
    printer.printAttributeDictionary(op, shown).print(" : ").printType(op.type());
  }

  @Override
  public @Nullable Diagnostic verifyGlobalVariable(GlobalVariableOp op, SymbolTables symbols) {
    StorageClass storageClass = Pointers.storageClass(op.type());
    if (storageClass == null) {
      return Checks.wrongType(op, "attribute 'type'", "a pointer", op.type());
    }
    if (storageClass.equals(StorageClass.Function) || storageClass.equals(StorageClass.Generic)) {
      return op.error("cannot have the " + storageClass + " storage class");
    }
    String name = op.initializer();
    Type initializer =
        name == null ? null : GlobalValues.typeOfValueOrVariable(symbols.lookup(op, name));
    if (name != null && initializer == null) {
      return op.error(
          "is initialized with @" + name + ", which is no module-level value or variable");
    }
    return verifyObject(op, op.type(), op.dataType(), initializer);
  }

  private static @Nullable Type objectType(Type pointer, @Nullable Type dataType) {
    return pointer instanceof PointerType typed ? typed.pointee() : dataType;
  }

  private static @Nullable Diagnostic verifyObject(
      Operation op, Type pointer, @Nullable Type dataType, @Nullable Type initializer) {
    if (dataType != null && pointer instanceof PointerType) {
      return op.error("has a typed pointer, so it cannot have a 'data_type'");
    }
    Type object = objectType(pointer, dataType);
    if (initializer == null || initializer == object) {
      return null;
    }
    return object == null
        ? op.error("has an initializer, so it needs a 'data_type'")
        : Checks.unrelatedType(op, "initializer", "the variable's type", object, initializer);
  }

  @Override
  public @Nullable Diagnostic verifyAliasing(Operation op, SymbolTables symbols) {
    return Aliasing.checkVariable(op);
  }

  @Override
  public @Nullable Diagnostic verifyAddress(AddressOfOp op, SymbolTables symbols) {
    Type actual = op.result().type();
    return symbols.lookup(op, op.variable()) instanceof GlobalVariableOp variable
            && variable.type() != actual
        ? Checks.unrelatedType(
            op, "result", "the type of @" + op.variable(), variable.type(), actual)
        : null;
  }

  @Override
  public String nameAddress(AddressOfOp op, Value value) {
    return op.variable().concat("_addr");
  }
}
