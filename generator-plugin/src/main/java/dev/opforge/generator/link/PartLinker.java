package dev.opforge.generator.link;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.definition.DataDef;
import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Relation;
import dev.opforge.generator.model.Term;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links the terms of one argument, result or parameter. */
final class PartLinker {
  /** A term without the {@code Optional} or {@code Variadic} around it. */
  record Wrapped(Arity arity, Scalar inner) {}

  private static final Pattern APPLICATION = Pattern.compile("([\\w.]+)\\s*<\\s*(.{1,500}?)\\s*>");
  private static final Map<String, String> PRIMITIVES =
      Map.of("int", "I32Attr", "long", "I64Attr", "float", "F32Attr", "boolean", "BoolAttr", "string", "StrAttr");

  /** The last three are the spellings of ODS. */
  private static final Map<String, Arity> WRAPPERS =
      Map.of("Optional", Arity.OPTIONAL, "Variadic", Arity.VARIADIC, "OptionalAttr", Arity.OPTIONAL, "VariadicRegion", Arity.VARIADIC, "VariadicSuccessor", Arity.VARIADIC);

  private final Linker linker;

  PartLinker(Linker linker) {
    this.linker = linker;
  }

  static Wrapped unwrap(Scalar term) {
    Matcher applied = APPLICATION.matcher(term.text());
    Arity arity = applied.matches() ? WRAPPERS.get(applied.group(1)) : null;
    return arity == null ? new Wrapped(Arity.SINGLE, term) : new Wrapped(arity, term.part(applied.start(2), applied.end(2)));
  }

  static @Nullable ValueKind primitive(String name) {
    return PRIMITIVES.containsKey(name) ? ValueKind.BUILT_IN.get(PRIMITIVES.get(name)) : null;
  }

  static void checkDistinct(List<? extends Part> parts, Problems problems) {
    Map<String, Part> byName = new HashMap<>();
    for (Part part : parts) {
      boolean mayBeValue = part instanceof Part.Attribute attribute && attribute.orValue != null;
      for (String name : List.of(Names.lowerCamel(part.name()), part.accessor(), part.accessor() + (mayBeValue ? "Value" : ""))) {
        Part earlier = byName.putIfAbsent(name, part);
        if (earlier != null && !earlier.equals(part)) {
          String where = earlier.name().equals(part.name()) ? "" : " in Java";
          problems.add(part.position(), part + " and " + earlier + " have the same name" + where + "; rename one of the two");
        }
      }
    }
  }

  /** Returns null after reporting why an attribute's kind is unknown. */
  @Nullable ValueKind requireAttributeKind(Unit unit, Scalar name, Problems problems) {
    ValueKind builtIn = ValueKind.BUILT_IN.get(name.text());
    if (builtIn != null) {
      return builtIn;
    }
    String stem = name.text().endsWith("Attr") ? name.text().substring(0, name.text().length() - 4) : "";
    if (linker.enums.has(unit, stem)) {
      EnumModel model = linker.enums.find(unit, stem);
      return model == null ? null : ValueKind.of(model, false);
    }
    Table.Entry<DataDef> attribute = linker.attributes.peek(unit, stem);
    if (attribute != null) {
      return ValueKind.of(DataLinker.classOf(attribute, false), attribute.definition());
    }
    problems.unknown(name.position(), "attribute kind", name.text(), attributeKinds(unit));
    return null;
  }

  private List<String> attributeKinds(Unit unit) {
    List<String> known = new ArrayList<>(ValueKind.BUILT_IN.keySet());
    Stream.concat(linker.enums.names(unit).stream(), linker.attributes.names(unit).stream()).forEach(each -> known.add(each + "Attr"));
    return known;
  }

  @Nullable ValueKind requireParameterKind(Unit unit, Scalar name, Problems problems) {
    if (primitive(name.text()) != null) {
      return primitive(name.text());
    }
    if (linker.enums.has(unit, name.text())) {
      EnumModel model = linker.enums.find(unit, name.text());
      return model == null ? null : ValueKind.of(model, true);
    }
    if (name.text().endsWith("Attr")) {
      return requireAttributeKind(unit, name, problems);
    }
    Constraint constraint = requireConstraint(unit, name, Stream.concat(PRIMITIVES.keySet().stream(), linker.enums.names(unit).stream()).toList(), problems);
    return constraint == null ? null : ValueKind.of(constraint);
  }

