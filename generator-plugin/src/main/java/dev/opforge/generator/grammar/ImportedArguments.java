package dev.opforge.generator.grammar;

import dev.opforge.generator.grammar.Grammar.Operand;
import dev.opforge.generator.grammar.Grammar.Quantifier;
import dev.opforge.generator.model.EnumModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the {@code arguments} of an op from the operands of an instruction. */
final class ImportedArguments {
  private static final int MAX_NAME_LENGTH = 40;

  private final Definitions definitions;
  private final Map<String, String> arguments = new LinkedHashMap<>();

  private ImportedArguments(Definitions definitions) {
    this.definitions = definitions;
  }

  /** Returns the arguments by name, or null if the operands need an encoding hook. */
  static @Nullable Map<String, String> of(List<Operand> operands, Definitions definitions) {
    ImportedArguments imported = new ImportedArguments(definitions);
    return operands.stream().allMatch(imported::add) ? imported.arguments : null;
  }

  private boolean add(Operand operand) {
    String name = nameOf(operand);
    Quantifier quantifier = operand.quantifier();
    String kind = operand.plainKind();
    // An enum such as Scope stands for the id of a constant, where that operand is required.
    EnumModel ofId = operand.isId() ? definitions.findEnum(kind.substring("Id".length())) : null;
    if (ofId != null && ofId.definition().orValue() != null && quantifier == Quantifier.ONE) {
      return put(name, ofId.name() + "Attr", quantifier);
    }
    if (operand.isId() || kind.equals(Operand.ID)) {
      return put(name, "AnyType", quantifier);
    }
    if (quantifier == Quantifier.ANY) {
      boolean isWords = kind.equals(Operand.INTEGER) || operand.isEnum();
      return isWords && put(name, "I32ArrayAttr", Quantifier.ONE);
    }
    return switch (kind) {
      case Operand.INTEGER -> put(name, "I32Attr", quantifier);
      case "LiteralFloat" -> put(name, "F32Attr", quantifier);
      case "LiteralString" -> put(name, "StrAttr", quantifier);
      default -> addEnum(name, kind, quantifier);
    };
  }

  private boolean addEnum(String name, String kind, Quantifier quantifier) {
    EnumModel model = definitions.findEnum(kind);
    if (model == null || model.definition().orValue() != null) {
      return false;
    }
    List<String> parameters =
        definitions.cases(kind).stream()
            .flatMap(item -> item.definition().parameters().stream())
            .map(String::valueOf)
            .toList();
    long ids = parameters.stream().filter(parameter -> parameter.startsWith("Id")).count();
    long literals = parameters.stream().filter(Operand.INTEGER::equals).count();
    boolean fitsMask =
        model.definition().bits() && literals <= 1 && literals + ids == parameters.size();
    if (!parameters.isEmpty() && !fitsMask) {
      return false;
    }
    put(name, kind + "Attr", quantifier);
    if (literals > 0) {
      arguments.put(
          unused(name + "_literal"), "{type: Optional<I32Attr>, parametersOf: " + name + "}");
    }
    if (ids > 0) {
      arguments.put(unused(name + "_ids"), "{type: Variadic<AnyType>, parametersOf: " + name + "}");
    }
    return true;
  }

  private boolean put(String name, String term, Quantifier quantifier) {
    arguments.put(name, quantifier.wrap(term));
    return true;
  }

  /** A grammar names operands in prose, such as "'Argument 0', + 'Argument 1', ...". */
  private String nameOf(Operand operand) {
    String name =
        operand
            .name()
            .replaceFirst("(?s),.*", "")
            .replaceAll("(?<=[a-z])(?=[A-Z])", "_")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "_")
            .replaceAll("^[^a-z]+|_$", "")
            .replaceAll("_(?=\\d)", "");
    boolean usable = !name.isEmpty() && name.length() <= MAX_NAME_LENGTH && !name.equals("result");
    return unused(usable ? name : "argument");
  }

  private String unused(String name) {
    String candidate = name;
    for (int number = 2; arguments.containsKey(candidate); number++) {
      candidate = name + number;
    }
    return candidate;
  }
}
