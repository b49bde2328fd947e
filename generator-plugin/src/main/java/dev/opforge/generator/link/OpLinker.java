package dev.opforge.generator.link;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.definition.OpDef;
import dev.opforge.generator.format.DerivedFormat;
import dev.opforge.generator.format.Formats;
import dev.opforge.generator.model.Family;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Links ops and families. */
final class OpLinker {
  private final Linker linker;
  private final HookLinker hooks;
  private @Nullable Set<String> bareOpNames;

  OpLinker(Linker linker) {
    this.linker = linker;
    hooks = new HookLinker(linker);
  }

  Op.DialectTrait linkTrait(Table.Entry<FileDef.TraitDef> entry) {
    Problems own = linker.problems.about("trait", entry.name());
    if (RuntimeTypes.TRAITS.contains(entry.name().text())) {
      own.add(entry.name().position(), "this trait is built in; remove it, or choose another name");
    }
    JavaNames.checkHook(entry.definition().hook(), "", own);
    return new Op.DialectTrait(
        entry.name().text(),
        entry.definition().summary().text(),
        Hook.of(entry.origin(), entry.definition().hook(), RuntimeTypes.OPERATION));
  }

  static ClassName classOf(Table.Entry<OpDef> entry) {
    Scalar stem = Objects.requireNonNullElse(entry.definition().className(), entry.name());
    return entry.origin().unit().className("op", Names.upperCamel(stem.text()) + "Op");
  }

  Family linkFamily(Table.Entry<OpDef> entry) {
    OpDef definition = entry.definition();
    Problems own = linker.problems.about("family", entry.name());
    Stream.of(definition.family(), definition.opcode(), definition.instruction())
        .filter(Objects::nonNull)
        .forEach(
            value ->
                own.add(
                    value.position(),
                    "only an op has a family, an opcode or an instruction; remove this"));
    SignatureLinker parts = new SignatureLinker(linker, own);
    for (Table.Entry<OpDef> op : linker.ops.entries()) {
      Map<Scalar, Scalar> variables = op.definition().typeVariables();
      if (variables != null && entry.name().equals(op.definition().family())) {
        parts.assumeVariables(variables.keySet());
      }
    }
    if (!definition.examples().isEmpty()) {
      own.add(
          definition.examples().get(0).position(), "an example shows one op; move it to that op");
    }
    Signature signature = parts.link(definition, field -> entry.origin().unit());
    return new Family(entry.origin(), entry.name(), classOf(entry), definition, signature);
  }

  Op link(Table.Entry<OpDef> entry) {
    Origin origin = entry.origin();
    Problems own = linker.problems.about("op", entry.name());
    Scalar familyName = entry.definition().family();
    Family family =
        familyName == null ? null : linker.families.require(origin.unit(), familyName, own);
    boolean lostFamily = familyName != null && family == null;
    OpDef definition =
        family == null
            ? entry.definition()
            : Inheritance.merge(entry.definition(), family.definition());
    Function<@Nullable Object, Origin> home =
        field ->
            family != null && Inheritance.isFrom(family.definition(), field)
                ? family.origin()
                : origin;
    SignatureLinker parts = new SignatureLinker(linker, own);
    // Without its family, the op's parts cannot be judged.
    Signature signature =
        lostFamily
            ? new Signature(List.of(), List.of(), List.of(), List.of())
            : parts.link(definition, home.andThen(Origin::unit));
    boolean whole = !lostFamily && parts.isWhole();
    if (whole && signature.parts().stream().allMatch(Part::isResolved)) {
      parts.checkVariablesAreBound();
      checkTraits(entry.name(), definition, signature, own);
    }
    Op.Hooks opHooks = hooks.link(entry, family, signature, own);
    List<String> traits =
        definition.traits().stream()
            .map(Scalar::text)
            .filter(RuntimeTypes.TRAITS::contains)
            .distinct()
            .toList();
    Scalar terminator = definition.implicitTerminator();
    Format format =
        whole
            ? format(entry, definition, home.apply(definition.assemblyFormat()), signature, opHooks)
            : null;
    checkTexts(entry.name(), definition, own);
    return new Op(
        origin,
        entry.name(),
        classOf(entry),
        definition,
        family,
        signature,
        traits,
        dialectTraits(definition, home, own),
        linker.parts.opNames(
            home.apply(definition.parent()).unit(),
            Objects.requireNonNullElse(definition.parent(), List.of()),
            own),
        terminator == null
            ? null
            : linker.parts.opNames(home.apply(terminator).unit(), List.of(terminator), own).stream()
                .findFirst()
                .orElse(null),
        opHooks,
        format,
        instruction(entry, definition, own));
  }

