package dev.opforge.generator.problem;

import org.jspecify.annotations.Nullable;

/** What to write in place of a name that ODS has and opforge has not. */
final class OdsHabits {
  private OdsHabits() {}

  static @Nullable String advice(String noun, String name) {
    String head = name.split("<", -1)[0];
    return switch (noun) {
      case "key" -> forKey(head);
      case "trait" -> forTrait(head);
      case "constraint", "relation", "attribute kind" -> forTerm(head);
      default -> null;
    };
  }

  private static @Nullable String forKey(String key) {
    return switch (key) {
      case "operands", "attributes", "ins", "inputs", "args" ->
          "an op lists its operands and attributes under 'arguments'";
      case "outs", "outputs" -> "did you mean 'results'?";
      case "operations" -> "did you mean 'ops'?";
      case "format" -> "did you mean 'assemblyFormat'?";
      case "hasVerifier", "verifier" -> "write 'hooks: {verify: NAME}'";
      case "hasCustomAssemblyFormat" -> "write 'hooks: {syntax: NAME}'";
      case "hasFolder" -> "write 'hooks: {fold: NAME}'";
      case "builders" -> "the 'create' methods follow from the arguments, so remove it";
      case "cppNamespace" -> "did you mean 'package'?";
      default -> null;
    };
  }

  private static @Nullable String forTrait(String trait) {
    return switch (trait) {
      case "SameOperandsAndResultType", "SameTypeOperands", "AllTypesMatch" ->
          "give the values one of the op's 'typeVariables' instead";
      case "TypesMatchWith", "SameOperandsAndResultShape" ->
          "use a relation such as ElementOf<T> instead";
      case "AttrSizedOperandSegments" ->
          "segment sizes are added where they are needed, so remove it";
      case "NoMemoryEffect", "NoSideEffect", "AlwaysSpeculatable" -> "did you mean 'Pure'?";
      case "RecursiveMemoryEffects" -> "did you mean 'RecursiveEffects'?";
      case "HasParent", "ParentOneOf" -> "write 'parent: OP' instead";
      case "SingleBlockImplicitTerminator" ->
          "use the trait SingleBlock and 'implicitTerminator: OP'";
      case "InferTypeOpInterface", "InferTypeOpAdaptor" ->
          "write 'hooks: {inferResultTypes: NAME}' instead";
      default -> null;
    };
  }

  private static @Nullable String forTerm(String term) {
    return switch (term) {
      case "DefaultValuedAttr", "DefaultValuedOptionalAttr", "DefaultValuedStrAttr" ->
          "write '{type: KIND, default: VALUE}'";
      case "AnyTypeOf", "AllOfType", "VectorOf", "TensorOf", "MemRefOf" ->
          "name such a type under 'constraints', with 'anyOf', 'allOf' or 'where'";
      case "IndexAttr", "I8Attr", "I16Attr", "UI32Attr", "UI64Attr", "SI32Attr", "SI64Attr" ->
          "use I32Attr, I64Attr or, for any integer type, IntegerAttr";
      case "ConfinedAttr" -> "use the plain kind, and check the rest in a 'verify' hook";
      case "Optional", "Variadic" ->
          "write it once, around the first term of an argument or result";
      default -> null;
    };
  }
}
