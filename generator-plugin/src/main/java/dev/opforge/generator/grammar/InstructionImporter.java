package dev.opforge.generator.grammar;

import dev.opforge.generator.grammar.Grammar.Entry;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.yaml.Scalar;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Adds the instructions that a grammar has and the YAML lacks. It leaves out those that need a
 * design: types with parameters, ids without a type, and operands that need an encoding hook.
 */
final class InstructionImporter {
  private static final String UNCHECKED = "Imported from the grammar, which has no types.";

  private final Draft draft;
  private final Definitions definitions;
  private final Grammar grammar;
  private final Map<String, Object> ops = new LinkedHashMap<>();
  private final Map<String, Object> types = new LinkedHashMap<>();

  /** The vendor tags in the names of extensions, longest first. */
  private final List<String> vendors;

  InstructionImporter(Draft draft, Grammar grammar) {
    this.draft = draft;
    this.definitions = draft.definitions();
    this.grammar = grammar;
    vendors =
        definitions.cases(Definitions.EXTENSION).stream()
            .map(extension -> extension.name().text().split("_", -1))
            .filter(words -> words.length > 2 && words[1].matches("[A-Z]+"))
            .map(words -> words[1])
            .distinct()
            .sorted(Comparator.comparing(String::length).reversed())
            .toList();
  }

  void run() throws GrammarException {
    Set<String> defined =
        definitions.ownInstructions().stream()
            .filter(instruction -> instruction.set().equals(grammar.set()))
            .map(Instruction::name)
            .collect(Collectors.toSet());
    String prefix = grammar.isCore() ? "" : prefixOfSet();
    for (Entry entry : grammar.instructions()) {
      // A name that is taken has drifted, which is for a person to settle.
      if (definitions.hasOpcode(grammar.set(), entry.opcode())
          || entry.names().stream().anyMatch(defined::contains)) {
        continue;
      }
      if (entry.hasResultId() == entry.hasResultType()) {
        addOp(
            grammar.isCore()
                ? withVendorFirst(entry.name().substring("Op".length()))
                : prefix + entry.name(),
            entry);
      } else if (entry.name().matches("OpType[A-Z].*") && entry.operands().isEmpty()) {
        addType(entry.name().substring("OpType".length()), entry);
      }
    }
    if (!types.isEmpty()) {
      draft.openImports(grammar.set()).append(List.of("types"), types);
    }
    if (!ops.isEmpty()) {
      draft.openImports(grammar.set()).append(List.of("ops"), ops);
    }
  }

  private void addOp(String name, Entry entry) {
    Map<String, String> arguments = ImportedArguments.of(entry.operands(), definitions);
    if (arguments == null) {
      return;
    }
    Map<String, Object> op = commonFields(entry);
    if (!arguments.isEmpty()) {
      op.put("arguments", arguments);
    }
    if (entry.hasResultType()) {
      op.put("results", "{result: AnyType}");
    }
    op.put("unchecked", UNCHECKED);
    ops.put(name, op);
  }

  private void addType(String name, Entry entry) {
    String dotted = withVendorFirst(name);
    int stem = dotted.indexOf('.') + 1;
    String vendor =
        dotted.startsWith("KHR.") ? "" : dotted.substring(0, stem).toLowerCase(Locale.ROOT);
    Map<String, Object> type = commonFields(entry);
    type.put("mnemonic", vendor + Names.snake(dotted.substring(stem)));
    types.put(name, type);
  }

  private Map<String, Object> commonFields(Entry entry) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("opcode", entry.opcode());
    fields.put("summary", "The instruction " + entry.name() + ".");
    if (!entry.requirements().equals(Requirements.NOTHING)) {
      fields.put("availability", definitions.respell(entry.requirements()).toYaml());
    }
    return fields;
  }

  /** Turns {@code FooKHR} into {@code KHR.Foo}. */
  private String withVendorFirst(String name) {
    for (String vendor : vendors) {
      if (name.endsWith(vendor) && name.length() > vendor.length()) {
        return vendor + "." + name.substring(0, name.length() - vendor.length());
      }
    }
    return name;
  }

  /** The prefix that the set's ops have so far, or else one made from the set's name. */
  private String prefixOfSet() {
    return definitions
        .files()
        .filter(origin -> origin.instructionSet().equals(grammar.set()))
        .flatMap(origin -> origin.file().ops().keySet().stream())
        .map(Scalar::text)
        .map(name -> name.substring(0, name.indexOf('.') + 1))
        .findFirst()
        .orElse(grammar.set().replaceAll("[^A-Za-z0-9]", "") + ".");
  }
}
