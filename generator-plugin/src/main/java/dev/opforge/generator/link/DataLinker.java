package dev.opforge.generator.link;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.DataDef;
import dev.opforge.generator.format.DerivedFormat;
import dev.opforge.generator.format.Formats;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Links types and attributes. */
final class DataLinker {
  private final Linker linker;

  DataLinker(Linker linker) {
    this.linker = linker;
  }

  static ClassName classOf(Table.Entry<DataDef> entry, boolean isType) {
    String stem = Names.upperCamel(entry.name().text());
    return entry
        .origin()
        .unit()
        .className(isType ? "type" : "attr", stem + (isType ? "Type" : "Attr"));
  }

  Data link(Table.Entry<DataDef> entry, boolean isType) {
    DataDef definition = entry.definition();
    Origin origin = entry.origin();
    Position position = entry.name().position();
    String noun = isType ? "type" : "attribute";
    Problems own = linker.problems.about(noun, entry.name());
    ClassName className = classOf(entry, isType);
    Scalar mnemonic =
        Objects.requireNonNullElse(
            definition.mnemonic(), new Scalar(Names.snake(entry.name().text()), position));
    Linker.checkName(mnemonic, Linker.DOTTED, own);
    List<Part.Attribute> parameters = new ArrayList<>();
    definition
        .parameters()
        .forEach(
            (name, part) ->
                Optional.ofNullable(
                        linker.parts.parameter(origin.unit(), name, part, parameters.size(), own))
                    .ifPresent(parameters::add));
    PartLinker.checkDistinct(parameters, own);
    DataDef.HooksDef hooks =
        Objects.requireNonNullElse(definition.hooks(), new DataDef.HooksDef(null, null));
    Format format = null;
    if (!definition.handWritten()
        && hooks.syntax() == null
        && parameters.size() == definition.parameters().size()) {
      Scalar derived = new Scalar(DerivedFormat.forData(parameters), position);
      format =
          Formats.forData(
              Objects.requireNonNullElse(definition.assemblyFormat(), derived),
              origin,
              parameters,
              isType,
              linker.problems.about(noun, entry.name()));
    } else if (definition.assemblyFormat() != null && hooks.syntax() != null) {
      own.add(
          definition.assemblyFormat().position(),
          "there is both a format and a syntax hook; remove one");
    }
    JavaNames.checkHook(hooks.verify(), "", own);
    JavaNames.checkHook(hooks.syntax(), "parse", own);
    Scalar opcodeText = definition.opcode();
    Long opcode = opcodeText == null ? null : Linker.number(opcodeText, 0, 0xFFFF, own);
    Instruction instruction =
        opcode == null || opcodeText == null
            ? null
            : new Instruction(
                Objects.toString(definition.instruction(), "OpType" + entry.name()),
                Instruction.CORE,
                opcode.intValue(),
                definition.structural() || definition.handWritten(),
                definition.summary().text(),
                (isType ? "!" : "#") + origin.unit().dialect() + "." + mnemonic,
                definition.availability(),
                opcodeText.position());
    return new Data(
        origin,
        entry.name().text(),
        position,
        isType,
        className,
        mnemonic.text(),
        definition,
        parameters,
        format,
        Hook.of(origin, hooks.verify(), className),
        Hook.of(origin, hooks.syntax(), className),
        instruction);
  }
}
