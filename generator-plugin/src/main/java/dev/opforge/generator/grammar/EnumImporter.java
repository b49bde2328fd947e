package dev.opforge.generator.grammar;

import dev.opforge.generator.grammar.Grammar.Case;
import dev.opforge.generator.grammar.Grammar.Enumeration;
import dev.opforge.generator.grammar.Grammar.Operand;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds the enums, cases and extensions that a grammar has and the YAML lacks. */
final class EnumImporter {
  private final Draft draft;
  private final Definitions definitions;
  private final Grammar grammar;

  EnumImporter(Draft draft, Grammar grammar) {
    this.draft = draft;
    this.definitions = draft.definitions();
    this.grammar = grammar;
  }

  void run() throws GrammarException {
    Map<String, String> extensions = new LinkedHashMap<>();
    definitions.unknownExtensions(grammar).forEach(name -> extensions.put(name, "{}"));
    add(Definitions.EXTENSION, false, extensions);
    for (Enumeration enumeration : grammar.enums()) {
      add(enumeration.name(), enumeration.bits(), missingCases(enumeration));
    }
  }

  private Map<String, String> missingCases(Enumeration enumeration) {
    Set<Integer> values = new HashSet<>();
    Set<String> names = new HashSet<>();
    for (EnumModel.Case defined : definitions.cases(enumeration.name())) {
      values.add(defined.value());
      names.addAll(Definitions.names(defined));
    }
    Map<String, String> cases = new LinkedHashMap<>();
    for (Case item : enumeration.cases()) {
      // A name that is taken has drifted, which is for a person to settle.
      if (Collections.disjoint(names, item.names()) && values.add(item.value())) {
        List<String> spellings = new ArrayList<>(item.names());
        if (Character.isDigit(item.name().charAt(0))) {
          spellings.add(0, enumeration.name() + item.name());
        }
        cases.put(spellings.remove(0), definition(item, spellings, enumeration.bits()));
      }
    }
    return cases;
  }

  private String definition(Case item, List<String> aliases, boolean bits) {
    String value =
        bits ? "0x" + Integer.toHexString(item.value()) : Integer.toUnsignedString(item.value());
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("value", value));
    if (!aliases.isEmpty()) {
      fields.put("aliases", aliases);
    }
    if (!item.parameters().isEmpty()) {
      fields.put("parameters", item.parameters().stream().map(Operand::asParameter).toList());
    }
    if (!item.requirements().equals(Requirements.NOTHING)) {
      fields.put("availability", definitions.respell(item.requirements()).toYaml());
    }
    return fields.size() == 1 ? value : "{" + YamlText.flow(fields) + "}";
  }

  private void add(String name, boolean bits, Map<String, String> cases) throws GrammarException {
    if (cases.isEmpty()) {
      return;
    }
    List<String> path = List.of("enums", name, "cases");
    for (Origin origin : definitions.own().files) {
      if (origin.file().enums().keySet().stream().map(Scalar::text).anyMatch(name::equals)) {
        draft.open(origin).append(path, cases);
        return;
      }
    }
    EnumModel inherited = definitions.findEnum(name);
    if (inherited == null) {
      Map<String, Object> fields = new LinkedHashMap<>();
      fields.put("summary", "The operand kind " + name + ".");
      if (bits) {
        fields.put("bits", true);
      }
      fields.put("cases", cases);
      draft.openImports(grammar.set()).append(List.of("enums", name), fields);
    } else if (inherited.definition().extensible()) {
      draft.openImports(grammar.set()).append(path, cases);
    }
  }
}
