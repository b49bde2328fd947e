package dev.opforge.tests.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.dialect.Dialect;
import dev.opforge.generator.Generator;
import dev.opforge.generator.files.OutputFolder;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.ir.Context;
import dev.opforge.tests.support.Outside;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A project of definitions and hooks that a test generates, compiles and loads. */
final class Project {
  private final Path folder;
  private final Map<String, String> files = new TreeMap<>();

  /** Creates an empty project that is built in a folder. */
  Project(Path folder) {
    this.folder = folder;
  }

  /** Adds or replaces a YAML or Java file. */
  Project with(String name, String text) {
    files.put(name, text);
    return this;
  }

  /** Adds the YAML and Java files of a folder. */
  Project withAll(Path sources) throws IOException {
    for (Path file : Outside.files(sources, "")) {
      if (file.toString().endsWith(".yaml") || file.toString().endsWith(".java")) {
        with(file.getFileName().toString(), Files.readString(file));
      }
    }
    return this;
  }

  Generator.Result generate() throws IOException {
    byte[] builtin =
        Files.readAllBytes(Outside.PROJECT.resolve("runtime/src/main/ops/builtin.yaml"));
    List<SourceFile> sources =
        new ArrayList<>(
            List.of(new SourceFile("runtime", "builtin.yaml", "builtin.yaml", builtin)));
    files.forEach(
        (name, text) -> {
          if (name.endsWith(".yaml")) {
            sources.add(new SourceFile("", name, name, text.getBytes(UTF_8)));
          }
        });
    return Generator.run(sources);
  }

  /** Returns the folder that has the generated and the given Java files. */
  Path sources() {
    return folder.resolve("sources");
  }

  /** Generates and compiles the project, and returns the compiler's errors and warnings. */
  String compile() throws IOException {
    Generator.Result result = generate();
    assertThat(result.problems()).isEmpty();
    Map<String, byte[]> sources = new TreeMap<>(result.sources());
    files.forEach((name, text) -> sources.put(name, text.getBytes(UTF_8)));
    OutputFolder.update(sources(), sources);
    Path classes = folder.resolve("classes");
    OutputFolder.update(classes, result.resources());
    String classPath =
        Stream.of(Context.class, Nullable.class)
            .map(Project::locationOf)
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    List<String> options =
        List.of(
            "-Xlint:all",
            "-XDrawDiagnostics",
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-classpath",
            classPath,
            "-d",
            classes.toString());
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager manager =
        compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      compiler
          .getTask(
              messages,
              manager,
              null,
              options,
              null,
              manager.getJavaFileObjectsFromPaths(Outside.files(sources(), ".java")))
          .call();
    }
    return messages.toString();
  }

  /** Builds the project, which must compile without a warning, and loads its classes. */
  URLClassLoader load() throws IOException {
    assertThat(compile()).isEmpty();
    return new URLClassLoader(
        new URL[] {folder.resolve("classes").toUri().toURL()}, Project.class.getClassLoader());
  }

  /** Returns a context with the dialects that a loaded project declares as services. */
  static Context contextOf(ClassLoader project) {
    return new Context(
        ServiceLoader.load(Dialect.class, project).stream()
            .filter(provider -> project.equals(provider.type().getClassLoader()))
            .map(ServiceLoader.Provider::get)
            .toArray(Dialect[]::new));
  }

  /** Returns the jar or folder that a class comes from. */
  static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
