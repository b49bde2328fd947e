package dev.opforge.generator.spirv;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.definition.AvailabilityDef;
import dev.opforge.generator.link.Linker;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks availability and the parameters of enum cases, and turns them into expressions. */
final class AvailabilityCode {
  private static final Map<String, String> PLAIN_PARAMETERS =
      Map.of(
          "LiteralInteger",
          "INTEGER",
          "LiteralFloat",
          "FLOAT",
          "LiteralString",
          "STRING",
          "IdRef",
          "ID",
          "IdScope",
          "SCOPE_ID");

  private final Linker linker;
  private final Unit unit;

  AvailabilityCode(Linker linker, Unit unit) {
    this.linker = linker;
    this.unit = unit;
  }

  CodeBlock of(@Nullable AvailabilityDef availability, Problems problems) {
    CodeBlock.Builder code = CodeBlock.builder();
    Scalar least = availability == null ? null : availability.minVersion();
    if (least == null || least.text().equals("1.0")) {
      code.add("$T.ALWAYS", BinaryTypes.AVAILABILITY);
    } else if (least.text().equalsIgnoreCase("none")) {
      code.add("$T.NO_VERSION", BinaryTypes.AVAILABILITY);
    } else {
      code.add("$T.since($L)", BinaryTypes.AVAILABILITY, version(least, problems));
    }
    if (availability != null) {
      if (availability.maxVersion() != null) {
        Scalar most = availability.maxVersion();
        if (least != null
            && least.text().matches("1\\.\\d")
            && most.text().matches("1\\.\\d")
            && most.text().compareTo(least.text()) < 0) {
          problems.add(
              most.position(), "'maxVersion' is below 'minVersion'; correct one of the two");
        }
        code.add(".until($L)", version(most, problems));
      }
      addCases(code, "withAnyOf", "Capability", availability.capabilities(), problems);
      addCases(code, "orWithAnyOf", "Extension", availability.extensions(), problems);
    }
    return code.build();
  }

  private CodeBlock version(Scalar text, Problems problems) {
    EnumModel versions = findEnum("Version");
    Map<String, EnumModel.Case> byText = new HashMap<>();
    if (versions != null) {
      versions
          .cases()
          .forEach(each -> byText.put(each.name().text().substring(1).replace('_', '.'), each));
    }
    EnumModel.Case found = byText.get(text.text());
    if (found == null) {
      problems.unknown(text.position(), "version", text.text(), byText.keySet());
    }
    return found == null ? CodeBlock.of("null") : found.reference();
  }

  private void addCases(
      CodeBlock.Builder code,
      String method,
      String enumName,
      List<Scalar> names,
      Problems problems) {
    List<CodeBlock> cases =
        resolve(enumName, names, problems).stream().map(EnumModel.Case::reference).toList();
    if (!cases.isEmpty()) {
      code.add("$Z.$L($L)", method, CodeBlock.join(cases, ",$W"));
    }
  }

  List<EnumModel.Case> resolve(String enumName, List<Scalar> names, Problems problems) {
    EnumModel model = findEnum(enumName);
    List<EnumModel.Case> cases = new ArrayList<>();
    for (Scalar name : names) {
      if (model == null) {
        problems.add(
            problems.isExcused(enumName) ? Position.NOWHERE : name.position(),
            "the dialect has no enum '" + enumName + "' to find '" + name + "' in; define it");
      } else {
        Optional.ofNullable(linker.requireCase(model, name, problems)).ifPresent(cases::add);
      }
    }
    return cases;
  }

  CodeBlock parameters(EnumModel.Case owner, Problems problems) {
    return CodeBlock.of(
        "$T.of($L)",
        List.class,
        owner.definition().parameters().stream()
            .map(name -> parameter(name, problems))
            .collect(CodeBlock.joining(",$W")));
  }

  private CodeBlock parameter(Scalar written, Problems problems) {
    String name = written.text().replaceFirst("^Variadic<(.*)>$", "$1");
    String suffix = name.equals(written.text()) ? "" : ".repeated()";
    if (PLAIN_PARAMETERS.containsKey(name)) {
      return CodeBlock.of("$T.$L$L", BinaryTypes.PARAMETER, PLAIN_PARAMETERS.get(name), suffix);
    }
    EnumModel model = linker.findEnum(unit, name);
    if (model == null) {
      problems.unknown(written.position(), "parameter kind", name, PLAIN_PARAMETERS.keySet());
      return CodeBlock.of("null");
    }
    // Spelled in full, since a case such as Decoration.BuiltIn hides the class of its name.
    return CodeBlock.of(
        "$T.of($L.KIND)$L", BinaryTypes.PARAMETER, model.className().canonicalName(), suffix);
  }

  /** Availability is made of the enums of {@code spirv}, whichever dialect states it. */
  private @Nullable EnumModel findEnum(String name) {
    EnumModel standard = linker.findEnum(unit, "spirv." + name);
    return standard != null ? standard : linker.findEnum(unit, name);
  }
}
