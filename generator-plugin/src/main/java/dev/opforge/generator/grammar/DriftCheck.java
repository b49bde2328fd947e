package dev.opforge.generator.grammar;

import dev.opforge.generator.definition.AvailabilityDef;
import dev.opforge.generator.grammar.Grammar.Case;
import dev.opforge.generator.grammar.Grammar.Entry;
import dev.opforge.generator.grammar.Grammar.Enumeration;
import dev.opforge.generator.grammar.Grammar.Operand;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds every way in which definitions differ from the grammars. */
final class DriftCheck {
  private final Definitions definitions;
  private final List<String> findings = new ArrayList<>();

  /** The grammars of one set. There may be several, such as Khronos's and a vendor's. */
  private static final class InstructionSet {
    final Map<Integer, Entry> byOpcode = new HashMap<>();
    final Map<String, Entry> byName = new HashMap<>();
  }

  private final Map<String, InstructionSet> sets = new HashMap<>();

  private DriftCheck(Definitions definitions) {
    this.definitions = definitions;
  }

  static List<String> run(Definitions definitions, List<Grammar> grammars) {
    DriftCheck check = new DriftCheck(definitions);
    grammars.forEach(check::compare);
    definitions.ownInstructions().forEach(check::compare);
    definitions.own().ops.forEach(check::compareOperands);
    for (Data type : definitions.own().types) {
      check.compareOperands(type.instruction(), 0, OperandLayout.of(type.parameters()));
    }
    return check.findings;
  }

  private void compare(Grammar grammar) {
    InstructionSet set = sets.computeIfAbsent(grammar.set(), name -> new InstructionSet());
    for (Entry entry : grammar.instructions()) {
      set.byOpcode.put(entry.opcode(), entry);
      entry.names().forEach(name -> set.byName.put(name, entry));
      if (!definitions.hasOpcode(grammar.set(), entry.opcode())) {
        missing(grammar, entry.name() + " (opcode " + entry.opcode() + ")");
      }
    }
    grammar.enums().forEach(enumeration -> compare(grammar, enumeration));
    definitions.unknownExtensions(grammar).forEach(name -> missing(grammar, "extension " + name));
  }

  private void compare(Instruction defined) {
    InstructionSet set = sets.get(defined.set());
    if (set == null) {
      return;
    }
    Entry namesake = set.byName.get(defined.name());
    Entry entry = set.byOpcode.get(defined.opcode());
    Position position = defined.position();
    if (namesake != null && namesake.opcode() != defined.opcode()) {
      differs(position, defined.name(), "the opcode", defined.opcode(), namesake.opcode());
    } else if (entry == null) {
      report(
          position,
          defined.name() + " has the opcode " + defined.opcode() + ", which the grammar lacks");
    } else {
      if (namesake == null) {
        differs(position, "opcode " + entry.opcode(), "the name", defined.name(), entry.name());
      }
      compare(position, defined.name(), defined.availability(), entry.requirements());
    }
  }

  private void compareOperands(Op op) {
    if (op.hooks().encoding() == null) {
      compareOperands(op.instruction(), OperandLayout.resultTypeCount(op), OperandLayout.of(op));
    }
  }

  private void compareOperands(@Nullable Instruction defined, int results, List<Operand> layout) {
    InstructionSet set = defined == null ? null : sets.get(defined.set());
    // The reader and writer decide what the operands of a structural instruction are.
    if (defined == null || set == null || defined.structural()) {
      return;
    }
    Entry entry = set.byOpcode.get(defined.opcode());
    if (entry == null || !entry.names().contains(defined.name())) {
      return;
    }
    int expectedResults = entry.hasResultType() ? 1 : 0;
    if (results != expectedResults) {
      differs(defined.position(), defined.name(), "the result count", results, expectedResults);
    }
    if (!OperandLayout.matches(layout, entry.operands())) {
      differs(defined.position(), defined.name(), "the operands", layout, entry.operands());
    }
  }

  private void compare(Grammar grammar, Enumeration enumeration) {
    EnumModel model = definitions.findEnum(enumeration.name());
    if (model == null) {
      missing(grammar, "enum " + enumeration.name());
      return;
    }
    if (model.definition().bits() != enumeration.bits()) {
      differs(
          model.cases().get(0).name().position(),
          "enum " + model.name(),
          "bits:",
          model.definition().bits(),
          enumeration.bits());
    }
    Map<Integer, EnumModel.Case> byValue = new HashMap<>();
    Map<String, EnumModel.Case> byName = new HashMap<>();
    for (EnumModel.Case defined : definitions.cases(model.name())) {
      byValue.put(defined.value(), defined);
      Definitions.names(defined).forEach(name -> byName.put(name, defined));
    }
    for (Case expected : enumeration.cases()) {
      String subject = model.name() + "." + expected.name();
      String value = Integer.toUnsignedString(expected.value());
      EnumModel.Case defined = byName.getOrDefault(expected.name(), byValue.get(expected.value()));
      if (defined == null) {
        missing(grammar, subject + " (value " + value + ")");
      } else if (defined.value() != expected.value()) {
        differs(
            defined.name().position(),
            subject,
            "the value",
            Integer.toUnsignedString(defined.value()),
            value);
      } else {
        compare(subject, defined, expected);
      }
    }
  }

  private void compare(String subject, EnumModel.Case defined, Case expected) {
    Position position = defined.name().position();
    List<String> names = Definitions.names(defined);
    if (!names.containsAll(expected.names())) {
      differs(position, subject, "the names", names, expected.names());
    }
    List<String> parameters = defined.definition().parameters().stream().map(Scalar::text).toList();
    List<String> wanted = expected.parameters().stream().map(Operand::asParameter).toList();
    if (!parameters.equals(wanted)) {
      differs(position, subject, "the parameters", parameters, wanted);
    }
    compare(position, subject, defined.definition().availability(), expected.requirements());
  }

  private void compare(
      Position position, String subject, @Nullable AvailabilityDef given, Requirements expected) {
    Requirements defined = definitions.respell(Requirements.of(given));
    Requirements wanted = definitions.respell(expected);
    if (!defined.means(wanted)) {
      differs(position, subject, "the availability", defined.toYaml(), wanted.toYaml());
    }
  }

  private void missing(Grammar grammar, String subject) {
    findings.add(grammar.file() + ": " + subject + " is not defined");
  }

  private void differs(
      Position position, String subject, String fact, Object defined, Object expected) {
    report(
        position, subject + " has " + fact + " " + defined + ", but the grammar has " + expected);
  }

  private void report(Position position, String message) {
    findings.add(position + ": " + message);
  }
}
