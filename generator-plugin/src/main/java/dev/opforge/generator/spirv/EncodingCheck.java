package dev.opforge.generator.spirv;

import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.Set;

/** Checks that generated code can write some arguments and read them back. */
final class EncodingCheck {
  private static final Set<ValueKind.Category> ALWAYS_LITERAL =
      Set.of(
          ValueKind.Category.LONG,
          ValueKind.Category.FLOAT,
          ValueKind.Category.BOOLEAN,
          ValueKind.Category.INTS);

  private EncodingCheck() {}

  static void check(Signature signature, Position position, Problems problems) {
    String advice = "; give it 'hooks: {encoding: Name}'";
    if (!signature.regions().isEmpty()
        || !signature.successors().isEmpty()
        || signature.results().size() > 1
        || !signature.results().stream().allMatch(Part::isSingle)) {
      problems.add(
          position,
          "an instruction has no regions or successors, and one result or none; remove them, or the opcode");
    }
    Part openEnded = null;
    for (Part argument : signature.arguments()) {
      Scalar encoding = Signature.definitionOf(argument).encoding();
      if (encoding != null
          && !encoding.text().matches(argument instanceof Part.Attribute ? "id|none" : "always")) {
        problems.add(
            encoding.position(),
            "this 'encoding' is not possible; use 'id' or 'none' for an attribute, and 'always' for an operand");
      }
      if (!argument.isResolved()) {
        continue;
      }
      if (argument instanceof Part.Attribute attribute
          && OperandCode.isEncoded(argument, "id")
          && ALWAYS_LITERAL.contains(attribute.kind.category())) {
        problems.add(
            argument.position(),
            argument + " cannot be written as an id; make it an AnyAttr, or remove 'encoding'");
      }
      if (OperandCode.isEncoded(argument, "none")) {
        if (argument instanceof Part.Attribute attribute && !attribute.isOmittable()) {
          problems.add(
              argument.position(),
              argument + " is not written, so a reader cannot supply it; make it optional");
        }
        continue;
      }
      OperandCode code =
          argument instanceof Part.Attribute attribute ? OperandCode.of(attribute) : null;
      if (argument instanceof Part.Attribute && code == null) {
        problems.add(
            argument.position(),
            "SPIR-V has no form for the kind of "
                + argument
                + advice
                + ", or say 'encoding: none'");
      }
      boolean counted = signature.maskOf(argument) != null;
      if (openEnded != null
          && (openEnded.arity() != Arity.OPTIONAL
              || takesRest(openEnded)
              || (argument.isSingle() && !counted))) {
        problems.add(
            argument.position(),
            "a reader cannot tell where "
                + openEnded
                + " ends and "
                + argument
                + " starts"
                + advice);
      }
      if (!counted && (!argument.isSingle() || takesRest(argument))) {
        openEnded = argument;
      }
    }
  }

  private static boolean takesRest(Part argument) {
    OperandCode code =
        argument instanceof Part.Attribute attribute ? OperandCode.of(attribute) : null;
    return code != null && code.takesRest();
  }
}