  /** Returns null after reporting an unknown name, which may be a misspelling of some others. */
  private @Nullable Constraint requireConstraint(Unit unit, Scalar name, Collection<String> others, Problems problems) {
    if (linker.constraints.qualify(unit, name.text()) != null) {
      return linker.constraints.require(unit, name, problems);
    }
    if (linker.enums.has(unit, name.text()) || linker.attributes.qualify(unit, name.text()) != null) {
      problems.add(name.position(), "unknown constraint '" + name + "'; did you mean '" + name + "Attr'?");
    } else if (linker.types.qualify(unit, name.text()) != null) {
      problems.add(name.position(), "unknown constraint '" + name + "'; for that type, define one with 'type: " + name + "'");
    } else {
      problems.unknown(name.position(), "constraint", name.text(), Stream.of(linker.constraints.names(unit), attributeKinds(unit), others).flatMap(Collection::stream).toList());
    }
    return null;
  }

  Part.@Nullable Attribute parameter(Unit unit, Scalar name, PartDef definition, int index, Problems problems) {
    Wrapped type = singleTerm(name, definition, problems);
    if (type == null) {
      return null;
    }
    ValueKind kind = Objects.requireNonNullElse(requireParameterKind(unit, type.inner, problems), ValueKind.UNKNOWN);
    if (!definition.symbol().isEmpty() || !definition.cases().isEmpty() || definition.parametersOf() != null) {
      problems.add(name.position(), "only an op's argument has 'symbol', 'cases' or 'parametersOf'; remove it from '" + name + "'");
    }
    if (kind.category() == ValueKind.Category.UNIT) {
      problems.add(name.position(), "a parameter cannot be a UnitAttr; use boolean");
    }
    return new Part.Attribute(
        name, Names.dataAccessor(name.text()), index, type.arity, kind, defaultOf(definition, type, kind, problems),
        List.of(), List.of(), null, definition);
  }

  static boolean isAttribute(PartDef definition) {
    return !definition.type().isEmpty() && unwrap(definition.type().get(0)).inner.text().endsWith("Attr");
  }

  Part.@Nullable Attribute attribute(Unit unit, Scalar name, PartDef definition, int slot, Problems problems) {
    Wrapped type = singleTerm(name, definition, problems);
    if (type == null) {
      return null;
    }
    ValueKind kind = Objects.requireNonNullElse(requireAttributeKind(unit, type.inner, problems), ValueKind.UNKNOWN);
    if (kind.equals(ValueKind.UNKNOWN)) {
      return new Part.Attribute(name, Names.opAccessor(name.text(), "Attr"), slot, type.arity, kind, null, List.of(), List.of(), null, definition);
    }
    if (name.text().equals("operandSegmentSizes")) {
      problems.add(name.position(), "'operandSegmentSizes' is added where it is needed; remove it");
    }
    Arity arity = kind.category() == ValueKind.Category.UNIT ? Arity.OPTIONAL : type.arity;
    CodeBlock defaultValue = defaultOf(definition, type, kind, problems);
    EnumModel model = kind.enumModel();
    List<EnumModel.Case> cases = new ArrayList<>();
    for (Scalar each : definition.cases()) {
      if (model == null) {
        problems.add(each.position(), "only an enum has 'cases'; remove them from '" + name + "'");
      } else {
        Optional.ofNullable(linker.enums.requireCase(model, each, problems)).ifPresent(cases::add);
      }
    }
    if (!definition.symbol().isEmpty() && !kind.name().contains("SymbolRef")) {
      problems.add(name.position(), "only a symbol reference has 'symbol'; remove it from '" + name + "'");
    }
    Scalar orValue = model == null || arity != Arity.SINGLE || defaultValue != null ? null : model.definition().orValue();
    return new Part.Attribute(
        name, Names.opAccessor(name.text(), "Attr"), slot, arity, kind, defaultValue, cases,
        opNames(unit, definition.symbol(), problems),
        model == null || orValue == null ? null : linker.constraints.require(model.origin().unit(), orValue, problems),
        definition);
  }

  List<String> opNames(Unit unit, List<Scalar> names, Problems problems) {
    List<String> fullNames = new ArrayList<>();
    for (Scalar name : names) {
      String fullName = linker.ops.qualify(unit, name.text());
      if (fullName == null) {
        problems.unknown(name.position(), "op", name.text(), linker.ops.names(unit));
      } else {
        fullNames.add(fullName);
      }
    }
    return fullNames;
  }

