package dev.opforge.generator.files;

import dev.opforge.generator.Generator;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.problem.DefinitionLimits;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the definitions of a project and of its dependencies. */
public final class DefinitionFiles {
  private DefinitionFiles() {}

  /** Reads a project's folder of definitions, and those shipped in the jars and folders it uses. */
  public static List<SourceFile> read(Path folder, List<Path> classPath) throws IOException {
    List<SourceFile> files = new ArrayList<>();
    for (Path entry : classPath) {
      if (Files.isDirectory(entry)) {
        addShipped(entry.resolve(Generator.SHIPPED_DEFINITIONS), entry + File.separator, files);
      } else if (entry.toString().endsWith(".jar") && Files.exists(entry)) {
        try (FileSystem jar = FileSystems.newFileSystem(entry)) {
          addShipped(jar.getPath(Generator.SHIPPED_DEFINITIONS), entry + "!/", files);
        }
      }
    }
    for (Path file : yamlFiles(folder)) {
      files.add(new SourceFile("", slashed(folder.relativize(file)), file.toString(), read(file)));
    }
    return files;
  }

  private static void addShipped(Path root, String container, List<SourceFile> files)
      throws IOException {
    for (Path file : yamlFiles(root)) {
      Path relative = root.relativize(file);
      if (relative.getNameCount() > 1) {
        String shown = container + Generator.SHIPPED_DEFINITIONS + "/" + slashed(relative);
        files.add(
            new SourceFile(
                relative.getName(0).toString(),
                slashed(relative.subpath(1, relative.getNameCount())),
                shown,
                read(file)));
      }
    }
  }

  private static List<Path> yamlFiles(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(
              file ->
                  Files.isRegularFile(file)
                      && file.getFileName().toString().matches("(?i)[^.].*\\.ya?ml"))
          .sorted(Comparator.comparing(DefinitionFiles::slashed))
          .toList();
    }
  }

  private static byte[] read(Path file) throws IOException {
    if (Files.size(file) > DefinitionLimits.FILE_SIZE) {
      throw new IOException(
          file + " is larger than the limit of " + DefinitionLimits.FILE_SIZE + " bytes; split it");
    }
    return Files.readAllBytes(file);
  }

  private static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }
}
