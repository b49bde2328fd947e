package dev.opforge.generator;

import dev.opforge.generator.emit.Backend;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.emit.UnitEmitter;
import dev.opforge.generator.link.Linker;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problem;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.reference.Catalog;
import dev.opforge.generator.spirv.SpirvBackend;
import dev.opforge.generator.yaml.Scalar;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns definitions into files: it loads, links, checks and emits. It touches no disk. */
public final class Generator {
  /** The folder of a jar that holds its definitions, in a subfolder per Java package. */
  public static final String SHIPPED_DEFINITIONS = "META-INF/opforge";

  private static final String NO_BACKEND =
      "opcodes and availability need a back end; add 'backend: spirv' beside 'package', or remove them";

  /**
   * What a run gives. If there are problems, there are no files.
   *
   * @param problems the errors in the definitions
   * @param units this project's checked definitions
   * @param sources Java files, by path
   * @param resources other files for the jar, by path
   */
  public record Result(
      List<Problem> problems,
      List<Unit> units,
      Map<String, byte[]> sources,
      Map<String, byte[]> resources) {}

  private Generator() {}

  /** Generates the classes for this project's files; those of dependencies only lend names. */
  public static Result run(List<SourceFile> files) {
    Problems problems = new Problems();
    Linker linker = new Linker(files, problems);
    List<Unit> units = linker.link();
    List<Output> outputs = new ArrayList<>();
    List<Backend> backends = new ArrayList<>();
    for (Unit unit : units) {
      Output output = new Output(unit, problems);
      outputs.add(output);
      backends.add(checkedBackend(linker, unit, output, problems));
    }
    Map<String, byte[]> sources = new TreeMap<>();
    for (int i = 0; i < units.size() && problems.all().isEmpty(); i++) {
      UnitEmitter.emit(units.get(i), backends.get(i), outputs.get(i));
      sources.putAll(outputs.get(i).finish());
    }
    if (!problems.all().isEmpty()) {
      return new Result(problems.all(), List.of(), Map.of(), Map.of());
    }
    return new Result(List.of(), units, sources, resources(units, files));
  }

  private static Backend checkedBackend(
      Linker linker, Unit unit, Output output, Problems problems) {
    Scalar name = unit.baseHeader().backend();
    if (unit.baseHeader().packageValue() == null) {
      // The file that would name the back end is missing, as has been reported.
      return Backend.NONE;
    }
    if (name == null) {
      for (Op op : unit.ops) {
        if (op.instruction() != null || op.definition().availability() != null) {
          problems.about("op", op.name()).add(op.name().position(), NO_BACKEND);
        }
      }
      for (Data type : unit.types) {
        if (type.instruction() != null || type.definition().availability() != null) {
          problems.about("type", type.name()).add(type.position(), NO_BACKEND);
        }
      }
      return Backend.NONE;
    }
    if (!name.text().equals("spirv")) {
      problems.unknown(name.position(), "back end", name.text(), List.of("spirv"));
    }
    SpirvBackend backend = new SpirvBackend(linker, unit, output, problems);
    backend.check();
    return backend;
  }

  private static Map<String, byte[]> resources(List<Unit> units, List<SourceFile> files) {
    Map<String, byte[]> own =
        files.stream()
            .filter(file -> file.library().isEmpty())
            .collect(Collectors.toMap(SourceFile::path, SourceFile::content));
    Map<String, byte[]> resources = new TreeMap<>();
    for (Unit unit : units) {
      unit.files.forEach(
          origin ->
              resources.put(
                  SHIPPED_DEFINITIONS + "/" + unit.javaPackage() + "/" + origin.path(),
                  own.get(origin.path())));
      resources.put(
          SHIPPED_DEFINITIONS + "/" + unit.javaPackage() + "/" + Catalog.FILE,
          utf8(Catalog.of(unit)));
    }
    if (!units.isEmpty()) {
      resources.put(
          "META-INF/services/" + RuntimeTypes.DIALECT,
          utf8(units.stream().map(unit -> unit.registry() + "\n").collect(Collectors.joining())));
    }
    return resources;
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
