package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.emit.HookArguments;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;

/** The call of a custom directive's parser, with the holders that the hook fills. */
final class CustomParserCode {
  private final ParserBody body;
  private final HookArguments arguments = new HookArguments().add(RuntimeTypes.OP_PARSER, "parser");
  private final List<Runnable> afterwards = new ArrayList<>();

  CustomParserCode(ParserBody body) {
    this.body = body;
  }

  void emit(Format.Custom custom, Origin origin, Output output) {
    for (Element argument : custom.arguments()) {
      if (argument instanceof Format.Reference reference) {
        passParsed(reference.target());
      } else if (argument instanceof Format.Types types) {
        Part.Value value = types.values().get(0);
        passHolder(RuntimeTypes.TYPE, value.isSingle(), body.typeLocal(value));
      } else {
        Part part = ((Format.Variable) argument).part();
        if (part instanceof Part.Attribute attribute) {
          String holder = declareHolder(attribute.elementType(), body.local(part));
          afterwards.add(() -> body.set(attribute, CodeBlock.of("$L.find()", holder)));
        } else if (part instanceof Part.Region && part.isSingle()) {
          arguments.add(RuntimeTypes.REGION, body.local(part));
        } else {
          passHolder(ParserBody.parsedType(part), part.isSingle(), body.local(part));
        }
      }
    }
    Hook hook = new Hook(origin, custom.name(), RuntimeTypes.OPERATION);
    body.reading.addStatement(
        output.callHook(
            hook, "parse", "Parses custom<" + custom.name() + ">.", TypeName.VOID, arguments));
    afterwards.forEach(Runnable::run);
  }

  private void passHolder(TypeName element, boolean single, String name) {
    if (single) {
      String holder = declareHolder(element, name);
      afterwards.add(() -> body.define(element, true, name, CodeBlock.of("$L.get()", holder)));
    } else {
      body.define(element, false, name, CodeBlock.of("new $T<>()", ArrayList.class));
      arguments.add(RuntimeTypes.listOf(element), name);
    }
  }

  private String declareHolder(TypeName element, String name) {
    TypeName type = ParameterizedTypeName.get(RuntimeTypes.OUT, element.box());
    String holder = body.names.newName(name + "Out");
    body.reading.addStatement("$T $L = new $T<>()", type, holder, RuntimeTypes.OUT);
    arguments.add(type, name, CodeBlock.of("$L", holder));
    return holder;
  }

  private void passParsed(Element target) {
    if (target instanceof Format.Types types) {
      Part.Value value = types.values().get(0);
      arguments.add(
          value.isSingle() ? RuntimeTypes.TYPE : RuntimeTypes.listOf(RuntimeTypes.TYPE),
          body.typeLocal(value));
      return;
    }
    Part part = ((Format.Variable) target).part();
    if (part instanceof Part.Attribute attribute) {
      CodeBlock value =
          CodeBlock.of("state.find($L, $L)", body.access.slot(part), attribute.kind.attrKind());
      arguments.add(
          attribute.isOmittable() ? RuntimeTypes.nullable(part.elementType()) : part.elementType(),
          body.local(part),
          value);
    } else {
      arguments.add(
          part.isSingle()
              ? ParserBody.parsedType(part)
              : RuntimeTypes.listOf(ParserBody.parsedType(part)),
          body.local(part));
    }
  }
}
