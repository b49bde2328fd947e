package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.emit.Access;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.emit.HookArguments;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.emit.TypeCode;
import dev.opforge.generator.format.Starts;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.TypeInference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Emits the parser of a format: it reads the text into locals, then fills the op's state. */
final class OpParserEmitter {
  private final Op op;
  private final Signature signature;
  private final Format format;
  private final Access access;
  private final Output output;
  private final NameAllocator names = Code.locals();
  private final Map<Part, String> locals = new HashMap<>();
  private final Map<Part.Value, String> typeLocals = new LinkedHashMap<>();
  private final CodeBlock.Builder declarations = CodeBlock.builder();
  private final CodeBlock.Builder reading = CodeBlock.builder();
  private final CodeBlock.Builder filling = CodeBlock.builder();
  private int groupDepth;

  OpParserEmitter(Op op, Format format, Access access, Output output) {
    this.access = access;
    this.op = op;
    this.format = format;
    this.output = output;
    signature = op.signature();
    signature.parts().forEach(part -> locals.put(part, names.newName(part.accessor())));
    for (Part.Value value : Format.shownTypes(format.elements())) {
      typeLocals.put(value, names.newName(value.accessor() + (value.isSingle() ? "Type" : "Types")));
    }
  }

  CodeBlock emit() {
    for (Part.Region region : signature.regions()) {
      if (region.isSingle()) {
        declarations.addStatement("$T $L = state.addRegion()", RuntimeTypes.REGION, local(region));
      }
    }
    read(format.elements(), Set.of());
    fill();
    return declarations.add(reading.build()).add(filling.build()).build();
  }

  private String local(Part part) {
    return Objects.requireNonNull(locals.get(part));
  }

  private String typeLocal(Part.Value value) {
    return Objects.requireNonNull(typeLocals.get(value));
  }

  private static TypeName parsedType(Part part) {
    return part instanceof Part.Value ? RuntimeTypes.OPERAND_REF : part.elementType();
  }

  /** Only lists are read inside groups, and they are declared outside, empty. */
  private void define(TypeName element, boolean single, String name, CodeBlock value) {
    TypeName type = single ? element : RuntimeTypes.listOf(element);
    if (groupDepth == 0) {
      reading.addStatement("$T $L = $L", type, name, value);
    } else {
      declarations.addStatement("$T $L = $T.of()", type, name, List.class);
      reading.addStatement("$L = $L", name, value);
    }
  }

  private void read(List<Element> elements, Set<Part> present) {
    for (Element element : elements) {
      if (element instanceof Format.Literal literal) {
        reading.addStatement("parser.expect($S)", literal.text());
      } else if (element instanceof Format.Variable variable) {
        readVariable(variable, present);
      } else if (element instanceof Format.Types types) {
        readTypes(types, present);
      } else if (element instanceof Format.FunctionalType function) {
        String type = names.newName("signature");
        reading.addStatement("$T $L = parser.parseFunctionType()", RuntimeTypes.named("builtin.type.FunctionType"), type);
        divide(function.inputs(), CodeBlock.of("$L.inputs()", type));
        divide(function.results(), CodeBlock.of("$L.results()", type));
      } else if (element instanceof Format.AttributeDictionary dictionary) {
        reading.addStatement("parser.parseAttributeDictionary$L(state)", dictionary.withKeyword() ? "WithKeyword" : "");
      } else if (element instanceof Format.Custom custom) {
        readCustom(custom);
      } else if (element instanceof Format.Group group) {
        readGroup(group, present);
      } else if (element instanceof Format.Clauses clauses) {
        readClauses(clauses, present);
      }
    }
  }

  private void readGroup(Format.Group group, Set<Part> present) {
    groupDepth++;
    reading.beginControlFlow("if ($L)", SyntaxCode.enter(group));
    read(SyntaxCode.afterEntering(group), Starts.inside(group, present));
    if (!group.otherwise().isEmpty()) {
      reading.nextControlFlow("else");
      read(group.otherwise(), present);
    }
    reading.endControlFlow();
    groupDepth--;
  }

  private void readClauses(Format.Clauses clauses, Set<Part> present) {
    groupDepth++;
    reading.beginControlFlow("while (true)");
    for (Format.Group clause : clauses.groups()) {
      String seen = names.newName("saw" + Names.upperCamel(clause.anchor().name()));
      declarations.addStatement("boolean $L = false", seen);
      if (clause.equals(clauses.groups().get(0))) {
        reading.beginControlFlow("if (!$L && $L)", seen, SyntaxCode.enter(clause));
      } else {
        reading.nextControlFlow("else if (!$L && $L)", seen, SyntaxCode.enter(clause));
      }
      reading.addStatement("$L = true", seen);
      read(SyntaxCode.afterEntering(clause), Starts.inside(clause, present));
    }
    reading.nextControlFlow("else").addStatement("break").endControlFlow().endControlFlow();
    groupDepth--;
  }

