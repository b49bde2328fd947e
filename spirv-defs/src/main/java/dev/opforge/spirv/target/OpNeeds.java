package dev.opforge.spirv.target;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.dialect.AttributeSlot;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Interned;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.attr.LinkageAttributesAttr;
import dev.opforge.spirv.attr.SamplerAttr;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.instruction.SpirvEnum;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalValues;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.text.FunctionSyntax;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds what ops need for their instructions, types, enum cases and decorations. It reports each
 * once.
 */
final class OpNeeds {
  private final Needs needs;
  private final Needs.Rigor rigor;
  private final EnumNeeds enums;
  private final TypeNeeds types;
  private final Set<Object> seen = new HashSet<>();

  OpNeeds(Needs needs, Needs.Rigor rigor) {
    this.needs = needs;
    this.rigor = rigor;
    enums = new EnumNeeds(needs, rigor);
    types = new TypeNeeds(needs, rigor);
  }

  /** Visits an op and the arguments of its blocks, but not the ops inside it. */
  void visit(Operation op) {
    visitWithoutBlocks(op);
    visitBlocks(op);
  }

  void visitWithoutBlocks(Operation op) {
    Instruction instruction = Instruction.of(op.kind());
    if (instruction != null
        && instruction.availability() != Availability.ALWAYS
        && seen.add(op.kind())) {
      needs.addInstruction(instruction.availability(), rigor, null);
    }
    for (int i = 0; i < op.resultCount(); i++) {
      types.visit(op.result(i).type());
    }
    for (int slot = 0; slot < op.kind().attributeCount(); slot++) {
      visitAttribute(op.attribute(slot));
    }
    if (!op.extraAttributes().isEmpty()) {
      visitDecorations(op, op.extraAttributes());
    }
    if (op.regionCount() > 0 || op.kind().has(Trait.Symbol)) {
      visitStructure(op);
    }
  }

  void visit(Type type) {
    types.visit(type);
  }

  private void visitAttribute(@Nullable Attribute attribute) {
    if (!(attribute instanceof Interned)) {
      // Threads that test one class for several interfaces slow each other down, so this is last.
      if (attribute != null && seen.add(attribute) && attribute instanceof SpirvEnum value) {
        enums.visit(value);
      }
    } else if (attribute instanceof TypeAttr type) {
      types.visit(type.value());
    } else if (attribute instanceof SamplerAttr) {
      needs.add(
          Objects.requireNonNull(Opcode.availabilityOf(Opcode.OpConstantSampler)),
          "a constant sampler");
    } else if (attribute instanceof LinkageAttributesAttr linkage) {
      enums.visit(Decoration.LinkageAttributes);
      enums.visit(linkage.linkageType());
    }
  }

  private void visitDecorations(Operation op, DictionaryAttr attributes) {
    if (!seen.add(attributes)) {
      return;
    }
    for (int i = 0; i < attributes.size(); i++) {
      String name = attributes.name(i);
      Attribute value = attributes.value(i);
      if (name.equals("spirv.decorations") && value instanceof DictionaryAttr nested) {
        visitDecorations(op, nested);
      } else if (name.equals("spirv.decoration")) {
        visitAttribute(value);
      } else {
        enums.visitNamed(op.context(), name, value);
      }
    }
  }

  private void visitStructure(Operation op) {
    Type value = GlobalValues.typeOf(op);
    if (value != null) {
      types.visit(value);
    }
    if (op instanceof GlobalVariableOp) {
      for (AttributeSlot<?> slot : op.kind().attributes()) {
        Attribute decoration = op.attribute(slot.name());
        if (decoration != null) {
          enums.visitNamed(op.context(), slot.name(), decoration);
        }
      }
    } else if (op instanceof FuncOp function) {
      for (int i = 0; i < function.functionType().inputs().size(); i++) {
        visitDecorations(op, FunctionSyntax.argumentAttributes(op, i));
      }
    }
  }

  private void visitBlocks(Operation op) {
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block = op.region(i).first(); block != null; block = block.next()) {
        for (int j = 0; j < block.argumentCount(); j++) {
          types.visit(block.argument(j).type());
        }
      }
    }
  }
}
