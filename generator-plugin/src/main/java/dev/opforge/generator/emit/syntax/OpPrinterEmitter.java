package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.emit.Access;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.emit.HookArguments;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.format.Starts;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Emits the printer of a format. */
final class OpPrinterEmitter {
  private final Op op;
  private final Format format;
  private final Access access;
  private final Output output;
  private final PrinterCode printer = new PrinterCode();
  private final List<FieldSpec> fields = new ArrayList<>();

  OpPrinterEmitter(Op op, Format format, Access access, Output output) {
    this.op = op;
    this.format = format;
    this.output = output;
    this.access = access;
  }

  CodeBlock emit() {
    print(format.elements(), Set.of());
    return printer.code().build();
  }

  /** Returns the constants that the emitted code uses. */
  List<FieldSpec> fields() {
    return fields;
  }

  private void print(List<Element> elements, Set<Part> present) {
    for (Element element : elements) {
      if (element instanceof Format.Literal literal) {
        printer.space(literal.spaced()).text(literal.text());
      } else if (element instanceof Format.Whitespace whitespace) {
        printWhitespace(whitespace);
      } else if (element instanceof Format.Variable variable) {
        printVariable(variable, present);
      } else if (element instanceof Format.Types types) {
        printTypes(types);
      } else if (element instanceof Format.FunctionalType function) {
        printer
            .space(function.spaced())
            .code()
            .addStatement(
                "printer.printFunctionType($L,$W$L)",
                typesOf(function.inputs()),
                typesOf(function.results()));
      } else if (element instanceof Format.AttributeDictionary dictionary) {
        printDictionary(dictionary);
      } else if (element instanceof Format.Custom custom) {
        printCustom(custom);
      } else if (element instanceof Format.Group group) {
        printer.choose(
            access.isPresent(group.anchor()),
            () -> print(group.then(), Starts.inside(group, present)),
            group.otherwise().isEmpty() ? null : () -> print(group.otherwise(), present));
      } else {
        print(List.copyOf(((Format.Clauses) element).groups()), present);
      }
    }
  }

  private void printWhitespace(Format.Whitespace whitespace) {
    if (whitespace.newline()) {
      printer.code().addStatement("printer.printNewline()");
    } else {
      printer.space(true);
    }
  }

  private void printVariable(Format.Variable variable, Set<Part> present) {
    Part part = variable.part();
    printer.space(variable.spaced());
    if (!(part instanceof Part.Attribute attribute)) {
      String noun =
          part instanceof Part.Value
              ? "Value"
              : part instanceof Part.Region ? "Region" : "Successor";
      printer
          .code()
          .addStatement(
              "printer.print$L$L($L)",
              noun,
              part.isSingle() ? "" : "s",
              part.isSingle() ? access.get(part) : access.list(part));
    } else if (variable.style() != Format.Style.IMPLIED) {
      Runnable print =
          () -> printer.code().addStatement(printAttribute(attribute, variable.style()));
      if (Starts.mayBeEmpty(variable, present)) {
        printer.choose(access.isPresent(part), print, null);
      } else {
        print.run();
      }
    }
  }

  private CodeBlock printAttribute(Part.Attribute attribute, Format.Style style) {
    if (attribute.orValue != null) {
      return CodeBlock.of(
          "printer.printAttributeOrValue(op, $L, $L)",
          access.slot(attribute),
          attribute.kind.attrKind());
    }
    return SyntaxCode.print(
        attribute,
        style,
        style == Format.Style.QUALIFIED
            ? CodeBlock.of("op.attribute($L)", access.slot(attribute))
            : access.present(attribute));
  }

  private void printTypes(Format.Types types) {
    CodeBlock.Builder code = printer.space(types.spaced()).code();
    if (types.values().size() == 1 && types.values().get(0).isSingle()) {
      code.addStatement("printer.printType($L)", access.typeOf(types.values().get(0)));
    } else if (!types.values().isEmpty()) {
      code.addStatement("printer.printTypesOf($L)", valuesOf(types.values()));
    }
  }

  /** The values are one part, all results, or all declared operands. */
  private CodeBlock valuesOf(List<Part.Value> values) {
    if (values.size() == 1) {
      return access.list(values.get(0));
    }
    return values.get(0).isResult
        ? CodeBlock.of("op.results()")
        : CodeBlock.of("op.operands(0, op.operandStart($L))", values.size());
  }

  private CodeBlock typesOf(List<Part.Value> values) {
    return values.isEmpty()
        ? CodeBlock.of("$T.of()", List.class)
        : CodeBlock.of("$T.typesOf($L)", RuntimeTypes.OPERATION, valuesOf(values));
  }

  private void printDictionary(Format.AttributeDictionary dictionary) {
    List<String> shown =
        Format.shownParts(format.elements()).stream()
            .filter(Part.Attribute.class::isInstance)
            .map(Part::name)
            .toList();
    if (!dictionary.withKeyword() && shown.size() == op.signature().attributes().size()) {
      printer.code().addStatement("printer.printOptionalDictionary(op.extraAttributes())");
      return;
    }
    fields.add(
        FieldSpec.builder(
                String[].class, "SHOWN", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer("{$L}", Code.strings(shown))
            .build());
    printer
        .code()
        .addStatement(
            "printer.printAttributeDictionary$L(op, SHOWN)",
            dictionary.withKeyword() ? "WithKeyword" : "");
  }

  private void printCustom(Format.Custom custom) {
    HookArguments arguments = new HookArguments().add(RuntimeTypes.OP_PRINTER, "printer");
    for (Element given : custom.arguments()) {
      Element argument = given instanceof Format.Reference reference ? reference.target() : given;
      if (argument instanceof Format.Variable variable) {
        Part part = variable.part();
        boolean isList = !part.isSingle() && !(part instanceof Part.Attribute);
        TypeName type = isList ? RuntimeTypes.listOf(part.elementType()) : part.javaType();
        arguments.add(type, part.accessor(), isList ? access.list(part) : access.get(part));
      } else {
        Part.Value value = ((Format.Types) argument).values().get(0);
        if (value.isSingle()) {
          arguments.add(RuntimeTypes.TYPE, value.accessor() + "Type", access.typeOf(value));
        } else {
          arguments.add(
              RuntimeTypes.listOf(RuntimeTypes.TYPE),
              value.accessor() + "Types",
              typesOf(List.of(value)));
        }
      }
    }
    Hook hook = new Hook(format.origin(), custom.name(), RuntimeTypes.OPERATION);
    printer
        .space(custom.spaced())
        .code()
        .addStatement(
            output.callHook(
                hook, "print", "Prints custom<" + custom.name() + ">.", TypeName.VOID, arguments));
  }
}
