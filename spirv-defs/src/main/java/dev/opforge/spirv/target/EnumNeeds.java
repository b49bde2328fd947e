package dev.opforge.spirv.target;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.dialect.EnumAttr;
import dev.opforge.dialect.EnumKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.spirv.attr.LinkageAttributesAttr;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.MemorySemantics;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.instruction.SpirvEnum;
import dev.opforge.spirv.op.Decorations;
import org.jspecify.annotations.Nullable;

/** Finds what enum cases and decorations need. */
final class EnumNeeds {
  private final Needs needs;
  private final Needs.Rigor rigor;

  EnumNeeds(Needs needs, Needs.Rigor rigor) {
    this.needs = needs;
    this.rigor = rigor;
  }

  /** Tells whether a built-in may be declared without its capability, as long as it is not used. */
  static boolean isOptional(SpirvEnum value) {
    return value == BuiltIn.ClipDistance
        || value == BuiltIn.CullDistance
        || value == BuiltIn.PointSize;
  }

  void visit(SpirvEnum value) {
    for (SpirvEnum each : value.cases()) {
      Availability availability = each.availability();
      if (availability == Availability.ALWAYS || isExempt(each)) {
        continue;
      }
      needs.add(availability, each);
    }
  }

  private boolean isExempt(SpirvEnum value) {
    // Compilers set AtomicCounterMemory in every barrier, even where AtomicStorage is forbidden.
    if (value instanceof Capability || value == MemorySemantics.AtomicCounterMemory) {
      return true;
    }
    return rigor == Needs.Rigor.VALIDATOR
        && (isOptional(value)
            || value == MemorySemantics.UniformMemory
            || value == Scope.ShaderCallKHR);
  }

  /** Visits an attribute of an op or parameter, if its name is a decoration's. */
  void visitNamed(Context context, String name, Attribute value) {
    Decoration decoration = Decorations.named(context, name);
    if (decoration != null) {
      visit(decoration);
      for (Attribute use : Decorations.uses(decoration, value)) {
        boolean isNamed = decoration == Decoration.BuiltIn && use instanceof StringAttr;
        SpirvEnum parameter =
            parameterOf(
                decoration,
                isNamed ? BuiltIn.KIND.byName(context, ((StringAttr) use).value()) : use);
        if (parameter != null) {
          visit(parameter);
        }
      }
    }
  }

  /**
   * Returns the enum case that a decoration has as its parameter, however that is written; or null.
   */
  static @Nullable SpirvEnum parameterOf(Decoration decoration, @Nullable Attribute value) {
    if (value instanceof LinkageAttributesAttr linkage) {
      return linkage.linkageType();
    }
    EnumKind<?> kind =
        decoration.parameters().size() == 1 ? decoration.parameters().get(0).enumKind() : null;
    if (kind == null || value instanceof SpirvEnum) {
      return kind != null ? (SpirvEnum) value : null;
    }
    for (EnumAttr each : kind.cases()) {
      if (value instanceof IntegerAttr number
          ? number.value() == each.value()
          : value instanceof StringAttr name && name.value().equals(each.toString())) {
        return (SpirvEnum) each;
      }
    }
    return null;
  }
}
