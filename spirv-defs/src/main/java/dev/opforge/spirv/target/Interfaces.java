package dev.opforge.spirv.target;

import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.type.Pointers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The global variables that entry points list. */
public final class Interfaces {
  private Interfaces() {}

  /** Tells whether an entry point of any version must list a variable that it uses. */
  public static boolean isInputOrOutput(GlobalVariableOp variable) {
    StorageClass storageClass = Pointers.storageClass(variable.type());
    return storageClass == StorageClass.Input || storageClass == StorageClass.Output;
  }

  /**
   * Adds to each entry point the variables that it uses and that a version wants listed: before 1.4
   * inputs and outputs, from then on all.
   */
  public static void complete(SpirvModuleOp module, Version version) {
    SymbolTables symbols = new SymbolTables();
    boolean listsAll = version.value() >= Version.V1_4.value();
    for (Operation op : module.body().entry()) {
      if (op instanceof EntryPointOp entry) {
        Set<String> listed = new LinkedHashSet<>(entry.interfaceAttr());
        boolean changed = false;
        for (GlobalVariableOp variable : usedBy(entry, symbols)) {
          changed |= (listsAll || isInputOrOutput(variable)) && listed.add(variable.symName());
        }
        if (changed) {
          entry.setInterfaceAttr(List.copyOf(listed));
        }
      }
    }
  }

  private static List<GlobalVariableOp> usedBy(EntryPointOp entry, SymbolTables symbols) {
    List<GlobalVariableOp> variables = new ArrayList<>();
    Set<String> seen = new HashSet<>(List.of(entry.fn()));
    Deque<String> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      Operation symbol = symbols.lookup(entry, pending.remove());
      if (symbol instanceof GlobalVariableOp variable) {
        variables.add(variable);
      }
      for (Operation op = symbol; symbol != null && op != null; op = Walk.next(op, symbol)) {
        for (int slot = 0; slot < op.kind().attributeCount(); slot++) {
          if (op.attribute(slot) instanceof SymbolRefAttr reference && seen.add(reference.name())) {
            pending.add(reference.name());
          }
        }
      }
    }
    return variables;
  }
}
