package dev.opforge.generator.link;

import dev.opforge.generator.definition.OpDef;
import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Constraint;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.Term;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Links the parts of one op or family. */
final class SignatureLinker {
  private final Linker linker;
  private final Problems problems;
  private final Map<String, @Nullable Constraint> variables = new HashMap<>();
  private final Signature signature =
      new Signature(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  private boolean whole = true;

  SignatureLinker(Linker linker, Problems problems) {
    this.linker = linker;
    this.problems = problems;
  }

  /** Links a definition; each of its fields resolves in the unit that {@code home} gives for it. */
  Signature link(OpDef definition, Function<@Nullable Object, Unit> home) {
    orEmpty(definition.typeVariables())
        .forEach(
            (name, constraint) ->
                variables.put(
                    name.text(),
                    linker.constraints.require(
                        home.apply(definition.typeVariables()), constraint, problems)));
    orEmpty(definition.arguments())
        .forEach((name, part) -> addArgument(home.apply(definition.arguments()), name, part));
    Map<Scalar, PartDef> results = orEmpty(definition.results());
    results.forEach(
        (name, part) ->
            signature
                .results()
                .add(
                    value(
                        home.apply(definition.results()),
                        name,
                        part,
                        true,
                        signature.results().size(),
                        results.size())));
    orEmpty(definition.regions()).forEach(this::addRegion);
    orEmpty(definition.successors()).forEach(this::addSuccessor);
    PartLinker.checkDistinct(signature.parts(), problems);
    checkOnlyLastVaries(signature.regions());
    checkOnlyLastVaries(signature.successors());
    List<Part.Value> varying =
        signature.results().stream().filter(result -> !result.isSingle()).toList();
    if (varying.size() > 1) {
      problems.add(
          varying.get(1).position(),
          "only one result can be optional or variadic; join them into one");
    }
    signature.arguments().forEach(this::checkMask);
    return signature;
  }

  /** Tells whether the signature has every part that was declared, each under its own name. */
  boolean isWhole() {
    return whole
        && signature.parts().stream().map(Part::name).distinct().count()
            == signature.parts().size();
  }

  /** Lets a family's parts use variables that only its ops declare. */
  void assumeVariables(Collection<Scalar> names) {
    names.forEach(name -> variables.put(name.text(), null));
  }

  void checkVariablesAreBound() {
    Set<Term> reported = new HashSet<>();
    for (Part.Value value : signature.values()) {
      for (Term term : value.terms) {
        Term inner = term;
        while (inner instanceof Term.Related related) {
          inner = related.to();
        }
        if (inner instanceof Term.Variable variable
            && signature.binder(variable) == null
            && reported.add(variable)) {
          problems.add(
              value.position(),
              "nothing gives '"
                  + variable
                  + "' its type; declare one required operand or result as exactly "
                  + variable);
        }
      }
    }
  }

  private static <T> Map<Scalar, T> orEmpty(@Nullable Map<Scalar, T> map) {
    return map == null ? Map.of() : map;
  }

  private void addArgument(Unit unit, Scalar name, PartDef definition) {
    Scalar implied = definition.implied();
    if (implied != null) {
      problems.add(
          implied.position(),
          "only a parameter of a type or attribute has 'implied'; use 'default'");
    }
    Part part =
        PartLinker.isAttribute(definition)
            ? linker.parts.attribute(
                unit, name, definition, signature.attributes().size(), problems)
            : value(unit, name, definition, false, signature.operands().size(), 0);
    if (part == null) {
      whole = false;
    } else {
      signature.arguments().add(part);
    }
  }

  private Part.Value value(
      Unit unit, Scalar name, PartDef definition, boolean isResult, int index, int resultCount) {
    Linker.checkName(name, Linker.IDENTIFIER, problems);
    if (definition.type().isEmpty()) {
      problems.add(
          name.position(), "'" + name + "' has no type; give it a constraint, such as AnyType");
    }
    Arity arity =
        definition.type().isEmpty() ? Arity.SINGLE : Wrapped.of(definition.type().get(0)).arity();
    boolean misplaced = isResult && PartLinker.isAttribute(definition);
    if (misplaced) {
      problems.add(
          name.position(),
          "a result is a value, not an attribute; give '"
              + name
              + "' a constraint, or move it to 'arguments'");
    }
    List<Term> terms =
        misplaced ? List.of() : new TermLinker(linker, unit, variables, problems).link(definition);
    if (!terms.isEmpty()
        && (definition.defaultValue() != null
            || !definition.symbol().isEmpty()
            || !definition.cases().isEmpty())) {
      problems.add(
          name.position(),
          "only an attribute has 'default', 'symbol' or 'cases'; remove it from '" + name + "'");
    }
    if (isResult && (definition.parametersOf() != null || definition.encoding() != null)) {
      problems.add(
          name.position(),
          "only an argument has 'parametersOf' or 'encoding'; remove it from '" + name + "'");
    }
    boolean inherited =
        resultCount == 1
            && name.text()
                .equals(
                    arity == Arity.VARIADIC ? "results" : arity == Arity.SINGLE ? "result" : "");
    String accessor =
        inherited ? name.text() : Names.opAccessor(name.text(), isResult ? "Result" : "Operand");
    return new Part.Value(name, accessor, index, arity, isResult, terms, definition);
  }

  private void addRegion(Scalar name, Scalar type) {
    Wrapped region = Wrapped.of(type);
    String sort = region.inner().text().replace("SizedRegion<1>", "SizedRegion");
    if (region.arity() == Arity.OPTIONAL
        || !(sort.equals("AnyRegion") || sort.equals("SizedRegion"))) {
      problems.unknown(
          type.position(),
          "region kind",
          type.text(),
          List.of("AnyRegion", "SizedRegion", "Variadic<AnyRegion>", "Variadic<SizedRegion>"));
    }
    Linker.checkName(name, Linker.IDENTIFIER, problems);
    signature
        .regions()
        .add(
            new Part.Region(
                name,
                Names.opAccessor(name.text(), "Region"),
                signature.regions().size(),
                region.arity(),
                sort.equals("SizedRegion")));
  }

  private void addSuccessor(Scalar name, OpDef.SuccessorDef definition) {
    Linker.checkName(name, Linker.IDENTIFIER, problems);
    Part.Value operands = named(definition.operands(), signature.operands(), "operand");
    Part.Attribute segments = named(definition.segments(), signature.attributes(), "attribute");
    Wrapped type =
        Wrapped.of(
            Objects.requireNonNullElse(
                definition.type(), new Scalar("AnySuccessor", name.position())));
    if (type.arity() == Arity.OPTIONAL || !type.inner().text().equals("AnySuccessor")) {
      problems.unknown(
          type.inner().position(),
          "successor kind",
          String.valueOf(definition.type()),
          List.of("AnySuccessor", "Variadic<AnySuccessor>"));
    }
    boolean variadic = definition.variadic() || type.arity() == Arity.VARIADIC;
    boolean unfit =
        segments != null
            && segments.isResolved()
            && !(segments.isSingle() && segments.kind.name().equals("DenseI32ArrayAttr"));
    if (unfit || (variadic && definition.operands() != null) != (definition.segments() != null)) {
      problems.add(
          name.position(),
          "'segments' divides the operands of a variadic successor; name a required DenseI32ArrayAttr there, and nowhere else");
    }
    if (operands != null
        && (variadic
            ? operands.arity() != Arity.VARIADIC
            : signature.successors().stream().anyMatch(other -> operands.equals(other.operands)))) {
      problems.add(
          name.position(),
          "successor '"
              + name
              + "' cannot take "
              + operands
              + "; give it a variadic operand of its own");
    }
    signature
        .successors()
        .add(
            new Part.Successor(
                name,
                Names.opAccessor(name.text(), "Successor"),
                signature.successors().size(),
                variadic ? Arity.VARIADIC : Arity.SINGLE,
                operands,
                segments));
  }

  private <T extends Part> @Nullable T named(@Nullable Scalar name, List<T> parts, String noun) {
    if (name == null) {
      return null;
    }
    T found =
        parts.stream().filter(part -> part.name().equals(name.text())).findFirst().orElse(null);
    if (found == null) {
      problems.unknown(name.position(), noun, name.text(), parts.stream().map(Part::name).toList());
    }
    return found;
  }

  private void checkOnlyLastVaries(List<? extends Part> parts) {
    for (Part part : parts) {
      if (!part.isSingle() && part.index() < parts.size() - 1) {
        problems.add(part.position(), "variadic " + part + " must come last; move it");
      }
    }
  }

  private void checkMask(Part argument) {
    Scalar name = Signature.definitionOf(argument).parametersOf();
    Part.Attribute mask = named(name, signature.attributes(), "attribute");
    if (name == null || mask == null || !mask.isResolved() || !argument.isResolved()) {
      return;
    }
    EnumModel model = mask.kind.enumModel();
    boolean holdsParameters =
        argument instanceof Part.Attribute attribute
            ? attribute.kind.category() == ValueKind.Category.INTS
                || (attribute.arity() == Arity.OPTIONAL
                    && attribute.kind.category() == ValueKind.Category.INT)
            : !argument.isSingle();
    if (model == null
        || !holdsParameters
        || signature.arguments().indexOf(mask) > signature.arguments().indexOf(argument)) {
      problems.add(
          name.position(),
          "'parametersOf' does not fit here; name an earlier enum argument, from a variadic operand, an Optional<I32Attr> or an I32ArrayAttr");
    }
  }
}
