package dev.opforge.cli;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The jobs of {@code --output-dir}. */
final class Batch {
  private final Conversion conversion;
  private final Path directory;
  private final Console console;
  private final Map<Path, Set<Path>> inputsByOutput = new TreeMap<>();
  private int refused;

  Batch(Conversion conversion, Path directory, Console console) {
    this.conversion = conversion;
    this.directory = directory;
    this.console = console;
  }

  /** Adds a file under its name, or the files of a folder under their paths within it. */
  void add(Path input) {
    if (!Files.isDirectory(input)) {
      add(input, input.getFileName());
      return;
    }
    Finder finder = new Finder(input);
    try {
      Files.walkFileTree(input, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
    } catch (IOException e) {
      refuse(FileErrors.describe(input.toString(), "read", e));
    }
    if (!finder.found) {
      refuse(input + ": error: the folder holds no " + conversion.from().extension() + " file");
    }
  }

  private void add(Path input, Path relative) {
    Path output = directory.resolve(conversion.to().rename(relative));
    inputsByOutput.putIfAbsent(output, new TreeSet<>());
    Objects.requireNonNull(inputsByOutput.get(output)).add(input);
  }

  /** Returns the exit code. */
  int run() {
    List<Job> jobs = new ArrayList<>();
    for (Map.Entry<Path, Set<Path>> entry : inputsByOutput.entrySet()) {
      for (Path input : entry.getValue()) {
        if (entry.getValue().size() > 1) {
          refuse(
              input
                  + ": error: several inputs map to the output "
                  + entry.getKey()
                  + ": "
                  + entry.getValue());
        } else {
          jobs.add(new Job(conversion, input, entry.getKey(), true, console));
        }
      }
    }
    int failed = refused + Workers.run(jobs, console);
    if (failed > 0) {
      console.report("opforge: " + failed + " of " + (refused + jobs.size()) + " inputs failed");
    }
    return failed == 0 ? Main.SUCCESS : Main.BAD_INPUT;
  }

  private void refuse(String error) {
    console.report(error);
    refused++;
  }

  private final class Finder extends SimpleFileVisitor<Path> {
    private final Path root;
    private boolean found;

    Finder(Path root) {
      this.root = root;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
        throws IOException {
      boolean holdsResults =
          !folder.equals(root) && Files.exists(directory) && Files.isSameFile(folder, directory);
      return holdsResults ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (conversion.from().matches(file)) {
        add(file, root.relativize(file));
        found = true;
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      // A link back to a folder above leads to no file that is not found anyway.
      if (!(failure instanceof FileSystemLoopException)) {
        refuse(FileErrors.describe(file.toString(), "read", failure));
      }
      return FileVisitResult.CONTINUE;
    }
  }
}
