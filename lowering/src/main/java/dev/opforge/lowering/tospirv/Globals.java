package dev.opforge.lowering.tospirv;

import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.type.PointerType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The global variables that a lowering adds to one module, each before its first user. */
final class Globals {
  private final Operation module;
  private final Set<String> names = new HashSet<>();
  private final Map<String, GlobalVariableOp> builtIns = new HashMap<>();
  private int arrays;

  Globals(Operation module) {
    this.module = module;
    for (Operation op : module.region(0).entry()) {
      String name = SymbolTables.nameOf(op);
      if (name != null) {
        names.add(name);
      }
    }
  }

  /** Returns a pointer to a new array that an op allocates. */
  Value addArray(Operation user, Type pointerType, Builder builder) {
    return addressOf(declare(user, "__workgroup_mem__" + arrays++, pointerType), builder);
  }

  /** Returns a pointer to the one variable of a built-in. */
  Value builtIn(Operation user, BuiltIn builtIn, Type type, Builder builder) {
    String name = builtIn.toString();
    GlobalVariableOp variable = builtIns.get(name);
    if (variable == null) {
      variable =
          declare(
              user,
              "__builtin__" + name + "__",
              PointerType.get(builder.context(), type, StorageClass.Input));
      variable.setBuiltIn(name);
      builtIns.put(name, variable);
    }
    return addressOf(variable, builder);
  }

  private GlobalVariableOp declare(Operation user, String stem, Type pointerType) {
    String name = stem;
    while (!names.add(name)) {
      name += "_";
    }
    Operation function = user;
    while (function.parentOp() != module) {
      function = Objects.requireNonNull(function.parentOp());
    }
    return GlobalVariableOp.create(
        Builder.before(function).setLocation(user.location()), name, pointerType);
  }

  private static Value addressOf(GlobalVariableOp variable, Builder builder) {
    return AddressOfOp.create(builder, variable.type(), variable.symName()).result();
  }
}