  private static @Nullable Wrapped singleTerm(Scalar name, PartDef definition, Problems problems) {
    Wrapped type = definition.type().size() == 1 ? unwrap(definition.type().get(0)) : null;
    if (type == null || type.arity == Arity.VARIADIC) {
      problems.add(name.position(), "'" + name + "' takes exactly one kind, and not a variadic one; for a list, use an array kind");
      return null;
    }
    return Linker.checkName(name, Linker.IDENTIFIER, problems) ? type : null;
  }

  private @Nullable CodeBlock defaultOf(PartDef definition, Wrapped type, ValueKind kind, Problems problems) {
    Scalar text = definition.defaultValue();
    if (text != null && type.arity != Arity.SINGLE) {
      problems.add(text.position(), "with a default, an attribute is always there; remove Optional<...>");
    }
    return text == null || type.arity != Arity.SINGLE ? null : literal(kind, text, problems);
  }

  /** Returns Java for a value written in the YAML, or null after reporting that it is unfit. */
  @Nullable CodeBlock literal(ValueKind kind, Scalar text, Problems problems) {
    EnumModel model = kind.enumModel();
    if (kind.equals(ValueKind.UNKNOWN)) {
      return null;
    }
    if (model != null) {
      EnumModel.Case found = linker.enums.requireCase(model, text, problems);
      return found == null ? null : found.reference();
    }
    ValueKind.Category category = kind.category();
    if (category == ValueKind.Category.INT || category == ValueKind.Category.LONG) {
      boolean wide = category == ValueKind.Category.LONG;
      Long value = Linker.number(text, wide ? Long.MIN_VALUE : Integer.MIN_VALUE, wide ? Long.MAX_VALUE : Integer.MAX_VALUE, problems);
      return value == null ? null : CodeBlock.of("$L", value + (wide ? "L" : ""));
    }
    if (category == ValueKind.Category.STRING) {
      return CodeBlock.of("$S", text.text());
    }
    if (category == ValueKind.Category.BOOLEAN && text.text().matches("true|false")) {
      return CodeBlock.of("$L", text.text());
    }
    if (category == ValueKind.Category.FLOAT && text.text().matches("-?\\d{1,20}(\\.\\d{0,20})?([eE][-+]?\\d{1,2})?") && Float.isFinite(Float.parseFloat(text.text()))) {
      return CodeBlock.of("$Lf", Float.parseFloat(text.text()));
    }
    problems.add(text.position(), "'" + text + "' is no value of " + kind.name() + " that YAML can state; write a number, Boolean, string or enum case of the right kind");
    return null;
  }

  /** Returns a value's terms, leaving out those that it reports as broken. */
  List<Term> terms(Unit unit, PartDef definition, Map<String, @Nullable Constraint> variables, Problems problems) {
    List<Term> terms = new ArrayList<>();
    for (int i = 0; i < definition.type().size(); i++) {
      Scalar text = i == 0 ? unwrap(definition.type().get(0)).inner : definition.type().get(i);
      Optional.ofNullable(term(unit, text, variables, problems)).ifPresent(terms::add);
    }
    return terms;
  }

  private @Nullable Term term(Unit unit, Scalar text, Map<String, @Nullable Constraint> variables, Problems problems) {
    if (variables.containsKey(text.text())) {
      Constraint constraint = variables.get(text.text());
      return constraint == null ? null : new Term.Variable(text.text(), constraint);
    }
    Matcher applied = APPLICATION.matcher(text.text());
    if (!applied.matches()) {
      Constraint constraint = requireConstraint(unit, text, variables.keySet(), problems);
      return constraint == null ? null : new Term.Meets(constraint);
    }
    Relation relation = linker.relations.require(unit, new Scalar(applied.group(1), text.position()), problems);
    if (relation == null) {
      return null;
    }
    Term to = term(unit, text.part(applied.start(2), applied.end(2)), variables, problems);
    boolean isOneType =
        to instanceof Term.Variable || (to instanceof Term.Related inner && inner.relation().derive() != null);
    if (to != null && !isOneType) {
      problems.add(text.position(), "in '" + text + "', '" + to + "' is not one type; use a type variable, or a relation that has 'derive'");
    }
    return to == null || !isOneType ? null : new Term.Related(relation, to);
  }
}
