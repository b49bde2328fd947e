package dev.opforge.text;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Block;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * The signature and body of a {@link Trait#FunctionLike} op, for the hooks of any dialect. Such an
 * op declares {@code function_type}, {@code arg_attrs} and {@code res_attrs}.
 */
public final class FunctionSyntax {
  /** The attribute that holds a function's type. */
  public static final String TYPE = "function_type";

  /** The attribute that holds a dictionary per argument. */
  public static final String ARGUMENT_ATTRIBUTES = "arg_attrs";

  /** The attribute that holds a dictionary per result. */
  public static final String RESULT_ATTRIBUTES = "res_attrs";

  private FunctionSyntax() {}

  /** Reads {@code @name(arguments) -> results} into an op, and returns the named arguments. */
  public static List<OpParser.Argument> parseSignature(OpParser parser, OperationState state) {
    state.set(SymbolTables.NAME, AttrKinds.STRING, parser.parseSymbolName());
    List<OpParser.Argument> arguments = new ArrayList<>();
    List<Type> inputs = new ArrayList<>();
    List<DictionaryAttr> inputAttributes = new ArrayList<>();
    parser.expect("(");
    boolean named = parser.atOperand();
    while (parser.hasListItem(")", inputs.size())) {
      if (named) {
        OpParser.Argument argument = parser.parseArgument();
        arguments.add(argument);
        inputs.add(argument.type());
        inputAttributes.add(argument.attributes());
      } else {
        inputs.add(parser.parseType());
        inputAttributes.add(parser.parseOptionalDictionary());
        parser.parseTrailingLocation(Location.UNKNOWN);
      }
    }
    setDictionaries(state, ARGUMENT_ATTRIBUTES, inputAttributes);
    List<Type> results = parser.accept("->") ? parseResults(parser, state) : List.of();
    state.set(TYPE, AttrKinds.FUNCTION_TYPE, FunctionType.get(parser.context(), inputs, results));
    return arguments;
  }

  private static List<Type> parseResults(OpParser parser, OperationState state) {
    if (!parser.accept("(")) {
      return List.of(parser.parseType());
    }
    List<Type> results = new ArrayList<>();
    List<DictionaryAttr> attributes = new ArrayList<>();
    while (parser.hasListItem(")", results.size())) {
      results.add(parser.parseType());
      attributes.add(parser.parseOptionalDictionary());
    }
    setDictionaries(state, RESULT_ATTRIBUTES, attributes);
    return results;
  }

  private static void setDictionaries(
      OperationState state, String name, List<DictionaryAttr> list) {
    if (Collections.frequency(list, DictionaryAttr.EMPTY) < list.size()) {
      state.set(name, AttrKinds.DICTIONARY_ARRAY, list);
    }
  }

  /** Reads the body if there is one. */
  public static void parseBody(
      OpParser parser, OperationState state, List<OpParser.Argument> arguments) {
    Region body = state.addRegion();
    if (parser.at("{")) {
      int position = parser.position();
      parser.parseRegion(body, arguments);
      if (body.isEmpty()) {
        throw parser.errorAt(position, "a function's body cannot be empty");
      }
    }
  }

  /** Returns a function's type. */
  public static FunctionType typeOf(Operation function) {
    return AttrKinds.FUNCTION_TYPE.unwrap(Objects.requireNonNull(function.attribute(TYPE)));
  }

  /** Returns the attributes of one argument. */
  public static DictionaryAttr argumentAttributes(Operation function, int index) {
    return dictionary(function, ARGUMENT_ATTRIBUTES, index);
  }

  /** Returns the attributes of one result. */
  public static DictionaryAttr resultAttributes(Operation function, int index) {
    return dictionary(function, RESULT_ATTRIBUTES, index);
  }

  /** Replaces the attributes of one argument. */
  public static void setArgumentAttributes(
      Operation function, int index, DictionaryAttr attributes) {
    List<DictionaryAttr> all = new ArrayList<>();
    for (int i = 0; i < typeOf(function).inputs().size(); i++) {
      all.add(i == index ? attributes : argumentAttributes(function, i));
    }
    boolean none = Collections.frequency(all, DictionaryAttr.EMPTY) == all.size();
    function.setAttribute(
        ARGUMENT_ATTRIBUTES, none ? null : ArrayAttr.get(function.context(), all));
  }

  private static DictionaryAttr dictionary(Operation function, String name, int index) {
    return function.attribute(name) instanceof ArrayAttr array
            && index < array.elements().size()
            && array.elements().get(index) instanceof DictionaryAttr attributes
        ? attributes
        : DictionaryAttr.EMPTY;
  }

  /** Prints a space and {@code @name(arguments) -> results}. */
  public static void printSignature(OpPrinter printer, Operation function) {
    FunctionType type = typeOf(function);
    Block entry = function.region(0).first();
    printer
        .print(' ')
        .printSymbolName(Objects.requireNonNull(SymbolTables.nameOf(function)))
        .print('(');
    for (int i = 0; i < type.inputs().size(); i++) {
      printer.separate(i);
      if (entry == null) {
        printer
            .printType(type.inputs().get(i))
            .printOptionalDictionary(argumentAttributes(function, i));
      } else {
        printer.printArgument(entry.argument(i), argumentAttributes(function, i));
      }
    }
    printer.print(')');
    List<Type> results = type.results();
    if (results.size() == 1 && resultAttributes(function, 0).isEmpty()) {
      printer.print(" -> ").printResultTypes(results);
    } else if (!results.isEmpty()) {
      printer.print(" -> (");
      for (int i = 0; i < results.size(); i++) {
        printer
            .separate(i)
            .printType(results.get(i))
            .printOptionalDictionary(resultAttributes(function, i));
      }
      printer.print(')');
    }
  }

  /** Prints the attributes that neither the signature nor the caller shows. */
  public static void printAttributes(OpPrinter printer, Operation function, String... shown) {
    List<String> elided =
        new ArrayList<>(List.of(SymbolTables.NAME, TYPE, ARGUMENT_ATTRIBUTES, RESULT_ATTRIBUTES));
    Collections.addAll(elided, shown);
    printer.printAttributeDictionaryWithKeyword(function, elided.toArray(new String[0]));
  }

  /** Prints a space and the body, if there is one. */
  public static void printBody(OpPrinter printer, Operation function) {
    if (!function.region(0).isEmpty()) {
      printer.print(' ');
      printer.printRegion(function.region(0), false);
    }
  }
}
