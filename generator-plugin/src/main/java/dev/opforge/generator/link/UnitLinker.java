package dev.opforge.generator.link;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.definition.PassDef;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Pass;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Links what belongs to a unit as a whole, and checks that its definitions do not collide. */
final class UnitLinker {
  private final Linker linker;
  private final Unit unit;
  private final Problems problems;

  UnitLinker(Linker linker, Unit unit) {
    this.linker = linker;
    this.unit = unit;
    problems = linker.problems;
  }

  void link() {
    linkDependencies();
    for (Origin origin : unit.files) {
      origin
          .file()
          .dialectAttributes()
          .forEach((name, definition) -> linkDialectAttribute(origin, name, definition));
      origin.file().passes().forEach((name, definition) -> linkPass(origin, name, definition));
      new PatternLinker(linker, origin).link();
      origin
          .file()
          .instructions()
          .forEach((name, definition) -> linkInstruction(origin, name, definition));
    }
    refuseRepeats("dialect attribute", FileDef::dialectAttributes);
    refuseRepeats("pass", FileDef::passes);
    Map<String, String> mnemonics = new HashMap<>();
    for (Data data : Stream.concat(unit.types.stream(), unit.attributes.stream()).toList()) {
      claim(mnemonics, data.prefix(), data.name(), data.position());
    }
    for (EnumModel model : unit.enums) {
      claim(
          mnemonics, "#" + unit.dialect() + "." + model.mnemonic(), model.name(), model.position());
    }
  }

  private void claim(Map<String, String> mnemonics, String text, String name, Position position) {
    String earlier = mnemonics.putIfAbsent(text, name);
    if (earlier != null) {
      problems.add(
          position,
          "'"
              + name
              + "' and '"
              + earlier
              + "' are both written "
              + text
              + "; give one of them another 'mnemonic'");
    }
  }

  private void refuseRepeats(String noun, Function<FileDef, Map<Scalar, ?>> section) {
    Map<Scalar, Position> seen = new HashMap<>();
    for (Origin origin : unit.files) {
      for (Scalar name : section.apply(origin.file()).keySet()) {
        Position earlier = seen.putIfAbsent(name, name.position());
        if (earlier != null) {
          problems
              .about(noun, name)
              .add(
                  name.position(),
                  "duplicate name, defined already at " + earlier + "; rename one of the two");
        }
      }
    }
  }

  private void linkDependencies() {
    Unit base = unit.base();
    if (base != null) {
      unit.dependencies.add(base);
    }
    for (Scalar name : unit.header().dependencies()) {
      List<Unit> found =
          linker.allUnits().stream()
              .filter(other -> other != unit && other.dialect().equals(name.text()))
              .toList();
      if (found.isEmpty()) {
        problems.unknown(
            name.position(),
            "dialect",
            name.text(),
            linker.allUnits().stream().map(Unit::dialect).toList());
      }
      unit.dependencies.addAll(found);
    }
  }

  private void linkDialectAttribute(
      Origin origin, Scalar name, FileDef.DialectAttributeDef definition) {
    Problems own = problems.about("dialect attribute", name);
    ValueKind kind = linker.kinds.requireAttributeKind(unit, definition.type(), own);
    JavaNames.checkHook(definition.hook(), "", own);
    if (kind != null && Linker.checkName(name, Linker.DOTTED, own)) {
      unit.dialectAttributes.add(
          new Unit.DialectAttribute(
              name.text(),
              kind,
              Objects.toString(definition.summary(), ""),
              Objects.toString(definition.expected(), null),
              Hook.of(origin, definition.hook(), RuntimeTypes.OPERATION)));
    }
  }

  private void linkPass(Origin origin, Scalar name, PassDef definition) {
    Problems own = problems.about("pass", name);
    List<Pass.Option> options = new ArrayList<>();
    definition
        .options()
        .forEach(
            (option, given) -> {
              String type = given.type().text();
              if (!List.of("string", "int", "boolean").contains(type)) {
                own.unknown(
                    given.type().position(),
                    "option type",
                    type,
                    List.of("string", "int", "boolean"));
              } else if (Linker.checkName(option, Linker.DASHED, own)) {
                ValueKind kind = Objects.requireNonNull(KindLinker.primitive(type));
                String zero = type.equals("int") ? "0" : type.equals("boolean") ? "false" : "";
                Scalar text =
                    Objects.requireNonNullElse(
                        given.defaultValue(), new Scalar(zero, option.position()));
                CodeBlock value = linker.literals.of(kind, text, own);
                if (options.stream()
                    .anyMatch(
                        other ->
                            Names.lowerCamel(other.name())
                                .equals(Names.lowerCamel(option.text())))) {
                  own.add(
                      option.position(),
                      "option '"
                          + option
                          + "' has the Java name of another; rename one of the two");
                } else if (value != null) {
                  options.add(
                      new Pass.Option(
                          option.text(),
                          type,
                          kind.javaType(),
                          text.text(),
                          value,
                          given.summary().text()));
                }
              }
            });
    if (Linker.checkName(name, Linker.DASHED, own)) {
      unit.passes.add(
          new Pass(
              origin,
              name,
              unit.className("pass", Names.upperCamel(name.text()) + "Pass"),
              definition,
              options));
    }
  }

  private void linkInstruction(Origin origin, Scalar name, FileDef.InstructionDef definition) {
    Problems own = problems.about("instruction", name);
    Long opcode = Linker.number(definition.opcode(), 0, 0xFFFF, own);
    if (opcode != null && Linker.checkName(name, Linker.IDENTIFIER, own)) {
      unit.otherInstructions.add(
          new Instruction(
              "Op" + name,
              origin.instructionSet(),
              opcode.intValue(),
              true,
              definition.summary().text(),
              Objects.toString(definition.modelledAs(), ""),
              definition.availability(),
              definition.opcode().position()));
    }
  }
}
