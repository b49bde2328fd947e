package dev.opforge.generator.grammar;

import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.link.Linker;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's SPIR-V definitions, with those of its dependencies, indexed as a grammar asks. */
final class Definitions {
  static final String CAPABILITY = "Capability";
  static final String EXTENSION = "Extension";

  private record Opcode(String set, long number) {}

  private final Linker linker;
  private final Unit own;
  private final List<Unit> units;
  private final Set<Opcode> opcodes = new HashSet<>();
  private final Map<String, String> capabilitySpellings = new HashMap<>();

  private Definitions(Linker linker, Unit own) {
    this.linker = linker;
    this.own = own;
    units = linker.allUnits().stream().filter(u -> u.dialect().equals(own.dialect())).toList();
    files().forEach(this::indexOpcodes);
    for (EnumModel.Case capability : cases(CAPABILITY)) {
      names(capability).forEach(name -> capabilitySpellings.put(name, capability.name().text()));
    }
  }

  static Definitions load(List<SourceFile> sources) throws GrammarException {
    Problems problems = new Problems();
    Linker linker = new Linker(sources, problems);
    List<Unit> own = linker.link();
    if (!problems.all().isEmpty()) {
      throw new GrammarException("bad definitions", problems.all());
    }
    List<Unit> spirv =
        own.stream().filter(u -> "spirv".equals(String.valueOf(u.baseHeader().backend()))).toList();
    if (spirv.size() != 1) {
      throw new GrammarException(
          "the project must define or extend exactly one dialect with 'backend: spirv', but has "
              + spirv.size());
    }
    return new Definitions(linker, spirv.get(0));
  }

  /** This reads the files as written, since the ops of dependencies are not linked. */
  private void indexOpcodes(Origin origin) {
    FileDef file = origin.file();
    List<@Nullable Scalar> numbers = new ArrayList<>();
    file.ops().values().forEach(op -> numbers.add(op.opcode()));
    file.types().values().forEach(type -> numbers.add(type.opcode()));
    file.instructions().values().forEach(instruction -> numbers.add(instruction.opcode()));
    for (Scalar number : numbers) {
      if (number != null) {
        String text = number.text();
        long value = text.startsWith("0x") ? Long.decode(text) : Long.parseLong(text);
        opcodes.add(new Opcode(origin.instructionSet(), value));
      }
    }
  }

  /** What this project itself defines. */
  Unit own() {
    return own;
  }

  /** The dialect's files, those of dependencies included. */
  Stream<Origin> files() {
    return units.stream().flatMap(unit -> unit.files.stream());
  }

  /** This project's ops, types and other instructions that have an opcode. */
  List<Instruction> ownInstructions() {
    return Stream.of(
            own.ops.stream().map(Op::instruction),
            own.types.stream().map(Data::instruction),
            own.otherInstructions.stream())
        .flatMap(instructions -> instructions.filter(Objects::nonNull))
        .toList();
  }

  boolean hasOpcode(String set, int opcode) {
    return opcodes.contains(new Opcode(set, opcode));
  }

  @Nullable EnumModel findEnum(String name) {
    return linker.findEnum(own, own.dialect() + "." + name);
  }

  /** The cases of an enum, whichever project adds them. */
  List<EnumModel.Case> cases(String enumName) {
    EnumModel model = findEnum(enumName);
    List<EnumModel.Case> cases = new ArrayList<>(model == null ? List.of() : model.cases());
    for (Unit unit : units) {
      for (EnumModel.Addition addition : unit.enumAdditions) {
        if (addition.target().equals(model)) {
          cases.addAll(addition.cases());
        }
      }
    }
    return cases;
  }

  /** The name of a case, then its aliases. */
  static List<String> names(EnumModel.Case item) {
    return Stream.concat(Stream.of(item.name()), item.definition().aliases().stream())
        .map(Scalar::text)
        .toList();
  }

  /** Spells each capability as its case is named, and not by an alias. */
  Requirements respell(Requirements requirements) {
    return requirements.withCapabilitiesAs(name -> capabilitySpellings.getOrDefault(name, name));
  }

  /** The extensions that a grammar mentions and the dialect does not know. */
  List<String> unknownExtensions(Grammar grammar) {
    Set<String> known = new HashSet<>();
    cases(EXTENSION).forEach(extension -> known.addAll(names(extension)));
    return grammar.extensions().filter(known::add).toList();
  }
}
