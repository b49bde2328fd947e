package dev.opforge.generator.link;

import dev.opforge.generator.definition.PatternDef;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Rewrite;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links the patterns of one file. */
final class PatternLinker {
  private final Linker linker;
  private final Origin origin;
  private final Set<Op> alwaysRewritten = new HashSet<>();

  PatternLinker(Linker linker, Origin origin) {
    this.linker = linker;
    this.origin = origin;
  }

  void link() {
    origin.file().patterns().forEach(this::link);
  }

  private void link(PatternDef definition) {
    Problems own = linker.problems.about("pattern for", definition.from());
    Op from = linker.ops.require(origin.unit(), definition.from(), own);
    Op to = linker.ops.require(origin.unit(), definition.to(), own);
    if (from == null
        || to == null
        || !isPlain(from, definition.from(), own)
        || !isPlain(to, definition.to(), own)) {
      return;
    }
    Rewrite rewrite =
        new Rewrite(
            origin,
            from,
            to,
            operands(definition, from, own),
            new LinkedHashMap<>(),
            new LinkedHashMap<>(),
            capability(definition.capability(), to, own));
    definition.where().forEach((name, wanted) -> addGuard(rewrite, name, wanted, own));
    if (!own.reportedAny()) {
      checkFit(rewrite, definition.to().position(), own);
    }
    if (alwaysRewritten.contains(from)) {
      own.add(
          definition.from().position(),
          "an earlier pattern takes every such op; put this one first, or remove it");
    } else if (rewrite.isUnguarded()) {
      alwaysRewritten.add(from);
    }
    origin.unit().patterns.add(rewrite);
  }

  private static boolean isPlain(Op op, Scalar name, Problems own) {
    Signature signature = op.signature();
    boolean plain =
        signature.regions().isEmpty()
            && signature.successors().isEmpty()
            && signature.values().stream().allMatch(Part::isSingle);
    if (!plain) {
      own.add(
          name.position(),
          "'"
              + name
              + "' has regions, successors, or optional or variadic values; write this pattern in Java");
    }
    return plain;
  }

  private static List<Part.Value> operands(PatternDef definition, Op from, Problems own) {
    List<Part.Value> all = from.signature().operands();
    List<Scalar> names = definition.operands();
    if (names == null) {
      return all;
    }
    List<Part.Value> chosen = new ArrayList<>();
    for (Scalar name : names) {
      if (from.signature().find(name.text()) instanceof Part.Value value && !value.isResult) {
        chosen.add(value);
      } else {
        own.unknown(name.position(), "operand", name.text(), all.stream().map(Part::name).toList());
      }
    }
    return chosen;
  }

  /**
   * A dialect that has an enum of capabilities says which names there are, and how to spell them.
   */
  private @Nullable String capability(@Nullable Scalar name, Op to, Problems own) {
    EnumModel known = linker.findEnum(to.origin().unit(), "Capability");
    EnumModel.Case found =
        name == null || known == null ? null : linker.requireCase(known, name, own);
    return Objects.toString(found == null ? name : found.name(), null);
  }

  private void addGuard(Rewrite rewrite, Scalar name, Scalar wanted, Problems own) {
    Signature signature = rewrite.from().signature();
    Part part = signature.find(name.text());
    if (part instanceof Part.Value value) {
      Optional.ofNullable(linker.constraints.require(origin.unit(), wanted, own))
          .ifPresent(type -> rewrite.types().put(value, type));
    } else if (part instanceof Part.Attribute attribute) {
      Optional.ofNullable(linker.literals.of(attribute.kind, wanted, own))
          .ifPresent(code -> rewrite.values().put(attribute, code));
    } else {
      own.unknown(
          name.position(),
          "argument or result",
          name.text(),
          signature.parts().stream().map(Part::name).toList());
    }
  }

  private static void checkFit(Rewrite rewrite, Position position, Problems own) {
    Signature from = rewrite.from().signature();
    Signature to = rewrite.to().signature();
    String name = "'" + rewrite.to().fullName() + "'";
    if (to.operands().size() != rewrite.operands().size()) {
      own.add(
          position,
          name
              + " takes "
              + to.operands().size()
              + " operands, not "
              + rewrite.operands().size()
              + "; list them in 'operands'");
    }
    if (to.results().size() != from.results().size()) {
      own.add(
          position,
          name
              + " has "
              + to.results().size()
              + " results, not "
              + from.results().size()
              + "; write this pattern in Java");
    }
    for (Part.Attribute needed : to.attributes()) {
      boolean copied =
          from.find(needed.name()) instanceof Part.Attribute given
              && given.isSingle()
              && (needed.elementType().equals(RuntimeTypes.ATTRIBUTE)
                  || given.kind.attrKind().equals(needed.kind.attrKind()));
      if (!needed.isOmittable() && !copied) {
        own.add(
            position,
            name
                + " needs the "
                + needed
                + ", which the old op does not have; write this pattern in Java");
      }
    }
  }
}
