package dev.opforge.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.generator.Generator;
import dev.opforge.generator.files.DefinitionFiles;
import dev.opforge.generator.files.OutputFolder;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.tests.TestGenerator;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Someone else's project, built in this process against all of opforge. */
public final class Project {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final List<Path> LIBRARIES =
      Pattern.compile(File.pathSeparator).splitAsStream(CLASS_PATH).map(Path::of).toList();

  private final Path root;

  public Project(Path root) {
    this.root = root;
  }

  /** Adds a file under {@code ops/} or {@code java/}. */
  public Project with(String path, String content) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), content);
    return this;
  }

  /**
   * Generates and compiles the classes and their tests, and returns a folder for {@code --load}.
   */
  public Path build() throws IOException {
    List<SourceFile> files = DefinitionFiles.read(root.resolve("ops"), LIBRARIES);
    Generator.Result generated = Generator.run(files);
    assertThat(generated.problems()).isEmpty();
    OutputFolder.update(root.resolve("generated"), generated.sources());
    OutputFolder.update(root.resolve("tests"), TestGenerator.run(files, false, Map.of()).sources());
    OutputFolder.update(root.resolve("classes"), generated.resources());
    runTool("javac", "-proc:none", "-d", root.resolve("classes").toString());
    return root.resolve("classes");
  }

  /** Returns the folder of the Javadoc, having built it without a warning. */
  public Path javadoc() {
    runTool(
        "javadoc",
        "-quiet",
        "-Werror",
        "-Xdoclint:all,-missing",
        "-d",
        root.resolve("javadoc").toString());
    return root.resolve("javadoc");
  }

  private void runTool(String tool, String... flags) {
    Stream<String> sources = Outside.files(root, ".java").stream().map(Path::toString);
    String[] args =
        Stream.of(Stream.of(flags), Stream.of("-encoding", "UTF-8", "-cp", CLASS_PATH), sources)
            .flatMap(part -> part)
            .toArray(String[]::new);
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log, true);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(out, out, args))
        .withFailMessage(log::toString)
        .isZero();
  }

  /** Runs a generated test class, and returns the names of its tests. */
  public List<String> runTests(String className) throws Throwable {
    List<String> names = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {root.resolve("classes").toUri().toURL()}, getClass().getClassLoader())) {
      Constructor<?> constructor = loader.loadClass(className).getDeclaredConstructor();
      constructor.setAccessible(true);
      for (Method factory : constructor.getDeclaringClass().getDeclaredMethods()) {
        if (factory.isAnnotationPresent(TestFactory.class)) {
          factory.setAccessible(true);
          for (DynamicTest test :
              ((Stream<?>) factory.invoke(constructor.newInstance()))
                  .map(DynamicTest.class::cast)
                  .toList()) {
            test.getExecutable().execute();
            names.add(test.getDisplayName());
          }
        }
      }
    }
    return names;
  }
}
