package dev.opforge.generator.spirv;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.emit.Access;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.emit.HookArguments;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Emits the code that writes an op's or type's arguments to an instruction, and reads them. */
final class EncodingEmitter {
  private final Output output;

  EncodingEmitter(Output output) {
    this.output = output;
  }

  ClassName emit(Op op) {
    MethodSpec.Builder encode =
        Code.override("encode", TypeName.VOID)
            .addParameter(BinaryTypes.WRITER, "out")
            .addParameter(RuntimeTypes.OPERATION, "op");
    MethodSpec.Builder decode =
        Code.override("decode", TypeName.VOID)
            .addParameter(BinaryTypes.READER, "in")
            .addParameter(RuntimeTypes.OPERATION_STATE, "state");
    Hook hook = op.hooks().encoding();
    if (hook == null) {
      encoded(OperandCode.afterResult(op).arguments())
          .forEach(argument -> addArgument(op.signature(), argument, encode, decode));
    } else {
      encode.addStatement(
          output.callHook(
              hook,
              "encode",
              "Writes what follows the result.",
              TypeName.VOID,
              new HookArguments().add(BinaryTypes.WRITER, "out").addOp(hook)));
      decode.addStatement(
          output.callHook(
              hook,
              "decode",
              "Reads what follows the result.",
              TypeName.VOID,
              new HookArguments()
                  .add(BinaryTypes.READER, "in")
                  .add(RuntimeTypes.OPERATION_STATE, "state")));
    }
    return output.shape(
        op, "Encoding", BinaryTypes.ENCODING, List.of(), List.of(encode.build(), decode.build()));
  }

  private static <T extends Part> List<T> encoded(List<T> arguments) {
    return arguments.stream().filter(argument -> !OperandCode.isEncoded(argument, "none")).toList();
  }

  /** An optional argument that is absent must not be followed by one that is present. */
  static List<CodeBlock> gapChecks(Signature signature) {
    Access access = Access.ofVariable(signature);
    List<CodeBlock> checks = new ArrayList<>();
    Part previous = null;
    for (Part argument : encoded(signature.arguments())) {
      if (!argument.isSingle() && signature.maskOf(argument) == null) {
        if (previous != null) {
          checks.add(
              CodeBlock.of(
                  "$L && $L\n? op.error($S)\n: null",
                  access.isPresent(argument),
                  access.isAbsent(previous),
                  "needs " + previous + " in order to have " + argument));
        }
        previous = argument;
      }
    }
    return checks;
  }

  private static void addArgument(
      Signature signature, Part argument, MethodSpec.Builder encode, MethodSpec.Builder decode) {
    Access access = Access.ofVariable(signature);
    Part.Attribute mask = signature.maskOf(argument);
    CodeBlock decodedMask =
        mask == null
            ? null
            : CodeBlock.of("state.find($L, $L)", mask.index(), mask.kind.attrKind());
    if (!(argument instanceof Part.Attribute attribute)) {
      encode.addStatement(
          argument.isSingle() ? "out.value($L)" : "out.values($L)",
          argument.isSingle() ? access.get(argument) : access.list(argument));
      decode.addStatement(
          argument.isSingle()
              ? CodeBlock.of("state.addOperand(in.value())")
              : decodedMask != null
                  ? CodeBlock.of(
                      "state.addOperands(in.values($T.idCount($L)))",
                      BinaryTypes.PARAMETER,
                      decodedMask)
                  : argument.arity() == Arity.OPTIONAL
                      ? CodeBlock.of("state.addOptionalOperand(in.hasMore() ? in.value() : null)")
                      : CodeBlock.of("state.addOperands(in.values())"));
      return;
    }
    if (attribute.orValue != null) {
      encode.addStatement("out.enumConstantOrValue(op, $L)", argument.index());
      decode.addStatement(
          "in.enumConstantOrValue(state, $L, $L)", argument.index(), attribute.kind.attrKind());
      return;
    }
    OperandCode code = Objects.requireNonNull(OperandCode.of(attribute));
    CodeBlock literals =
        decodedMask == null
            ? null
            : CodeBlock.of("$T.literalCount($L)", BinaryTypes.PARAMETER, decodedMask);
    CodeBlock read =
        literals != null && code.takesRest() ? CodeBlock.of("in.words($L)", literals) : code.read();
    addGuarded(
        encode,
        argument.isSingle() ? null : access.isPresent(argument),
        CodeBlock.of("out.$L($L)", code.writeMethod(), access.present(attribute)));
    addGuarded(
        decode,
        argument.isSingle()
            ? null
            : literals == null ? CodeBlock.of("in.hasMore()") : CodeBlock.of("$L > 0", literals),
        CodeBlock.of("state.set($L, $L, $L)", argument.index(), attribute.kind.attrKind(), read));
  }

  private static void addGuarded(
      MethodSpec.Builder method, @Nullable CodeBlock condition, CodeBlock statement) {
    if (condition == null) {
      method.addStatement(statement);
    } else {
      method.beginControlFlow("if ($L)", condition).addStatement(statement).endControlFlow();
    }
  }

  /** Adds {@code encode} and a static {@code decode} to a type. */
  static void addTo(TypeSpec.Builder typeClass, Data type) {
    MethodSpec.Builder encode =
        Code.override("encode", TypeName.VOID).addParameter(BinaryTypes.WRITER, "out");
    CodeBlock.Builder arguments = CodeBlock.builder().add("in.context()");
    for (Part.Attribute parameter : type.parameters()) {
      if (OperandCode.isEncoded(parameter, "none")) {
        arguments.add(
            ", $L", Objects.requireNonNullElse(parameter.defaultValue, CodeBlock.of("null")));
        continue;
      }
      OperandCode code = Objects.requireNonNull(OperandCode.of(parameter));
      addGuarded(
          encode,
          parameter.isSingle() ? null : CodeBlock.of("this.$L != null", parameter.accessor()),
          CodeBlock.of("out.$L(this.$L)", code.writeMethod(), parameter.accessor()));
      arguments.add(parameter.isSingle() ? ",$W$L" : ",$Win.hasMore() ? $L : null", code.read());
    }
    typeClass
        .addMethod(encode.build())
        .addMethod(
            MethodSpec.methodBuilder("decode")
                .addJavadoc("Reads what follows the type's id in its instruction.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(type.className())
                .addParameter(BinaryTypes.READER, "in")
                .addStatement("return get($L)", arguments.build())
                .build());
  }
}
