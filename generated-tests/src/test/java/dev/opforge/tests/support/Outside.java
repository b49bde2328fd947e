package dev.opforge.tests.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What tests use from outside the project. A test that asks for something absent is skipped. */
public final class Outside {
  /** The root of the checkout. */
  public static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

  private static final boolean IN_CI = "true".equals(System.getenv("CI"));

  private Outside() {}

  /** Returns a file or folder of the reference data that lies beside the checkout. */
  public static Path shared(String relative) {
    Path root = PROJECT.resolveSibling("shared");
    assumeTrue(Files.isDirectory(root), "there is no reference data in " + root);
    return root.resolve(relative);
  }

  /** Returns a peer's program, such as {@code spirv-val}. In CI, its absence is a failure. */
  public static Path peer(String name) {
    String cache =
        System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
    String folders =
        Path.of(cache, "opforge-peers", "bin") + File.pathSeparator + System.getenv("PATH");
    Optional<Path> found =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(folders)
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), name);
    return found.orElseThrow();
  }

  /** Skips the test unless something that CI installs is present; in CI, fails it. */
  public static void require(boolean present, String what) {
    if (IN_CI && !present) {
      throw new AssertionError(what + " is not installed");
    }
    assumeTrue(present, what + " is not installed");
  }

  /** Returns the files below a folder whose names end in some way, sorted. */
  public static List<Path> files(Path folder, String ending) {
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