  private void readVariable(Format.Variable variable, Set<Part> present) {
    Part part = variable.part();
    if (part instanceof Part.Attribute attribute) {
      readAttribute(variable, attribute, variable.style() != Format.Style.IMPLIED && Starts.mayBeEmpty(variable, present));
    } else if (part instanceof Part.Region region) {
      readRegion(region);
    } else {
      String noun = part instanceof Part.Value ? "Operand" : "Successor";
      CodeBlock value =
          switch (part.arity()) {
            case SINGLE -> CodeBlock.of("parser.parse$L()", noun);
            case VARIADIC -> CodeBlock.of("parser.parse$Ls()", noun);
            case OPTIONAL -> present.contains(part) ? CodeBlock.of("$T.of(parser.parseOperand())", List.class) : CodeBlock.of("parser.parseOptionalOperand()");
          };
      define(parsedType(part), part.isSingle(), local(part), value);
    }
  }

  private void readAttribute(Format.Variable variable, Part.Attribute attribute, boolean guarded) {
    if (guarded) {
      reading.beginControlFlow("if ($L)", SyntaxCode.atStartOf(variable));
    }
    if (attribute.orValue != null) {
      reading.addStatement("parser.parseAttributeOrValue(state, $L, $L)", access.slot(attribute), attribute.kind.attrKind());
    } else {
      set(attribute, SyntaxCode.parse(attribute, variable.style()));
    }
    if (guarded) {
      reading.endControlFlow();
    }
  }

  private void set(Part.Attribute attribute, CodeBlock value) {
    reading.addStatement("state.set($L, $L, $L)", access.slot(attribute), attribute.kind.attrKind(), value);
  }

  private void readRegion(Part.Region region) {
    boolean needsBlock = region.sized || op.implicitTerminator() != null;
    if (region.isSingle()) {
      reading.addStatement("parser.parseRegion($L)", local(region));
      if (needsBlock) {
        reading.addStatement("parser.ensureTerminator($L, state)", local(region));
      }
      return;
    }
    define(RuntimeTypes.REGION, false, local(region), CodeBlock.of("parser.parseRegions()"));
    if (needsBlock) {
      reading.beginControlFlow("for ($T each : $L)", RuntimeTypes.REGION, local(region)).addStatement("parser.ensureTerminator(each, state)").endControlFlow();
    }
  }

  private void readTypes(Format.Types types, Set<Part> present) {
    List<Part.Value> values = types.values();
    boolean mayBeEmpty = Starts.mayBeEmpty(types, present);
    CodeBlock list = CodeBlock.of(mayBeEmpty ? "parser.parseOptionalTypes()" : "parser.parseTypes()");
    if (values.size() > 1) {
      String all = names.newName(values.get(0).isResult ? "allResultTypes" : "allOperandTypes");
      define(RuntimeTypes.TYPE, false, all, list);
      divide(values, CodeBlock.of("$L", all));
    } else if (values.size() == 1) {
      Part.Value value = values.get(0);
      CodeBlock optional = mayBeEmpty ? CodeBlock.of("parser.parseOptionalType()") : CodeBlock.of("$T.of(parser.parseType())", List.class);
      define(RuntimeTypes.TYPE, value.isSingle(), typeLocal(value),
          value.isSingle() ? CodeBlock.of("parser.parseType()") : value.arity() == Arity.OPTIONAL ? optional : list);
    }
  }

  /** Shares out a list of types, once the number of each value is known. */
  private void divide(List<Part.Value> values, CodeBlock all) {
    if (values.size() == 1 && !values.get(0).isSingle()) {
      filling.addStatement("$T $L = $L", RuntimeTypes.listOf(RuntimeTypes.TYPE), typeLocal(values.get(0)), all);
      return;
    }
    filling.addStatement("parser.checkTypeCount($L, $L)", all, countOf(values, values.size(), all));
    for (Part.Value value : values) {
      CodeBlock start = countOf(values, values.indexOf(value), all);
      if (value.isSingle()) {
        filling.addStatement("$T $L = $L.get($L)", RuntimeTypes.TYPE, typeLocal(value), all, start);
      } else {
        CodeBlock end = countOf(values, values.indexOf(value) + 1, all);
        filling.addStatement("$T $L = $L.subList($L, $L)", RuntimeTypes.listOf(RuntimeTypes.TYPE), typeLocal(value), all, start, end);
      }
    }
  }

  /** The number of values in the first parts of a list; a variadic result takes what is left. */
  private CodeBlock countOf(List<Part.Value> values, int parts, CodeBlock all) {
    List<CodeBlock> terms = new ArrayList<>();
    for (Part.Value value : values.subList(0, parts)) {
      if (!value.isSingle()) {
        terms.add(value.isResult ? CodeBlock.of("$T.max(0, $L.size() - $L)", Math.class, all, values.size() - 1) : CodeBlock.of("$L.size()", local(value)));
      }
    }
    if (terms.isEmpty() || terms.size() < parts) {
      terms.add(CodeBlock.of("$L", parts - terms.size()));
    }
    return CodeBlock.join(terms, " + ");
  }

