package dev.opforge.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.tests.support.Outside;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Java of {@code docs/java-api.md} as one program, with its assertions on. */
class JavaApiManualTest {
  private static final Pattern SNIPPET = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);

  private static final String PROGRAM =
      """
      import static dev.opforge.builtin.type.FloatType.*;
      import static dev.opforge.builtin.type.IntegerType.*;
      %s
      public class Manual {
        public static void run(java.nio.file.Path file) throws Exception {
      %s
        }
      }
      """;

  @Test
  void theSnippetsRun(@TempDir Path folder) throws Exception {
    String manual = Files.readString(Outside.PROJECT.resolve("docs/java-api.md"));
    String body =
        SNIPPET
            .matcher(manual)
            .results()
            .map(snippet -> snippet.group(1))
            .collect(Collectors.joining());
    String imports =
        Stream.of(
                "builtin.attr",
                "diagnostic",
                "ir",
                "text",
                "spirv",
                "spirv.build",
                "spirv.enums",
                "spirv.op",
                "spirv.target")
            .map("import dev.opforge.%s.*;"::formatted)
            .collect(Collectors.joining("\n", "import java.util.List;\n", ""));
    Path source =
        Files.writeString(folder.resolve("Manual.java"), PROGRAM.formatted(imports, body));

    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String classPath = homeOf(Spirv.class) + File.pathSeparator + homeOf(Operation.class);
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-proc:none", "-cp", classPath, source.toString());
    assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();

    Path written = folder.resolve("edited.spv");
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader.setDefaultAssertionStatus(true);
      loader.loadClass("Manual").getMethod("run", Path.class).invoke(null, written);
    }
    assertThat(Spirv.read(written).collect(GlobalVariableOp.class))
        .filteredOn(variable -> variable.binding() != null)
        .extracting(GlobalVariableOp::descriptorSet)
        .containsExactly(1, 1, 1);
  }

  private static Path homeOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
