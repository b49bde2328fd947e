package dev.opforge.generator.link;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.OpDef;
import dev.opforge.generator.definition.PartDef;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Family;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links an op's hooks, and finds the most specific class that each can be given. */
final class HookLinker {
  private static final OpDef.HooksDef NONE =
      new OpDef.HooksDef(null, null, null, null, null, null, null, null);

  private final Linker linker;

  /** For each file, the classes of the ops and families that name each hook. */
  private final Map<Origin, Map<Scalar, List<Table.Entry<OpDef>>>> users = new HashMap<>();

  HookLinker(Linker linker) {
    this.linker = linker;
  }

  Op.Hooks link(
      Table.Entry<OpDef> entry, @Nullable Family family, Signature signature, Problems problems) {
    OpDef.HooksDef own = Objects.requireNonNullElse(entry.definition().hooks(), NONE);
    OpDef.HooksDef inherited =
        family == null ? NONE : Objects.requireNonNullElse(family.definition().hooks(), NONE);
    Function<Function<OpDef.HooksDef, @Nullable List<Scalar>>, List<Hook>> pick =
        field -> {
          List<Scalar> names = field.apply(own);
          Origin origin = names != null || family == null ? entry.origin() : family.origin();
          List<Scalar> chosen =
              names != null ? names : Objects.requireNonNullElse(field.apply(inherited), List.of());
          List<Hook> hooks =
              chosen.stream().map(name -> new Hook(origin, name, subject(origin, name))).toList();
          if (family != null
              && signature.parts().stream().allMatch(Part::isResolved)
              && !family.fits(signature)
              && hooks.stream().anyMatch(hook -> hook.subject().equals(family.className()))) {
            problems.add(
                entry.name().position(),
                "the hook '"
                    + chosen.get(0)
                    + "' takes any op of family '"
                    + family.name()
                    + "', but this op lacks some of that family's parts; keep their names and kinds, or leave the family");
          }
          return hooks;
        };
    Function<Function<OpDef.HooksDef, @Nullable Scalar>, @Nullable Hook> one =
        field -> pick.apply(hooks -> listOf(field.apply(hooks))).stream().findFirst().orElse(null);
    for (OpDef.HooksDef hooks : List.of(own, inherited)) {
      Stream.concat(
              Objects.requireNonNullElse(hooks.verify(), List.<Scalar>of()).stream(),
              Stream.of(
                  hooks.printable(),
                  hooks.inferResultTypes(),
                  hooks.valueName(),
                  hooks.fold(),
                  hooks.verifyForeign()))
          .forEach(name -> JavaNames.checkHook(name, "", problems));
      JavaNames.checkHook(hooks.syntax(), "parse", problems);
      JavaNames.checkHook(hooks.encoding(), "encode", problems);
    }
    boolean replacesSyntax = entry.definition().assemblyFormat() != null && own.syntax() == null;
    return new Op.Hooks(
        pick.apply(OpDef.HooksDef::verify),
        replacesSyntax ? null : one.apply(OpDef.HooksDef::syntax),
        one.apply(OpDef.HooksDef::printable),
        one.apply(OpDef.HooksDef::inferResultTypes),
        one.apply(OpDef.HooksDef::valueName),
        one.apply(OpDef.HooksDef::fold),
        one.apply(OpDef.HooksDef::verifyForeign),
        one.apply(OpDef.HooksDef::encoding));
  }

  private static @Nullable List<Scalar> listOf(@Nullable Scalar name) {
    return name == null ? null : List.of(name);
  }

  private ClassName subject(Origin origin, Scalar name) {
    List<Table.Entry<OpDef>> all =
        users.computeIfAbsent(origin, HookLinker::findUsers).getOrDefault(name, List.of());
    if (all.size() == 1) {
      return OpLinker.classOf(all.get(0));
    }
    Set<ClassName> shared = new HashSet<>();
    for (Table.Entry<OpDef> user : all) {
      Scalar familyName = user.definition().family();
      Table.Entry<OpDef> family =
          familyName == null ? user : linker.families.peek(origin.unit(), familyName.text());
      shared.add(
          family == null || !keepsParts(user.definition(), family.definition())
              ? RuntimeTypes.OPERATION
              : OpLinker.classOf(family));
    }
    return shared.size() == 1 ? shared.iterator().next() : RuntimeTypes.OPERATION;
  }

  private static boolean keepsParts(OpDef op, OpDef family) {
    return keeps(op.arguments(), family.arguments(), HookLinker::sortOf)
        && keeps(op.results(), family.results(), HookLinker::sortOf)
        && keeps(op.regions(), family.regions(), region -> Wrapped.of(region).arity())
        && keeps(
            op.successors(),
            family.successors(),
            successor -> successor.variadic() + " " + successor.type());
  }

  private static <T> boolean keeps(
      @Nullable Map<Scalar, T> own, @Nullable Map<Scalar, T> inherited, Function<T, Object> sort) {
    return own == null
        || inherited == null
        || inherited.entrySet().stream()
            .allMatch(
                part ->
                    Optional.ofNullable(own.get(part.getKey()))
                        .map(sort)
                        .equals(Optional.of(sort.apply(part.getValue()))));
  }

  /** Returns what decides the Java type of a part's accessor. */
  private static Object sortOf(PartDef part) {
    if (part.type().isEmpty()) {
      return Arity.SINGLE;
    }
    return PartLinker.isAttribute(part)
        ? part.type().get(0)
        : Wrapped.of(part.type().get(0)).arity();
  }

  private static Map<Scalar, List<Table.Entry<OpDef>>> findUsers(Origin origin) {
    Map<Scalar, List<Table.Entry<OpDef>>> found = new HashMap<>();
    for (Map<Scalar, OpDef> section : List.of(origin.file().families(), origin.file().ops())) {
      section.forEach(
          (name, definition) -> {
            OpDef.HooksDef hooks = Objects.requireNonNullElse(definition.hooks(), NONE);
            Stream.concat(
                    Objects.requireNonNullElse(hooks.verify(), List.<Scalar>of()).stream(),
                    Stream.of(
                        hooks.syntax(),
                        hooks.printable(),
                        hooks.inferResultTypes(),
                        hooks.valueName(),
                        hooks.fold(),
                        hooks.verifyForeign(),
                        hooks.encoding()))
                .filter(Objects::nonNull)
                .distinct()
                .forEach(
                    hook ->
                        found
                            .computeIfAbsent(hook, key -> new ArrayList<>())
                            .add(new Table.Entry<>(origin, name, definition)));
          });
    }
    return found;
  }
}
