package dev.opforge.generator.tests;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.link.Linker;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problem;
import dev.opforge.generator.problem.Problems;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns definitions into JUnit 5 tests. It touches no disk. */
public final class TestGenerator {
  /**
   * What a run gives. If there are problems, there are no files.
   *
   * @param problems the errors in the definitions
   * @param dialects the dialects that have tests
   * @param sources Java files, by path
   */
  public record Result(List<Problem> problems, Set<String> dialects, Map<String, byte[]> sources) {}

  private TestGenerator() {}

  /**
   * Generates tests.
   *
   * @param ofDependencies whether the definitions that dependencies ship get tests too
   * @param hosts the subclasses of {@code TestHost} to use, by dialect
   */
  public static Result run(
      List<SourceFile> files, boolean ofDependencies, Map<String, ClassName> hosts) {
    Problems problems = new Problems();
    Linker linker = new Linker(files, problems);
    List<Unit> own = linker.link();
    linker.linkDependencies();
    List<Unit> tested = ofDependencies ? linker.allUnits() : own;
    Map<String, byte[]> sources = new TreeMap<>();
    for (int i = 0; i < tested.size() && problems.all().isEmpty(); i++) {
      Unit unit = tested.get(i);
      Output output = new Output(unit, problems);
      Fixture fixture = new Fixture(unit, linker.allUnits(), hosts.get(unit.dialect()));
      unit.files.forEach(file -> new TestClassEmitter(fixture, file).emit(output));
      fixture.emit(output);
      sources.putAll(output.finish());
    }
    Set<String> dialects = tested.stream().map(Unit::dialect).collect(Collectors.toSet());
    return new Result(problems.all(), dialects, problems.all().isEmpty() ? sources : Map.of());
  }
}
