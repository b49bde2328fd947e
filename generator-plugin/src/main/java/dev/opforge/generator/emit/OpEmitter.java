package dev.opforge.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.definition.OpDef;
import dev.opforge.generator.emit.syntax.OpSyntaxEmitter;
import dev.opforge.generator.model.Family;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.reference.Javadoc;
import java.util.Objects;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Emits the class of each op and the interface of each family. */
final class OpEmitter {
  private final Output output;
  private final Backend backend;

  OpEmitter(Output output, Backend backend) {
    this.output = output;
    this.backend = backend;
  }

  void emit(Family family) {
    OpDef definition = family.definition();
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(family.className())
            .addJavadoc(
                Javadoc.of(
                    Objects.toString(
                        definition.summary(), "The ops of the family " + family.name() + "."),
                    definition.description()))
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(RuntimeTypes.OP_VIEW);
    Accessors.declare(family.signature(), type);
    output.add(family.className(), type, family.origin(), family.name().position());
  }

  void emit(Op op) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(op.className())
            .addJavadoc(Javadoc.of(op))
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .superclass(RuntimeTypes.OPERATION);
    Family family = op.family();
    if (family != null && family.fits(op.signature())) {
      type.addSuperinterface(family.className());
    }
    CodeBlock.Builder kind =
        CodeBlock.builder()
            .add(
                "$T.builder($S, new $T())$>$>",
                RuntimeTypes.OP_KIND,
                op.fullName(),
                op.className());
    declareParts(op.signature(), kind);
    declareBehavior(op, kind);
    backend.extendOp(op, type, kind);
    type.addField(
            Code.constant(RuntimeTypes.OP_KIND, "KIND", "What all ops of this class share.")
                .initializer(kind.add("\n.build()$<$<").build())
                .build())
        .addMethod(Code.privateConstructor())
        .addMethods(Factories.of(op));
    Accessors.implement(op.signature(), type);
    type.addMethod(
        MethodSpec.methodBuilder("blank")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED)
            .returns(RuntimeTypes.OPERATION)
            .addStatement("return new $T()", op.className())
            .build());
    output.add(op.className(), type, op.origin(), op.name().position());
  }

  private static void declareParts(Signature signature, CodeBlock.Builder kind) {
    for (Part part : signature.parts()) {
      CodeBlock arity = CodeBlock.of("$T.$L", RuntimeTypes.ARITY, part.arity());
      if (part instanceof Part.Value value) {
        kind.add(
            "\n.$L($S$L)",
            value.isResult ? "result" : "operand",
            part.name(),
            part.isSingle() ? "" : CodeBlock.of(", $L", arity));
      } else if (part instanceof Part.Attribute attribute) {
        String method =
            attribute.orValue != null
                ? "attributeOrValue"
                : part.isSingle() ? "attribute" : "optionalAttribute";
        kind.add(
            "\n.$L($S, $L$L)",
            method,
            part.name(),
            attribute.kind.attrKind(),
            attribute.defaultValue == null ? "" : CodeBlock.of(", $L", attribute.defaultValue));
      } else if (part instanceof Part.Successor successor) {
        kind.add(
            "\n.successor($S, $L, $L, $L)",
            part.name(),
            arity,
            indexOf(successor.operands),
            indexOf(successor.segments));
      } else {
        kind.add("\n.region($S, $L)", part.name(), arity);
      }
    }
  }

  private static int indexOf(@Nullable Part part) {
    return part == null ? -1 : part.index();
  }

  private void declareBehavior(Op op, CodeBlock.Builder kind) {
    if (!op.traits().isEmpty()) {
      kind.add(
          "\n.traits($L)",
          op.traits().stream()
              .map(trait -> CodeBlock.of("$T.$L", RuntimeTypes.TRAIT, trait))
              .collect(CodeBlock.joining(", ")));
    }
    if (!op.dialectTraits().isEmpty()) {
      kind.add(
          "\n.dialectTraits($L)",
          Code.strings(op.dialectTraits().stream().map(Op.DialectTrait::name).toList()));
    }
    addText(kind, "defaultDialect", op.definition().defaultDialect());
    addText(kind, "implicitTerminator", op.implicitTerminator());
    addText(
        kind,
        "nameAttribute",
        op.signature().results().isEmpty()
            ? null
            : op.origin().unit().baseHeader().nameAttribute());
    ClassName rules = new RulesEmitter(op, output).emit(backend);
    if (rules != null) {
      kind.add("\n.rules(new $T())", rules);
    }
    kind.add("\n.syntax(new $T())", new OpSyntaxEmitter(op, output).emit());
  }

  private static void addText(CodeBlock.Builder kind, String method, @Nullable Object text) {
    if (text != null) {
      kind.add("\n.$L($S)", method, text);
    }
  }
}
