package dev.opforge.generator.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.opforge.generator.Generator;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A project's definition files while they are being added to. Nothing is written before saving. */
final class Draft {
  private final Path folder;
  private final List<SourceFile> original;
  private final Map<String, YamlText> edited = new LinkedHashMap<>();
  private Definitions definitions;

  Draft(Path folder, List<SourceFile> sources) throws GrammarException {
    this.folder = folder;
    original = sources;
    definitions = Definitions.load(sources);
  }

  /** The definitions as of the last {@link #reload}. */
  Definitions definitions() {
    return definitions;
  }

  /** Opens a file of this project. */
  YamlText open(Origin origin) {
    return edited.computeIfAbsent(
        origin.path(),
        path -> {
          SourceFile source =
              original.stream().filter(file -> isOwn(file, path)).findFirst().orElseThrow();
          return new YamlText(source.displayName(), new String(source.content(), UTF_8));
        });
  }

  /** Opens the file that takes a set's new definitions, which starts out empty. */
  YamlText openImports(String set) throws GrammarException {
    boolean core = set.equals(Instruction.CORE);
    String path =
        core
            ? "imported.yaml"
            : "imported-" + set.toLowerCase(Locale.ROOT).replaceAll("[._]", "-") + ".yaml";
    String dialect = definitions.own().dialect();
    for (Origin origin : definitions.own().files) {
      if (origin.path().equals(path) && origin.instructionSet().equals(set)) {
        return open(origin);
      }
    }
    if (original.stream().anyMatch(file -> isOwn(file, path))) {
      throw new GrammarException(
          folder.resolve(path) + " belongs to another dialect or instruction set; rename it");
    }
    String header = "dialect: " + dialect + "\n" + (core ? "" : "instructionSet: " + set + "\n");
    return edited.computeIfAbsent(
        path, absent -> new YamlText(folder.resolve(path).toString(), header));
  }

  /** Loads the definitions again with the additions, unless the generator would refuse them. */
  void reload() throws GrammarException {
    if (edited.isEmpty()) {
      return;
    }
    List<SourceFile> sources = new ArrayList<>(original);
    edited.forEach(
        (path, text) -> {
          sources.removeIf(file -> isOwn(file, path));
          sources.add(
              new SourceFile(
                  "", path, folder.resolve(path).toString(), text.content().getBytes(UTF_8)));
        });
    List<Problem> problems = Generator.run(sources).problems();
    if (!problems.isEmpty()) {
      throw new GrammarException(
          "nothing was imported, because the result would have errors", problems);
    }
    definitions = Definitions.load(sources);
  }

  /** Writes the edited files, each whole or not at all, and returns them. */
  List<Path> save() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, YamlText> entry : edited.entrySet()) {
      Path named = folder.resolve(entry.getKey());
      Path file = Files.exists(named) ? named.toRealPath() : named;
      Path temporary = file.resolveSibling(file.getFileName() + ".tmp");
      Files.writeString(temporary, entry.getValue().content());
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
      files.add(named);
    }
    return files;
  }

  private static boolean isOwn(SourceFile file, String path) {
    return file.library().isEmpty() && file.path().equals(path);
  }
}
