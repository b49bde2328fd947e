package dev.opforge.generator.grammar;

import dev.opforge.generator.grammar.Grammar.Case;
import dev.opforge.generator.grammar.Grammar.Entry;
import dev.opforge.generator.grammar.Grammar.Enumeration;
import dev.opforge.generator.grammar.Grammar.Operand;
import dev.opforge.generator.grammar.Grammar.Quantifier;
import dev.opforge.generator.model.Instruction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a Khronos grammar. Its names end up in YAML and Java, so only plain words are let in. */
final class GrammarReader {
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern SET = Pattern.compile("[A-Za-z][\\w.-]*");
  private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+");
  private static final long MAX_OPCODE = 0xFFFF;
  private static final long MAX_WORD = 0xFFFF_FFFFL;

  private final Path file;
  private final String set;
  private String subject = "the grammar";

  private GrammarReader(Path file, String set) {
    this.file = file;
    this.set = set;
  }

  static Grammar read(Path file, String set) throws GrammarException {
    if (!SET.matcher(set).matches()) {
      throw new GrammarException("'" + set + "' is not the name of an instruction set");
    }
    if (!Files.isRegularFile(file)) {
      throw new GrammarException(file + ": no such grammar file");
    }
    try {
      return new GrammarReader(file, set).grammar(JsonMapper.shared().readTree(file));
    } catch (JacksonException e) {
      TokenStreamLocation at = e.getLocation();
      String place = at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
      throw new GrammarException(file + place + ": " + e.getOriginalMessage(), e);
    }
  }

  private Grammar grammar(JsonNode root) throws GrammarException {
    if (!root.has("instructions") && !root.has("operand_kinds")) {
      throw error("has neither 'instructions' nor 'operand_kinds'");
    }
    JsonNode kinds = list(root, "operand_kinds");
    List<Entry> instructions = new ArrayList<>();
    for (JsonNode node : list(root, "instructions")) {
      instructions.add(instruction(node));
    }
    List<Enumeration> enums = new ArrayList<>();
    for (JsonNode node : kinds) {
      if (node.path("category").asString("").endsWith("Enum")) {
        enums.add(enumeration(node));
      }
    }
    return new Grammar(file, set, instructions, enums);
  }

  private Entry instruction(JsonNode node) throws GrammarException {
    subject = "an instruction";
    List<String> names = names(node, "opname");
    boolean core = set.equals(Instruction.CORE);
    if (core && !names.stream().allMatch(name -> name.startsWith("Op") && name.length() > 2)) {
      throw error("is no core instruction; name an extended set's grammar as SET=FILE");
    }
    List<Operand> operands = operands(node, "operands");
    // OpExtInst supplies the result of every extended instruction.
    boolean typed = operands.removeIf(operand -> operand.kind().equals("IdResultType")) || !core;
    boolean named = operands.removeIf(operand -> operand.kind().equals("IdResult")) || !core;
    int opcode = number(node, "opcode", core ? MAX_OPCODE : Integer.MAX_VALUE);
    return new Entry(names, opcode, requirements(node), typed, named, operands);
  }

  private Enumeration enumeration(JsonNode node) throws GrammarException {
    subject = "an operand kind";
    String name = word(node.path("kind"), "kind");
    List<Case> cases = new ArrayList<>();
    for (JsonNode item : list(node, "enumerants")) {
      subject = "a case of " + name;
      List<String> names = names(item, "enumerant");
      int value = number(item, "value", MAX_WORD);
      cases.add(new Case(names, value, requirements(item), operands(item, "parameters")));
    }
    return new Enumeration(name, node.path("category").asString().equals("BitEnum"), cases);
  }

  private List<String> names(JsonNode node, String key) throws GrammarException {
    subject = word(node.path(key), key);
    List<String> names = new ArrayList<>(List.of(subject));
    names.addAll(words(node, "aliases"));
    return names;
  }

  private List<Operand> operands(JsonNode node, String key) throws GrammarException {
    List<Operand> operands = new ArrayList<>();
    for (JsonNode item : list(node, key)) {
      String kind = word(item.path("kind"), "kind");
      Quantifier quantifier =
          switch (item.path("quantifier").asString("")) {
            case "" -> Quantifier.ONE;
            case "?" -> Quantifier.OPTIONAL;
            case "*" -> Quantifier.ANY;
            default -> throw error("has a quantifier other than ? and *");
          };
      operands.add(new Operand(item.path("name").asString(kind), kind, quantifier));
    }
    return operands;
  }

  private Requirements requirements(JsonNode node) throws GrammarException {
    String first = Requirements.FIRST_VERSION;
    if (node.has("version")) {
      boolean none = node.path("version").asString("").equals("None");
      first = none ? Requirements.NO_VERSION : version(node, "version");
    }
    String last = node.has("lastVersion") ? version(node, "lastVersion") : null;
    return new Requirements(first, last, words(node, "capabilities"), words(node, "extensions"));
  }

  private String version(JsonNode node, String key) throws GrammarException {
    String version = node.path(key).asString("");
    if (!VERSION.matcher(version).matches()) {
      throw error("needs a '" + key + "' such as \"1.3\"");
    }
    return version;
  }

  /** Reads a number, which the grammars also write as a decimal or hexadecimal string. */
  private int number(JsonNode node, String key, long max) throws GrammarException {
    String text = node.path(key).asString("");
    long value = -1;
    if (text.matches("\\d{1,10}")) {
      value = Long.parseLong(text);
    } else if (text.matches("0[xX]\\p{XDigit}{1,8}")) {
      value = Long.decode(text);
    }
    if (value < 0 || value > max) {
      throw error("needs its '" + key + "' to be a number from 0 to " + max);
    }
    return (int) value;
  }

  private List<String> words(JsonNode node, String key) throws GrammarException {
    List<String> words = new ArrayList<>();
    for (JsonNode item : list(node, key)) {
      words.add(word(item, key));
    }
    return words;
  }

  private String word(JsonNode node, String key) throws GrammarException {
    if (!node.isString() || !WORD.matcher(node.asString()).matches()) {
      throw error("needs its '" + key + "' to be made of letters, digits and underscores");
    }
    return node.asString();
  }

  private JsonNode list(JsonNode node, String key) throws GrammarException {
    JsonNode list = node.path(key);
    if (!list.isArray() && !list.isMissingNode()) {
      throw error("needs its '" + key + "' to be a list");
    }
    return list;
  }

  private GrammarException error(String message) {
    return new GrammarException(file + ": " + subject + " " + message);
  }
}
