package dev.opforge.generator.link;

import dev.opforge.generator.definition.OpDef;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an op takes from its family. */
final class Inheritance {
  private Inheritance() {}

  /** Tells whether a field of a merged definition is the very one that the family declares. */
  static boolean isFrom(OpDef family, @Nullable Object field) {
    return Stream.concat(
            Stream.of(
                family.typeVariables(),
                family.arguments(),
                family.results(),
                family.parent(),
                family.implicitTerminator(),
                family.assemblyFormat()),
            family.traits().stream())
        .anyMatch(own -> own == field);
  }

  static OpDef merge(OpDef op, OpDef family) {
    boolean hasSyntaxHook = op.hooks() != null && op.hooks().syntax() != null;
    return new OpDef(
        op.summary(),
        either(op.description(), family.description()),
        op.family(),
        op.className(),
        op.opcode(),
        op.instruction(),
        op.structural() || family.structural(),
        either(op.availability(), family.availability()),
        Stream.concat(family.traits().stream(), op.traits().stream()).distinct().toList(),
        either(op.parent(), family.parent()),
        either(op.typeVariables(), family.typeVariables()),
        either(op.arguments(), family.arguments()),
        either(op.results(), family.results()),
        either(op.regions(), family.regions()),
        either(op.successors(), family.successors()),
        either(op.implicitTerminator(), family.implicitTerminator()),
        either(op.defaultDialect(), family.defaultDialect()),
        either(op.assemblyFormat(), hasSyntaxHook ? null : family.assemblyFormat()),
        op.hooks(),
        op.examples(),
        either(op.unchecked(), family.unchecked()));
  }

  private static <T> @Nullable T either(@Nullable T own, @Nullable T inherited) {
    return own != null ? own : inherited;
  }
}
