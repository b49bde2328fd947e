package dev.opforge.verify;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.Dialect;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.UnregisteredOp;
import dev.opforge.ir.Value;
import dev.opforge.text.FunctionSyntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that follow from an op's built-in traits. */
final class Structure {
  private Structure() {}

  static @Nullable Diagnostic checkBranch(Operation op) {
    if (op.kind().has(Trait.Terminator) && op.next() != null) {
      return op.error("must be the last op of its block");
    }
    Block block = op.block();
    for (int i = 0; i < op.successorCount(); i++) {
      Block target = op.successor(i);
      if (block != null && target.region() != block.region()) {
        return op.error("refers to a block of another region");
      }
      if (op.kind().successorAt(i).operandGroup() >= 0) {
        List<Value> passed = op.successorOperands(i);
        boolean fits = passed.size() == target.argumentCount();
        for (int j = 0; fits && j < passed.size(); j++) {
          fits = passed.get(j).type() == target.argument(j).type();
        }
        if (!fits) {
          return op.error(
              "passes "
                  + Checks.spell(Operation.typesOf(passed))
                  + " to successor #"
                  + i
                  + ", which takes "
                  + Checks.spell(target.argumentTypes()));
        }
      }
    }
    return null;
  }

  static @Nullable Diagnostic checkRegions(Operation op, SymbolTables symbols) {
    OpKind kind = op.kind();
    Diagnostic error = kind.has(Trait.FunctionLike) ? checkFunction(op) : null;
    for (int i = 0; error == null && i < op.regionCount(); i++) {
      error = op.region(i).isEmpty() ? null : checkRegion(op, op.region(i));
    }
    return error == null && kind.has(Trait.SymbolTable) ? checkUniqueSymbols(op, symbols) : error;
  }

  private static @Nullable Diagnostic checkRegion(Operation op, Region region) {
    OpKind kind = op.kind();
    if ((kind.has(Trait.SingleBlock) || kind.has(Trait.GraphRegion)) && !region.hasOneBlock()) {
      return op.error("can have only one block in a region");
    }
    if (kind.has(Trait.NoRegionArguments) && region.entry().argumentCount() > 0) {
      return op.error("cannot have a region with arguments");
    }
    if (region.entry().firstEdge() != null) {
      return op.error("has a region whose first block is the target of a branch");
    }
    if (region.hasOneBlock() && (kind.has(Trait.NoTerminator) || op instanceof UnregisteredOp)) {
      return null;
    }
    for (Block block = region.first(); block != null; block = block.next()) {
      Operation last = block.last();
      if (last == null) {
        return op.error("has an empty block; a block ends with a terminator");
      }
      if (!last.kind().has(Trait.Terminator) && !(last instanceof UnregisteredOp)) {
        return misplacedTerminator(last);
      }
      String expected = kind.implicitTerminator();
      if (expected != null && !last.kind().name().equals(expected)) {
        return op.error(
            "must end its regions with '" + expected + "', not '" + last.kind().name() + "'");
      }
    }
    return null;
  }

  private static Diagnostic misplacedTerminator(Operation last) {
    for (Operation op = last; op != null; op = op.previous()) {
      if (op.kind().has(Trait.Terminator)) {
        return op.error("must be the last op of its block");
      }
    }
    return last.error("ends a block, but is no terminator");
  }

  private static @Nullable Diagnostic checkUniqueSymbols(Operation table, SymbolTables symbols) {
    for (Region region : table.regions()) {
      for (Block block : region) {
        for (Operation op = block.first(); op != null; op = op.next()) {
          String name = SymbolTables.nameOf(op);
          if (name != null && symbols.lookupIn(table, name) != op) {
            return op.error("defines the symbol '" + name + "' a second time");
          }
        }
      }
    }
    return null;
  }

  private static @Nullable Diagnostic checkFunction(Operation op) {
    Operation parent = op.parentOp();
    if (op.kind().has(Trait.Symbol)
        && parent != null
        && !parent.kind().has(Trait.SymbolTable)
        && !(parent instanceof UnregisteredOp)) {
      return op.error("must stand directly inside a module");
    }
    FunctionType type = FunctionSyntax.typeOf(op);
    Block entry = op.region(0).first();
    // More arguments are allowed, for the likes of a kernel's workgroup memory.
    List<Type> inputs = type.inputs();
    boolean fits = entry == null || entry.argumentCount() >= inputs.size();
    for (int i = 0; entry != null && fits && i < inputs.size(); i++) {
      fits = entry.argument(i).type() == inputs.get(i);
    }
    if (entry != null && !fits) {
      return op.error(
          "has a body that takes "
              + Checks.spell(entry.argumentTypes())
              + ", but a type that takes "
              + Checks.spell(type.inputs()));
    }
    Diagnostic error =
        checkDictionaries(op, FunctionSyntax.ARGUMENT_ATTRIBUTES, type.inputs().size());
    return error != null
        ? error
        : checkDictionaries(op, FunctionSyntax.RESULT_ATTRIBUTES, type.results().size());
  }

  private static @Nullable Diagnostic checkDictionaries(Operation op, String name, int count) {
    Attribute attribute = op.attribute(name);
    if (attribute == null) {
      return null;
    }
    if (!AttrKinds.DICTIONARY_ARRAY.accepts(attribute)
        || AttrKinds.DICTIONARY_ARRAY.unwrap(attribute).size() != count) {
      return op.error("needs " + count + " dictionaries in '" + name + "'");
    }
    for (DictionaryAttr dictionary : AttrKinds.DICTIONARY_ARRAY.unwrap(attribute)) {
      for (int i = 0; i < dictionary.size(); i++) {
        if (dictionary.name(i).indexOf('.') < 0) {
          return op.error(
              "has an argument or result whose attribute '"
                  + dictionary.name(i)
                  + "' lacks a dialect's prefix");
        }
      }
      Diagnostic error = checkDialectAttributes(op, dictionary);
      if (error != null) {
        return error;
      }
    }
    return null;
  }

  static @Nullable Diagnostic checkDialectAttributes(Operation op, DictionaryAttr attributes) {
    Diagnostic error = null;
    for (int i = 0; error == null && i < attributes.size(); i++) {
      String name = attributes.name(i);
      int dot = name.indexOf('.');
      if (dot > 0 && op.context().hasDialect(name.substring(0, dot))) {
        error =
            checkDialectAttribute(
                op, name.substring(0, dot), name.substring(dot + 1), attributes.value(i));
      }
    }
    return error;
  }

  private static @Nullable Diagnostic checkDialectAttribute(
      Operation op, String prefix, String name, Attribute value) {
    for (Dialect dialect : op.context().dialects()) {
      if (dialect.name().equals(prefix) && dialect.hasDialectAttribute(name)) {
        return dialect.verifyDialectAttribute(op, name, value);
      }
    }
    return op.error(
        "has the attribute '" + prefix + "." + name + "', which that dialect does not define");
  }
}
