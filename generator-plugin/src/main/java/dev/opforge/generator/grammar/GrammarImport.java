package dev.opforge.generator.grammar;

import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.model.Instruction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compares a project's definitions with Khronos grammars, and adds what they lack. */
public final class GrammarImport {
  private final List<Grammar> grammars;

  /**
   * The outcome of an import.
   *
   * @param written the files that were created or added to
   * @param drift the differences that remain, which need a person
   */
  public record Result(List<Path> written, List<String> drift) {}

  private GrammarImport(List<Grammar> grammars) {
    this.grammars = grammars;
  }

  /**
   * Reads grammars, each named as {@code FILE} if it is of the core set and otherwise as {@code
   * SET=FILE}.
   */
  public static GrammarImport read(List<String> names) throws GrammarException {
    List<Grammar> grammars = new ArrayList<>();
    for (String name : names) {
      int equals = name.indexOf('=');
      String set = equals < 0 ? Instruction.CORE : name.substring(0, equals).strip();
      grammars.add(GrammarReader.read(Path.of(name.substring(equals + 1).strip()), set));
    }
    return new GrammarImport(grammars);
  }

  /** Returns how many instructions the grammars have. */
  public int instructionCount() {
    return grammars.stream().mapToInt(grammar -> grammar.instructions().size()).sum();
  }

  /** Returns one located message per difference between the definitions and the grammars. */
  public List<String> check(List<SourceFile> sources) throws GrammarException {
    return DriftCheck.run(Definitions.load(sources), grammars);
  }

  /** Adds what is missing to the files in a folder, unless the outcome would not load. */
  public Result addTo(Path folder, List<SourceFile> sources) throws GrammarException, IOException {
    Draft draft = new Draft(folder, sources);
    for (Grammar grammar : grammars) {
      // The arguments of new ops depend on the new enums.
      new EnumImporter(draft, grammar).run();
      draft.reload();
      new InstructionImporter(draft, grammar).run();
      draft.reload();
    }
    return new Result(draft.save(), DriftCheck.run(draft.definitions(), grammars));
  }
}
