package dev.opforge.generator.emit;

import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.reference.IndexPages;
import java.util.stream.Stream;

/** Emits all classes of a unit. */
public final class UnitEmitter {
  private UnitEmitter() {}

  /** Adds the classes of a checked unit to an output. */
  public static void emit(Unit unit, Backend backend, Output output) {
    for (EnumModel model : unit.enums) {
      output.add(
          model.className(),
          new EnumEmitter(model, backend).emit(),
          model.origin(),
          model.position());
    }
    for (EnumModel.Addition addition : unit.enumAdditions) {
      Origin origin = addition.origin();
      output.add(
          addition.className(),
          new EnumEmitter(addition.target(), backend).emit(addition),
          origin,
          origin.file().dialect().position());
    }
    Stream.concat(unit.types.stream(), unit.attributes.stream())
        .filter(data -> !data.definition().handWritten())
        .forEach(data -> new DataEmitter(data, output).emit(backend));
    new ConstraintsEmitter(output).emit(unit);
    for (Op.DialectTrait trait : unit.traits) {
      // Other projects may use a trait that no op here has.
      if (trait.hook() != null) {
        RulesEmitter.callTrait(trait, trait.hook(), output);
      }
    }
    OpEmitter ops = new OpEmitter(output, backend);
    unit.families.forEach(ops::emit);
    unit.ops.forEach(ops::emit);
    unit.passes.forEach(pass -> PassEmitter.emit(pass, output));
    PatternEmitter.emit(unit, output);
    output.add(IndexPages.name(unit), IndexPages.of(unit));
    new RegistryEmitter(unit, output).emit(backend);
  }
}
