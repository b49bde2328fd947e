package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.reference.Javadoc;
import dev.opforge.generator.yaml.Scalar;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Emits the typed accessors of an op's class, or their declarations in a family's interface. */
final class Accessors {
  private final Access access;
  private final TypeSpec.Builder owner;
  private final boolean isInterface;

  private Accessors(Signature signature, TypeSpec.Builder owner, boolean isInterface) {
    this.owner = owner;
    this.isInterface = isInterface;
    access = Access.ofThis(signature);
  }

  static void implement(Signature signature, TypeSpec.Builder opClass) {
    signature.parts().forEach(new Accessors(signature, opClass, false)::add);
  }

  static void declare(Signature signature, TypeSpec.Builder familyInterface) {
    signature.parts().forEach(new Accessors(signature, familyInterface, true)::add);
  }

  private void add(Part part) {
    boolean inherited = part.accessor().equals("result") || part.accessor().equals("results");
    boolean mayBeValue = part instanceof Part.Attribute attribute && attribute.orValue != null;
    if (isInterface || !inherited) {
      TypeName type = mayBeValue ? RuntimeTypes.nullable(part.elementType()) : part.javaType();
      String absence = mayBeValue ? ", or null if a value takes its place" : "";
      add(
          method(part.accessor(), "Returns the " + part + absence + "." + summary(part))
              .returns(type),
          CodeBlock.of("return $L", access.get(part)));
    }
    if (mayBeValue) {
      add(
          method(
                  part.accessor() + "Value",
                  "Returns the value in the place of the " + part + ", or null.")
              .returns(RuntimeTypes.nullable(RuntimeTypes.VALUE)),
          CodeBlock.of("return attributeOperand($L)", part.index()));
    }
    CodeBlock assignment = assignment(part);
    if (assignment != null) {
      String name = "set" + Names.upperCamel(part.accessor());
      add(
          method(name, "Sets the " + part + ".").addParameter(part.javaType(), "value"),
          assignment);
    }
  }

  private static String summary(Part part) {
    boolean isDeclared = part instanceof Part.Value || part instanceof Part.Attribute;
    Scalar summary = isDeclared ? Signature.definitionOf(part).summary() : null;
    return summary == null ? "" : " " + summary.text().strip();
  }

  private @Nullable CodeBlock assignment(Part part) {
    if (part instanceof Part.Attribute attribute) {
      return CodeBlock.of("set($L, $L, value)", part.index(), attribute.kind.attrKind());
    }
    if (part instanceof Part.Value value && !value.isResult) {
      return switch (part.arity()) {
        case SINGLE -> CodeBlock.of("setOperand($L, value)", access.position(part));
        case OPTIONAL -> CodeBlock.of("setOptionalOperand($L, value)", part.index());
        case VARIADIC -> CodeBlock.of("setOperandGroup($L, value)", part.index());
      };
    }
    return part instanceof Part.Successor && part.isSingle()
        ? CodeBlock.of("setSuccessor($L, value)", part.index())
        : null;
  }

  private static MethodSpec.Builder method(String name, String documentation) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n", Javadoc.escape(documentation))
        .addModifiers(Modifier.PUBLIC);
  }

  private void add(MethodSpec.Builder method, CodeBlock statement) {
    owner.addMethod(
        (isInterface ? method.addModifiers(Modifier.ABSTRACT) : method.addStatement(statement))
            .build());
  }
}
