package dev.opforge.spirv.binary.write;

import dev.opforge.builtin.type.FunctionType;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.ir.Operation;
import dev.opforge.spirv.attr.LinkageAttributesAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.enums.LinkageType;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.INTELConditionalEntryPointOp;
import dev.opforge.spirv.target.Interfaces;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Checks how a module meets the outside, which only a whole module shows: entry points and imports.
 */
final class LinkCheck {
  private final Assembler out;

  /** For each function, the variables that it uses and the functions that it calls. */
  private final Map<String, List<String>> uses = new HashMap<>();

  private final StageCheck stages = new StageCheck();
  private final Set<String> called = new HashSet<>();
  private List<String> currentUses = new ArrayList<>();

  LinkCheck(Assembler out) {
    this.out = out;
  }

  void startFunction(String name) {
    currentUses = new ArrayList<>();
    uses.put(name, currentUses);
  }

  void noteCall(String callee) {
    called.add(callee);
    currentUses.add(callee);
  }

  void noteVariable(String variable) {
    currentUses.add(variable);
  }

  /** Checks the module, once all its functions have been written. */
  void check() {
    List<EntryPointOp> entries = new ArrayList<>();
    List<Operation> modes = new ArrayList<>();
    Map<String, List<Operation>> modesOfEntries = new HashMap<>();
    for (Operation op = out.module.body().entry().first(); op != null; op = op.next()) {
      out.current = op;
      if (op instanceof EntryPointOp entry) {
        entries.add(entry);
        modesOfEntries.put(entry.fn(), new ArrayList<>());
      } else if (op instanceof INTELConditionalEntryPointOp) {
        // Which entry points there are is decided at specialization.
        return;
      } else if (ModeCheck.modeOf(op) != null) {
        modes.add(op);
      } else if (isDefinition(op)
          && op.attribute("linkage_attributes") instanceof LinkageAttributesAttr linkage
          && linkage.linkageType().equals(LinkageType.Import)) {
        throw out.error(
            "is imported, so it cannot have "
                + (op instanceof FuncOp ? "a body" : "an initializer"));
      }
    }
    if (entries.isEmpty()
        && !out.environment.allows(Capability.Linkage)
        && !out.environment.allows(Capability.GraphARM)) {
      out.current = out.module;
      throw out.error("has no entry point, so it needs the capability Linkage");
    }
    for (Operation mode : modes) {
      out.current = mode;
      String function =
          AttrKinds.FLAT_SYMBOL_REF.unwrap(Objects.requireNonNull(mode.attribute("fn")));
      List<Operation> siblings = modesOfEntries.get(function);
      if (siblings == null) {
        throw out.error("sets a mode of @" + function + ", which is no entry point");
      }
      siblings.add(mode);
    }
    for (EntryPointOp entry : entries) {
      out.current = entry;
      checkFunction(entry);
      ModeCheck.check(
          entry,
          Objects.requireNonNull(modesOfEntries.get(entry.fn())),
          out.annotations.hasWorkgroupSize);
      checkInterface(entry);
    }
  }

  private static boolean isDefinition(Operation op) {
    return op instanceof FuncOp function
        ? !function.body().isEmpty()
        : op instanceof GlobalVariableOp variable && variable.initializer() != null;
  }

  private void checkFunction(EntryPointOp entry) {
    FunctionType type =
        ((FuncOp) Objects.requireNonNull(out.symbols.tables.lookupIn(out.module, entry.fn())))
            .functionType();
    if (!type.results().isEmpty()
        || (!type.inputs().isEmpty() && !entry.executionModel().equals(ExecutionModel.Kernel))) {
      throw out.error(
          "names a function of the type '"
              + type
              + "', but an entry point has no result, and only a kernel has parameters");
    }
    if (called.contains(entry.fn())) {
      throw out.error("names a function that is also called");
    }
  }

  private void checkInterface(EntryPointOp entry) {
    boolean listsAll = out.requirements.version().value() >= Version.V1_4.value();
    Set<String> seen = new HashSet<>();
    for (String variable : entry.interfaceAttr()) {
      if (!seen.add(variable) && listsAll) {
        throw out.error("lists @" + variable + " twice");
      }
      out.rules.checkInterface(
          (GlobalVariableOp)
              Objects.requireNonNull(out.symbols.tables.lookupIn(out.module, variable)));
    }
    Deque<String> pending = new ArrayDeque<>(List.of(entry.fn()));
    for (String name = pending.poll(); name != null; name = pending.poll()) {
      List<String> used = uses.get(name);
      if (used == null
          && out.symbols.tables.lookupIn(out.module, name) instanceof GlobalVariableOp variable
          && (listsAll || Interfaces.isInputOrOutput(variable))) {
        throw out.error(
            "does not list @" + name + ", which it uses; --spirv-update-vce completes the list");
      }
      if (used != null) {
        stages.checkFunction(
            entry, Objects.requireNonNull(out.symbols.tables.lookupIn(out.module, name)));
      }
      for (int i = 0; used != null && i < used.size(); i++) {
        if (seen.add(used.get(i))) {
          pending.add(used.get(i));
        }
      }
    }
  }
}
