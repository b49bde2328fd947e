package dev.opforge.verify;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.MalformedIrException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.text.FunctionSyntax;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The checks and messages that generated verifiers share. */
public final class Checks {
  private static final int LONGEST_LIST = 32;

  private Checks() {}

  /** Returns the error that a part, such as "operand 'x'", has a type that breaks a constraint. */
  public static Diagnostic wrongType(Operation op, String part, String expected, Type actual) {
    return op.error(part + " must be " + expected + ", but is '" + actual + "'");
  }

  /** Returns the error that a part's type does not stand in a relation to another type. */
  public static Diagnostic unrelatedType(
      Operation op, String part, String relation, Type other, Type actual) {
    return op.error(
        part + " must have " + relation + " ('" + other + "'), but is '" + actual + "'");
  }

  /** Returns a derived type, and refuses the op if there is none. */
  public static Type derived(@Nullable Type derived, String relation, Type source) {
    if (derived == null) {
      throw new MalformedIrException("cannot infer " + relation + " '" + source + "'");
    }
    return derived;
  }

  /** Checks that an op stands directly inside one of the named ops. */
  public static @Nullable Diagnostic parent(Operation op, String... names) {
    Operation parent = op.parentOp();
    return parent != null && Arrays.asList(names).contains(parent.kind().name())
        ? null
        : op.error("must stand directly inside " + alternatives(names));
  }

  /** Checks that an op directly inside a function has operands of the function's result types. */
  public static @Nullable Diagnostic returnedTypes(Operation op) {
    FunctionType type = FunctionSyntax.typeOf(Objects.requireNonNull(op.parentOp()));
    return sameTypes(op, "it returns", op.operandTypes(), "its function returns", type.results());
  }

  /** Checks that the regions from one position up to another have exactly one block each. */
  public static @Nullable Diagnostic sizedRegions(Operation op, int from, int to) {
    for (int i = from; i < to; i++) {
      if (!op.region(i).hasOneBlock()) {
        return op.error("needs exactly one block in region #" + i);
      }
    }
    return null;
  }

  /** Checks that the references in a declared attribute lead to ops of the named kinds. */
  public static @Nullable Diagnostic symbols(
      Operation op, int slot, SymbolTables symbols, String... names) {
    Attribute attribute = op.attribute(slot);
    if (!(attribute instanceof ArrayAttr array)) {
      return attribute == null ? null : symbol(op, (SymbolRefAttr) attribute, symbols, names);
    }
    Diagnostic error = null;
    for (int i = 0; error == null && i < array.elements().size(); i++) {
      error = symbol(op, (SymbolRefAttr) array.elements().get(i), symbols, names);
    }
    return error;
  }

  private static @Nullable Diagnostic symbol(
      Operation op, SymbolRefAttr reference, SymbolTables symbols, String[] names) {
    Operation target = symbols.lookup(op, reference);
    if (target == null) {
      return op.error("refers to " + reference + ", which is not defined");
    }
    return Arrays.asList(names).contains(target.kind().name())
        ? null
        : op.error(
            "refers to "
                + reference
                + ", which is a '"
                + target.kind().name()
                + "', not "
                + alternatives(names));
  }

  /** Checks that a declared enum attribute, if present, is one of some cases. */
  public static @Nullable Diagnostic cases(
      Operation op, int slot, EnumKind<?> kind, EnumAttr... allowed) {
    EnumAttr actual = op.find(slot, kind);
    return actual == null || Arrays.asList(allowed).contains(actual)
        ? null
        : op.error(
            "attribute '"
                + op.kind().attributes().get(slot).name()
                + "' must be "
                + alternatives(allowed)
                + ", but is '"
                + actual
                + "'");
  }

  /** Checks that an op's results have the types that would be inferred for them. */
  public static @Nullable Diagnostic inferredResults(Operation op) {
    OperationState state = OperationState.copyOf(op).clearResults();
    try {
      state.inferResultTypes();
    } catch (MalformedIrException e) {
      return new Diagnostic(op.location(), e.reason());
    }
    if (state.resultCount() != op.resultCount()) {
      return op.error("must have " + state.resultCount() + " results, but has " + op.resultCount());
    }
    for (int i = 0; i < op.resultCount(); i++) {
      if (state.resultType(i) != op.result(i).type()) {
        return wrongType(op, "result #" + i, "'" + state.resultType(i) + "'", op.result(i).type());
      }
    }
    return null;
  }

  /** Tells whether there is such a type, and all values have it. */
  public static boolean allHaveType(List<Value> values, @Nullable Type type) {
    for (Value value : values) {
      if (value.type() != type) {
        return false;
      }
    }
    return type != null;
  }

  /** Tells whether no region is empty. */
  public static boolean allHaveBlocks(List<Region> regions) {
    for (Region region : regions) {
      if (region.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  /** Tells whether no region is one block with neither ops nor arguments. */
  public static boolean noneHasBareBlock(List<Region> regions) {
    for (Region region : regions) {
      if (region.hasOneBlock() && region.entry().isEmpty() && region.entry().argumentCount() == 0) {
        return false;
      }
    }
    return true;
  }

  private static String alternatives(Object[] items) {
    StringJoiner text = new StringJoiner("' or '", "'", "'");
    for (Object item : items) {
      text.add(item.toString());
    }
    return text.toString();
  }

  /** Checks that two lists of types are equal. Each comes with its subject and verb. */
  public static @Nullable Diagnostic sameTypes(
      Operation op, String subject, List<Type> actual, String otherSubject, List<Type> expected) {
    return actual.equals(expected)
        ? null
        : op.error(
            "has mismatched types: "
                + subject
                + " "
                + spell(actual)
                + ", but "
                + otherSubject
                + " "
                + spell(expected));
  }

  /** Returns a list of types for a message; of a long list, only the start. */
  public static String spell(List<Type> types) {
    return types.size() <= LONGEST_LIST
        ? types.toString()
        : types.subList(0, LONGEST_LIST) + " and " + (types.size() - LONGEST_LIST) + " more";
  }
}
