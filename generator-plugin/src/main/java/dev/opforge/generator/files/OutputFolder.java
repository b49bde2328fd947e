package dev.opforge.generator.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/** Brings a folder up to date. A list beside it tells our files from those of other generators. */
public final class OutputFolder {
  private OutputFolder() {}

  /** Writes the files that changed, deletes ours that are gone, and returns all those paths. */
  public static List<Path> update(Path folder, Map<String, byte[]> files) throws IOException {
    Path root = folder.toAbsolutePath().normalize();
    Path list = root.resolveSibling(root.getFileName() + ".opforge-files");
    List<String> earlier = Files.exists(list) ? Files.readAllLines(list) : List.of();
    List<Path> touched = new ArrayList<>();
    for (String path : earlier) {
      if (!files.containsKey(path) && Files.deleteIfExists(inside(root, path))) {
        touched.add(inside(root, path));
      }
    }
    Files.createDirectories(root);
    // The list comes first, so that an interrupted run leaves no file unlisted.
    writeIfChanged(
        list, String.join("\n", new TreeSet<>(files.keySet())).getBytes(StandardCharsets.UTF_8));
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (writeIfChanged(inside(root, file.getKey()), file.getValue())) {
        touched.add(inside(root, file.getKey()));
      }
    }
    return touched;
  }

  private static Path inside(Path root, String path) throws IOException {
    Path file = root.resolve(path).normalize();
    if (!file.startsWith(root) || file.equals(root)) {
      throw new IOException("'" + path + "' lies outside " + root);
    }
    return file;
  }

  private static boolean writeIfChanged(Path file, byte[] content) throws IOException {
    if (Files.exists(file) && Arrays.equals(Files.readAllBytes(file), content)) {
      return false;
    }
    Path folder = Objects.requireNonNull(file.getParent());
    // For a folder that exists, creating it costs an exception.
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Files.write(file, content);
    return true;
  }
}
