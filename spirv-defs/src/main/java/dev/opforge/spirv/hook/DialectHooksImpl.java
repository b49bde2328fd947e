package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.op.GlobalSpecConstantOperationOp;
import dev.opforge.spirv.op.LoopOp;
import dev.opforge.spirv.op.SelectionOp;
import org.jspecify.annotations.Nullable;

/** Where SPIR-V ops may stand. */
final class DialectHooksImpl implements DialectHooks {
  @Override
  public @Nullable Diagnostic verifyInFunction(Operation op, SymbolTables symbols) {
    Operation owner = op.parentOp();
    while (owner != null && !owner.kind().has(Trait.SymbolTable)) {
      // A construct has this rule too, so the search need not go through all that hold it.
      if (owner.kind().has(Trait.FunctionLike)
          || owner instanceof SelectionOp
          || owner instanceof LoopOp
          || owner instanceof GlobalSpecConstantOperationOp) {
        return null;
      }
      owner = owner.parentOp();
    }
    return op.error("must stand inside a function");
  }

  @Override
  public @Nullable Diagnostic verifyInModule(Operation op, SymbolTables symbols) {
    Operation parent = op.parentOp();
    return parent != null && parent.kind().has(Trait.SymbolTable)
        ? null
        : op.error("must stand directly inside a module");
  }
}
