package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.format.Starts;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.ValueKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Emits the parser and printer of a type or attribute, for the text after its mnemonic. */
public final class DataSyntaxEmitter {
  private final Data data;
  private final Format format;
  private final Map<Part, String> locals = new LinkedHashMap<>();
  private final NameAllocator names = Code.locals();
  private final CodeBlock.Builder parser = CodeBlock.builder();
  private final PrinterCode printer = new PrinterCode();

  /** Prepares to emit a format. */
  public DataSyntaxEmitter(Data data, Format format) {
    this.data = data;
    this.format = format;
    data.parameters()
        .forEach(parameter -> locals.put(parameter, names.newName(parameter.accessor())));
  }

  /** Returns the body of the parser. */
  public CodeBlock parser() {
    for (Part.Attribute parameter : data.parameters()) {
      TypeName type =
          parameter.defaultValue == null ? parameter.elementType().box() : parameter.elementType();
      parser.addStatement(
          "$T $L = $L",
          type,
          locals.get(parameter),
          parameter.defaultValue == null ? "null" : parameter.defaultValue);
    }
    parse(format.elements(), Set.of());
    List<String> arguments = new ArrayList<>(List.of("parser.context()"));
    arguments.addAll(locals.values());
    return parser.addStatement("return get($L)", String.join(", ", arguments)).build();
  }

  private void parse(List<Element> elements, Set<Part> present) {
    for (int i = 0; i < elements.size(); i++) {
      Element element = elements.get(i);
      if (element instanceof Format.Literal literal) {
        parser.addStatement(
            isTimes(element)
                ? CodeBlock.of("parser.expectDimensionSeparator()")
                : CodeBlock.of("parser.expect($S)", literal.text()));
      } else if (element instanceof Format.Variable variable) {
        parseVariable(variable, present, i + 1 < elements.size() && isTimes(elements.get(i + 1)));
      } else if (element instanceof Format.Struct struct) {
        parseStruct(struct);
      } else if (element instanceof Format.Group group) {
        parser.beginControlFlow("if ($L)", SyntaxCode.enter(group));
        parse(SyntaxCode.afterEntering(group), Starts.inside(group, present));
        if (!group.otherwise().isEmpty()) {
          parser.nextControlFlow("else");
          parse(group.otherwise(), present);
        }
        parser.endControlFlow();
      }
    }
  }

  private static boolean isTimes(Element element) {
    return element instanceof Format.Literal literal && literal.text().equals("x");
  }

  private void parseVariable(Format.Variable variable, Set<Part> present, boolean beforeTimes) {
    Part.Attribute parameter = (Part.Attribute) variable.part();
    CodeBlock value = SyntaxCode.parse(parameter, variable.style());
    if (beforeTimes
        && (parameter.kind.category() == ValueKind.Category.INT
            || parameter.kind.category() == ValueKind.Category.LONG)) {
      value = CodeBlock.of("parser.acceptZeroSize() ? 0 : $L", value);
    }
    if (Starts.mayBeEmpty(variable, present)) {
      parser
          .beginControlFlow("if ($L)", SyntaxCode.atStartOf(variable))
          .addStatement("$L = $L", locals.get(parameter), value)
          .endControlFlow();
    } else {
      parser.addStatement("$L = $L", locals.get(parameter), value);
    }
  }

  private void parseStruct(Format.Struct struct) {
    String keys = names.newName("keys");
    String key = names.newName("key");
    parser.addStatement("$T<$T> $L = new $T<>()", List.class, String.class, keys, ArrayList.class);
    CodeBlock known = Code.strings(struct.parameters().stream().map(Part::name).toList());
    parser.beginControlFlow(
        "for ($1T $2L; ($2L = parser.parseKey($3L, $4L)) != null; )",
        String.class,
        key,
        keys,
        known);
    parser.beginControlFlow("switch ($L)", key);
    for (Part.Attribute parameter : struct.parameters()) {
      parser.addStatement(
          "case $S -> $L = $L",
          parameter.name(),
          locals.get(parameter),
          SyntaxCode.parse(parameter, Format.Style.PLAIN));
    }
    parser.endControlFlow().endControlFlow();
    List<String> required =
        struct.parameters().stream()
            .filter(parameter -> !parameter.isOmittable())
            .map(Part::name)
            .toList();
    if (!required.isEmpty()) {
      parser.addStatement("parser.requireKeys($L, $L)", keys, Code.strings(required));
    }
  }

  /** Returns the body of the printer. */
  public CodeBlock printer() {
    print(format.elements(), Set.of());
    return printer.code().build();
  }

  private void print(List<Element> elements, Set<Part> present) {
    for (Element element : elements) {
      if (element instanceof Format.Literal literal) {
        printer.space(literal.spaced()).text(literal.text());
      } else if (element instanceof Format.Whitespace) {
        printer.space(true);
      } else if (element instanceof Format.Variable variable) {
        Part.Attribute parameter = (Part.Attribute) variable.part();
        printer.space(variable.spaced());
        printIf(
            Starts.mayBeEmpty(variable, present),
            parameter,
            () -> printValue(parameter, variable.style()));
      } else if (element instanceof Format.Struct struct) {
        printStruct(struct);
      } else if (element instanceof Format.Group group) {
        printer.choose(
            isPresent(group.anchor()),
            () -> print(group.then(), Starts.inside(group, present)),
            group.otherwise().isEmpty() ? null : () -> print(group.otherwise(), present));
      }
    }
  }

  private void printStruct(Format.Struct struct) {
    String count = names.newName("count");
    printer.space(struct.spaced()).code().addStatement("int $L = 0", count);
    for (Part.Attribute parameter : struct.parameters()) {
      printIf(
          parameter.isOmittable(),
          parameter,
          () -> {
            printer
                .code()
                .addStatement("printer.separate($L++).print($S)", count, parameter.name() + " = ");
            printValue(parameter, Format.Style.PLAIN);
          });
    }
  }

  private void printIf(boolean guarded, Part parameter, Runnable print) {
    if (guarded) {
      printer.choose(isPresent(parameter), print, null);
    } else {
      print.run();
    }
  }

  private void printValue(Part.Attribute parameter, Format.Style style) {
    printer
        .code()
        .addStatement(
            SyntaxCode.print(parameter, style, CodeBlock.of("this.$L", parameter.accessor())));
  }

  private static CodeBlock isPresent(Part part) {
    CodeBlock defaultValue = ((Part.Attribute) part).defaultValue;
    return defaultValue == null
        ? CodeBlock.of("this.$L != null", part.accessor())
        : CodeBlock.of("!$T.equals(this.$L, $L)", Objects.class, part.accessor(), defaultValue);
  }

  /** Returns statements that refuse the parameters which the format could not print. */
  public CodeBlock unprintable() {
    CodeBlock.Builder checks = CodeBlock.builder();
    for (Element element : Format.flatten(format.elements())) {
      if (element instanceof Format.Group group) {
        for (Part part : Format.shownParts(List.of(group))) {
          boolean needsAnchor = Format.shownParts(group.then()).contains(part);
          if (part != group.anchor()) {
            checks
                .beginControlFlow(
                    "if ($L && $L($L))",
                    isPresent(part),
                    needsAnchor ? "!" : "",
                    isPresent(group.anchor()))
                .addStatement(
                    "return $S",
                    "'"
                        + part.name()
                        + (needsAnchor ? "' needs '" : "' excludes '")
                        + group.anchor().name()
                        + "'")
                .endControlFlow();
          }
        }
      }
    }
    return checks.build();
  }
}