  private void checkTexts(Scalar name, OpDef definition, Problems own) {
    Scalar summary = definition.summary();
    if (summary == null || summary.text().isBlank()) {
      own.add(name.position(), "the key 'summary' is missing; say in one line what the op does");
    }
    Scalar dialect = definition.defaultDialect();
    List<String> dialects = linker.allUnits().stream().map(Unit::dialect).toList();
    if (dialect != null && !dialects.contains(dialect.text())) {
      own.unknown(dialect.position(), "dialect", dialect.text(), dialects);
    }
  }

  private static void checkTraits(
      Scalar name, OpDef definition, Signature signature, Problems own) {
    List<String> traits = definition.traits().stream().map(Scalar::text).toList();
    if (traits.contains("Symbol")
        && !(signature.find("sym_name") instanceof Part.Attribute symbol
            && symbol.kind.category() == ValueKind.Category.STRING)) {
      own.add(name.position(), "a Symbol has a name; add the argument 'sym_name: SymbolNameAttr'");
    }
    boolean hasFunctionType =
        signature.find("function_type") instanceof Part.Attribute type
            && type.isSingle()
            && type.kind.name().equals("FunctionTypeAttr");
    if (traits.contains("FunctionLike") && (!hasFunctionType || signature.regions().isEmpty())) {
      own.add(
          name.position(),
          "a FunctionLike op has a body and a type; give it a region and the argument 'function_type: FunctionTypeAttr'");
    }
    if (signature.successors().stream().anyMatch(successor -> successor.operands != null)
        && !traits.contains("Terminator")) {
      own.add(
          name.position(),
          "only a terminator passes operands to a successor; add the trait Terminator");
    }
  }

  private List<Op.DialectTrait> dialectTraits(
      OpDef definition, Function<@Nullable Object, Origin> home, Problems own) {
    List<Op.DialectTrait> traits = new ArrayList<>();
    for (Scalar name : definition.traits()) {
      Unit unit = home.apply(name).unit();
      if (linker.traits.qualify(unit, name.text()) != null) {
        Optional.ofNullable(linker.traits.require(unit, name, own)).ifPresent(traits::add);
      } else if (!RuntimeTypes.TRAITS.contains(name.text())) {
        own.unknown(
            name.position(),
            "trait",
            name.text(),
            Stream.concat(RuntimeTypes.TRAITS.stream(), linker.traits.names(unit).stream())
                .toList());
      }
    }
    return traits;
  }

  private @Nullable Format format(
      Table.Entry<OpDef> entry,
      OpDef definition,
      Origin home,
      Signature signature,
      Op.Hooks opHooks) {
    Problems own = linker.problems.about("op", entry.name());
    Scalar given = definition.assemblyFormat();
    if (opHooks.syntax() != null) {
      if (given != null) {
        own.add(given.position(), "there is both a format and a syntax hook; remove one");
      }
      return null;
    }
    if (given == null
        && !signature.parts().stream()
            .allMatch(
                part -> part.isResolved() && Linker.IDENTIFIER.matcher(part.name()).matches())) {
      return null;
    }
    Scalar text =
        given != null
            ? given
            : new Scalar(DerivedFormat.forOp(signature, bareOpNames()), entry.name().position());
    boolean isTerminator =
        definition.traits().stream().anyMatch(trait -> trait.text().equals("Terminator"));
    return Formats.forOp(
        text,
        home,
        signature,
        new Formats.Setting(isTerminator, opHooks.inferResultTypes() != null, bareOpNames()),
        own);
  }

  private Set<String> bareOpNames() {
    if (bareOpNames == null) {
      Set<String> defaults = new HashSet<>(Set.of("builtin"));
      Stream.concat(linker.ops.entries().stream(), linker.families.entries().stream())
          .forEach(entry -> defaults.add(String.valueOf(entry.definition().defaultDialect())));
      bareOpNames =
          linker.ops.entries().stream()
              .filter(entry -> defaults.contains(entry.origin().unit().dialect()))
              .map(entry -> entry.name().text())
              .collect(Collectors.toSet());
    }
    return bareOpNames;
  }

  private static @Nullable Instruction instruction(
      Table.Entry<OpDef> entry, OpDef definition, Problems own) {
    Scalar text = definition.opcode();
    String set = entry.origin().instructionSet();
    boolean isCore = set.equals(Instruction.CORE);
    Long opcode =
        text == null ? null : Linker.number(text, 0, isCore ? 0xFFFF : Integer.MAX_VALUE, own);
    if (text == null || opcode == null) {
      return null;
    }
    // KHR.Foo is OpFooKHR, and GL.Sin is Sin.
    String name = entry.name().text();
    int dot = name.indexOf('.');
    String stem = name.substring(dot + 1);
    String derived =
        isCore ? "Op" + Names.upperCamel(stem) + name.substring(0, Math.max(dot, 0)) : stem;
    return new Instruction(
        Objects.toString(definition.instruction(), derived),
        set,
        opcode.intValue(),
        definition.structural(),
        String.valueOf(definition.summary()),
        entry.origin().unit().dialect() + "." + name,
        definition.availability(),
        text.position());
  }
}
