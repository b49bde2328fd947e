package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.emit.Access;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.format.Starts;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import java.util.List;
import java.util.Set;

/** Emits the parser of a format: it reads the text into locals, then fills the op's state. */
final class OpParserEmitter {
  private final Op op;
  private final Format format;
  private final Output output;
  private final ParserBody body;
  private final StateCode state;

  OpParserEmitter(Op op, Format format, Access access, Output output) {
    this.op = op;
    this.format = format;
    this.output = output;
    body = new ParserBody(op.signature(), format, access);
    state = new StateCode(op, body);
  }

  CodeBlock emit() {
    for (Part.Region region : op.signature().regions()) {
      if (region.isSingle()) {
        body.declarations.addStatement(
            "$T $L = state.addRegion()", RuntimeTypes.REGION, body.local(region));
      }
    }
    read(format.elements(), Set.of());
    return body.declarations.add(body.reading.build()).add(state.finish()).build();
  }

  private void read(List<Element> elements, Set<Part> present) {
    for (Element element : elements) {
      if (element instanceof Format.Literal literal) {
        body.reading.addStatement("parser.expect($S)", literal.text());
      } else if (element instanceof Format.Variable variable) {
        readVariable(variable, present);
      } else if (element instanceof Format.Types types) {
        readTypes(types, present);
      } else if (element instanceof Format.FunctionalType function) {
        String type = body.names.newName("signature");
        body.reading.addStatement(
            "$T $L = parser.parseFunctionType()",
            RuntimeTypes.named("builtin.type.FunctionType"),
            type);
        state.divide(function.inputs(), CodeBlock.of("$L.inputs()", type));
        state.divide(function.results(), CodeBlock.of("$L.results()", type));
      } else if (element instanceof Format.AttributeDictionary dictionary) {
        body.reading.addStatement(
            "parser.parseAttributeDictionary$L(state)",
            dictionary.withKeyword() ? "WithKeyword" : "");
      } else if (element instanceof Format.Custom custom) {
        new CustomParserCode(body).emit(custom, format.origin(), output);
      } else if (element instanceof Format.Group group) {
        readGroup(group, present);
      } else if (element instanceof Format.Clauses clauses) {
        readClauses(clauses, present);
      }
    }
  }

  private void readGroup(Format.Group group, Set<Part> present) {
    body.enterGroup();
    body.reading.beginControlFlow("if ($L)", SyntaxCode.enter(group));
    read(SyntaxCode.afterEntering(group), Starts.inside(group, present));
    if (!group.otherwise().isEmpty()) {
      body.reading.nextControlFlow("else");
      read(group.otherwise(), present);
    }
    body.reading.endControlFlow();
    body.leaveGroup();
  }

  private void readClauses(Format.Clauses clauses, Set<Part> present) {
    body.enterGroup();
    body.reading.beginControlFlow("while (true)");
    for (Format.Group clause : clauses.groups()) {
      String seen = body.names.newName("saw" + Names.upperCamel(clause.anchor().name()));
      body.declarations.addStatement("boolean $L = false", seen);
      if (clause.equals(clauses.groups().get(0))) {
        body.reading.beginControlFlow("if (!$L && $L)", seen, SyntaxCode.enter(clause));
      } else {
        body.reading.nextControlFlow("else if (!$L && $L)", seen, SyntaxCode.enter(clause));
      }
      body.reading.addStatement("$L = true", seen);
      read(SyntaxCode.afterEntering(clause), Starts.inside(clause, present));
    }
    body.reading.nextControlFlow("else").addStatement("break").endControlFlow().endControlFlow();
    body.leaveGroup();
  }

  private void readVariable(Format.Variable variable, Set<Part> present) {
    Part part = variable.part();
    if (part instanceof Part.Attribute attribute) {
      readAttribute(
          variable,
          attribute,
          variable.style() != Format.Style.IMPLIED && Starts.mayBeEmpty(variable, present));
    } else if (part instanceof Part.Region region) {
      readRegion(region);
    } else {
      String noun = part instanceof Part.Value ? "Operand" : "Successor";
      CodeBlock value =
          switch (part.arity()) {
            case SINGLE -> CodeBlock.of("parser.parse$L()", noun);
            case VARIADIC -> CodeBlock.of("parser.parse$Ls()", noun);
            case OPTIONAL ->
                present.contains(part)
                    ? CodeBlock.of("$T.of(parser.parseOperand())", List.class)
                    : CodeBlock.of("parser.parseOptionalOperand()");
          };
      body.define(ParserBody.parsedType(part), part.isSingle(), body.local(part), value);
    }
  }

  private void readAttribute(Format.Variable variable, Part.Attribute attribute, boolean guarded) {
    if (guarded) {
      body.reading.beginControlFlow("if ($L)", SyntaxCode.atStartOf(variable));
    }
    if (attribute.orValue != null) {
      body.reading.addStatement(
          "parser.parseAttributeOrValue(state, $L, $L)",
          body.access.slot(attribute),
          attribute.kind.attrKind());
    } else {
      body.set(attribute, SyntaxCode.parse(attribute, variable.style()));
    }
    if (guarded) {
      body.reading.endControlFlow();
    }
  }

  private void readRegion(Part.Region region) {
    boolean needsBlock = region.sized || op.implicitTerminator() != null;
    if (region.isSingle()) {
      body.reading.addStatement("parser.parseRegion($L)", body.local(region));
      if (needsBlock) {
        body.reading.addStatement("parser.ensureTerminator($L, state)", body.local(region));
      }
      return;
    }
    body.define(
        RuntimeTypes.REGION, false, body.local(region), CodeBlock.of("parser.parseRegions()"));
    if (needsBlock) {
      body.reading
          .beginControlFlow("for ($T each : $L)", RuntimeTypes.REGION, body.local(region))
          .addStatement("parser.ensureTerminator(each, state)")
          .endControlFlow();
    }
  }

  private void readTypes(Format.Types types, Set<Part> present) {
    List<Part.Value> values = types.values();
    boolean mayBeEmpty = Starts.mayBeEmpty(types, present);
    CodeBlock list =
        CodeBlock.of(mayBeEmpty ? "parser.parseOptionalTypes()" : "parser.parseTypes()");
    if (values.size() > 1) {
      String all =
          body.names.newName(values.get(0).isResult ? "allResultTypes" : "allOperandTypes");
      body.define(RuntimeTypes.TYPE, false, all, list);
      state.divide(values, CodeBlock.of("$L", all));
    } else if (values.size() == 1) {
      Part.Value value = values.get(0);
      CodeBlock optional =
          mayBeEmpty
              ? CodeBlock.of("parser.parseOptionalType()")
              : CodeBlock.of("$T.of(parser.parseType())", List.class);
      body.define(
          RuntimeTypes.TYPE,
          value.isSingle(),
          body.typeLocal(value),
          value.isSingle()
              ? CodeBlock.of("parser.parseType()")
              : value.arity() == Arity.OPTIONAL ? optional : list);
    }
  }
}
