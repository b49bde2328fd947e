package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.EXTSpecConstantCompositeReplicateOp;
import dev.opforge.spirv.op.ExtendedSets;
import dev.opforge.spirv.op.GlobalConstantOp;
import dev.opforge.spirv.op.GlobalExtInstOp;
import dev.opforge.spirv.op.GlobalSpecConstantOperationOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.SpecConstantCompositeOp;
import dev.opforge.spirv.op.SpecConstantOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Declares each module-level symbol in its turn, or earlier if something needs it. */
final class SymbolWriter {
  private static final int IN_PROGRESS = -1;

  final SymbolTables tables = new SymbolTables();

  private final Assembler out;
  private final Map<String, Integer> ids = new HashMap<>();
  private final Set<String> written = new HashSet<>();

  /** The extended instructions that are waiting for their arguments. */
  private final Set<String> open = new HashSet<>();

  /** The symbols that are written after the section of types and variables. */
  private final Set<String> trailing = new HashSet<>();

  private Section latest = Section.GLOBALS;

  SymbolWriter(Assembler out) {
    this.out = out;
  }

  int idOf(String name) {
    Integer known = ids.get(name);
    if (known != null && known == IN_PROGRESS) {
      throw out.error("depends on itself through @" + name);
    }
    if (known != null) {
      return known;
    }
    Operation op = tables.lookupIn(out.module, name);
    if (op == null) {
      throw out.error("refers to @" + name + ", which is not defined");
    }
    boolean later =
        op.kind().has(Trait.FunctionLike)
            || (op instanceof GlobalExtInstOp && ExtInstWriter.mayReferAhead(out.current));
    return later ? reserve(name) : write(op, name);
  }

  /** Notes that a function or graph is being written to a section. */
  void startFunction(String name, Section section) {
    written.add(name);
    trailing.add(name);
    latest = section.compareTo(latest) > 0 ? section : latest;
  }

  /** Returns the section for what may stand between functions. */
  Section latestSection() {
    return latest;
  }

  /**
   * Refuses a symbol that an instruction without forward references names before its definition.
   */
  void checkDefined(String name) {
    if (out.checked && (!written.contains(name) || open.contains(name))) {
      throw out.error("refers to @" + name + " before its definition, so it needs 'forward_refs'");
    }
  }

  /**
   * A non-semantic instruction keeps its place among the functions, unless something needs it
   * earlier.
   */
  private Section sectionOf(GlobalExtInstOp op, boolean inTurn) {
    if (inTurn
        && latest != Section.GLOBALS
        && ExtendedSets.debugInstructions(op.setName()) == null) {
      trailing.add(op.symName());
      return latest;
    }
    for (Attribute argument : op.arguments().elements()) {
      if (argument instanceof SymbolRefAttr symbol
          && trailing.contains(symbol.name())
          && !ExtInstWriter.mayReferAhead(op)) {
        throw out.error(
            "is needed before the functions, so it can refer to @"
                + symbol.name()
                + " only with 'forward_refs'");
      }
    }
    return Section.GLOBALS;
  }

  private int reserve(String name) {
    Integer id = ids.get(name);
    if (id == null) {
      id = out.newId();
      ids.put(name, id);
    }
    return id;
  }

  /** Declares a symbol other than a function, unless that has been done. */
  int write(Operation op, String name) {
    if (!written.add(name)) {
      return idOf(name);
    }
    Operation user = out.current;
    out.current = op;
    out.descend();
    int id;
    if (op instanceof GlobalExtInstOp instruction) {
      id = reserve(name);
      open.add(name);
      int mark = ExtInstWriter.begin(out, instruction, id);
      open.remove(name);
      out.end(mark, sectionOf(instruction, user == op));
    } else {
      ids.put(name, IN_PROGRESS);
      out.annotations.declareParameters(op.extraAttributes());
      id = declare(op, name);
      ids.put(name, id);
    }
    out.annotations.annotateSymbol(id, op, name);
    out.ascend();
    out.current = user;
    return id;
  }

  private int declare(Operation op, String name) {
    if (op instanceof GlobalVariableOp variable) {
      String initializer = variable.initializer();
      int mark = beginVariable(out, variable.type(), 0, variable.dataType());
      if (initializer != null) {
        out.symbol(initializer);
      }
      if (out.checked) {
        out.rules.checkVariable(variable);
      }
      return out.endDeclaration(mark, 2, false, 0);
    }
    if (op instanceof GlobalConstantOp constant) {
      boolean shared = DebugNames.isAnonymous(name) && op.extraAttributes().isEmpty();
      return constant.replicated()
          ? out.constants.idOfReplicated(constant.value(), constant.type(), shared)
          : out.constants.idOf(constant.value(), constant.type(), shared);
    }
    if (op instanceof GlobalSpecConstantOperationOp operation) {
      return out.constants.declareOperation(
          Objects.requireNonNull(
              Objects.requireNonNull(operation.body().entry().last()).previous()));
    }
    int id =
        op instanceof SpecConstantOp
                || op instanceof SpecConstantCompositeOp
                || op instanceof EXTSpecConstantCompositeReplicateOp
            ? declareSpecializable(op)
            : declareOther(op);
    if (op.kind().name().contains("SpecConstant")) {
      out.constants.markSpecializable(id);
    }
    return id;
  }

  private int declareSpecializable(Operation op) {
    int mark;
    if (op instanceof SpecConstantOp constant) {
      mark =
          out.constants.beginScalar(
              (ScalarAttr) constant.defaultValue(),
              0,
              Opcode.OpSpecConstantTrue,
              Opcode.OpSpecConstantFalse,
              Opcode.OpSpecConstant);
    } else if (op instanceof SpecConstantCompositeOp composite) {
      mark = out.constants.begin(Opcode.OpSpecConstantComposite, composite.type(), 0);
      out.symbols(composite.constituents());
    } else {
      EXTSpecConstantCompositeReplicateOp replicated = (EXTSpecConstantCompositeReplicateOp) op;
      mark = out.constants.begin(Opcode.OpSpecConstantCompositeReplicateEXT, replicated.type(), 0);
      out.symbol(replicated.constituent());
    }
    return out.endDeclaration(mark, 2, false, 0);
  }

  private int declareOther(Operation op) {
    int type = op.attribute("type") instanceof TypeAttr given ? out.types.idOf(given.value()) : 0;
    int id = out.newId();
    out.encode(op, type, id, out.section(Section.GLOBALS));
    return id;
  }

  /** Starts a local or global variable, up to its initializer. */
  static int beginVariable(Assembler out, Type pointer, int id, @Nullable Type dataType) {
    int mark =
        out.constants.begin(
            pointer instanceof PointerType ? Opcode.OpVariable : Opcode.OpUntypedVariableKHR,
            pointer,
            id);
    out.enumWord(Objects.requireNonNull(Pointers.storageClass(pointer)));
    if (dataType != null) {
      out.type(dataType);
    }
    return mark;
  }
}