  private void readCustom(Format.Custom custom) {
    HookArguments arguments = new HookArguments().add(RuntimeTypes.OP_PARSER, "parser");
    List<Runnable> afterwards = new ArrayList<>();
    for (Element argument : custom.arguments()) {
      if (argument instanceof Format.Reference reference) {
        passParsed(reference.target(), arguments);
      } else if (argument instanceof Format.Types types) {
        Part.Value value = types.values().get(0);
        passHolder(RuntimeTypes.TYPE, value.isSingle(), typeLocal(value), arguments, afterwards);
      } else {
        Part part = ((Format.Variable) argument).part();
        if (part instanceof Part.Attribute attribute) {
          String holder = declareHolder(attribute.elementType(), local(part), arguments);
          afterwards.add(() -> set(attribute, CodeBlock.of("$L.find()", holder)));
        } else if (part instanceof Part.Region && part.isSingle()) {
          arguments.add(RuntimeTypes.REGION, local(part));
        } else {
          passHolder(parsedType(part), part.isSingle(), local(part), arguments, afterwards);
        }
      }
    }
    Hook hook = new Hook(format.origin(), custom.name(), RuntimeTypes.OPERATION);
    reading.addStatement(output.callHook(hook, "parse", "Parses custom<" + custom.name() + ">.", TypeName.VOID, arguments));
    afterwards.forEach(Runnable::run);
  }

  private void passHolder(TypeName element, boolean single, String name, HookArguments arguments, List<Runnable> afterwards) {
    if (single) {
      String holder = declareHolder(element, name, arguments);
      afterwards.add(() -> define(element, true, name, CodeBlock.of("$L.get()", holder)));
    } else {
      define(element, false, name, CodeBlock.of("new $T<>()", ArrayList.class));
      arguments.add(RuntimeTypes.listOf(element), name);
    }
  }

  private String declareHolder(TypeName element, String name, HookArguments arguments) {
    TypeName type = ParameterizedTypeName.get(RuntimeTypes.OUT, element.box());
    String holder = names.newName(name + "Out");
    reading.addStatement("$T $L = new $T<>()", type, holder, RuntimeTypes.OUT);
    arguments.add(type, name, CodeBlock.of("$L", holder));
    return holder;
  }

  private void passParsed(Element target, HookArguments arguments) {
    if (target instanceof Format.Types types) {
      Part.Value value = types.values().get(0);
      arguments.add(value.isSingle() ? RuntimeTypes.TYPE : RuntimeTypes.listOf(RuntimeTypes.TYPE), typeLocal(value));
      return;
    }
    Part part = ((Format.Variable) target).part();
    if (part instanceof Part.Attribute attribute) {
      CodeBlock value = CodeBlock.of("state.find($L, $L)", access.slot(part), attribute.kind.attrKind());
      arguments.add(attribute.isOmittable() ? RuntimeTypes.nullable(part.elementType()) : part.elementType(), local(part), value);
    } else {
      arguments.add(part.isSingle() ? parsedType(part) : RuntimeTypes.listOf(parsedType(part)), local(part));
    }
  }

  private void fill() {
    Map<Part.Value, TypeInference.Inferred> inferred = TypeInference.infer(signature, typeLocals.keySet());
    Map<TypeInference.Source, CodeBlock> derived = new HashMap<>();
    Function<Part.Value, CodeBlock> typeOf =
        value -> typeLocals.containsKey(value) ? CodeBlock.of("$L", typeLocal(value)) : infer(value, Objects.requireNonNull(inferred.get(value)).source(), derived);
    for (Part.Value operand : signature.operands()) {
      CodeBlock type = typeOf.apply(operand);
      filling.addStatement("state.addOperand$L(parser.resolve($L, $L))", operand.isSingle() ? "" : "s", local(operand), type);
    }
    for (Part.Successor successor : signature.successors()) {
      filling.addStatement("state.addSuccessor$L($L)", successor.isSingle() ? "" : "s", local(successor));
    }
    signature.regions().stream().filter(region -> !region.isSingle()).forEach(region -> filling.addStatement("state.addRegions($L)", local(region)));
    if (op.leavesResultsToHook()) {
      filling.addStatement("state.inferResultTypes()");
      return;
    }
    for (Part.Value result : signature.results()) {
      CodeBlock type = typeOf.apply(result);
      filling.addStatement("state.addResultType$L($L)", result.isSingle() ? "" : "s", type);
    }
  }

  /** Returns an inferred type. One that a relation derives is worked out once, into a local. */
  private CodeBlock infer(Part.Value value, TypeInference.Source source, Map<TypeInference.Source, CodeBlock> derived) {
    CodeBlock type = TypeCode.build(source, CodeBlock.of("parser.context()"), given -> CodeBlock.of("$L", typeLocal(given)), true);
    if (!(source instanceof TypeInference.Derived)) {
      return type;
    }
    return derived.computeIfAbsent(source, key -> {
      String local = names.newName(value.accessor() + "Type");
      filling.addStatement("$T $L =$W$L", RuntimeTypes.TYPE, local, type);
      return CodeBlock.of("$L", local);
    });
  }
}
