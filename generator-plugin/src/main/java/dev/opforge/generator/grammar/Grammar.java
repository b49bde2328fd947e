package dev.opforge.generator.grammar;

import dev.opforge.generator.model.Instruction;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a Khronos grammar says of one instruction set.
 *
 * @param set {@code core}, or the name under which a module imports the set
 */
record Grammar(Path file, String set, List<Entry> instructions, List<Enumeration> enums) {
  boolean isCore() {
    return set.equals(Instruction.CORE);
  }

  /** The extensions that its instructions and cases ask for, with repeats. */
  Stream<String> extensions() {
    Stream<Case> cases = enums.stream().flatMap(enumeration -> enumeration.cases().stream());
    return Stream.concat(
            instructions.stream().map(Entry::requirements), cases.map(Case::requirements))
        .flatMap(requirements -> requirements.extensions().stream());
  }

  /** An instruction. Its name comes first in {@code names}, before the aliases. */
  record Entry(
      List<String> names,
      int opcode,
      Requirements requirements,
      boolean hasResultType,
      boolean hasResultId,
      List<Operand> operands) {
    String name() {
      return names.get(0);
    }
  }

  record Enumeration(String name, boolean bits, List<Case> cases) {}

  /** A case of an enum. Its name comes first in {@code names}, before the aliases. */
  record Case(List<String> names, int value, Requirements requirements, List<Operand> parameters) {
    String name() {
      return names.get(0);
    }
  }

  /**
   * An operand of an instruction, or a parameter of a case.
   *
   * @param kind an operand kind of the grammar, such as {@code IdRef} or an enum's name
   */
  record Operand(String name, String kind, Quantifier quantifier) {
    static final String ID = "IdRef";
    static final String INTEGER = "LiteralInteger";

    boolean isId() {
      return kind.startsWith("Id");
    }

    boolean isEnum() {
      return !isId() && !kind.startsWith("Literal") && !kind.startsWith("Pair");
    }

    /** The kind, without the distinctions that make no difference to an op's arguments. */
    String plainKind() {
      return switch (kind) {
        case "PairIdRefIdRef" -> ID;
        case "LiteralExtInstInteger", "LiteralSpecConstantOpInteger" -> INTEGER;
        default -> kind;
      };
    }

    /** How the YAML spells this as a parameter of a case. */
    String asParameter() {
      return quantifier.wrap(kind);
    }

    @Override
    public String toString() {
      return kind + quantifier.suffix;
    }
  }

  enum Quantifier {
    ONE(""),
    OPTIONAL("?"),
    ANY("*");

    final String suffix;

    Quantifier(String suffix) {
      this.suffix = suffix;
    }

    /** Quantifies a term of the YAML. */
    String wrap(String term) {
      return switch (this) {
        case ONE -> term;
        case OPTIONAL -> "Optional<" + term + ">";
        case ANY -> "Variadic<" + term + ">";
      };
    }
  }
}
