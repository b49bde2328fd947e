package dev.opforge.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.generator.Generator;
import dev.opforge.generator.files.DefinitionFiles;
import dev.opforge.generator.files.OutputFolder;
import dev.opforge.generator.grammar.GrammarImport;
import dev.opforge.tests.support.Outside;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The importer, against the whole SPIR-V dialect. */
class GrammarTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final List<Path> LIBRARIES =
      Stream.of(CLASS_PATH.split(File.pathSeparator)).map(Path::of).toList();

  @Test
  void theDialectAgreesWithTheKhronosGrammars() throws Exception {
    Path grammars = Outside.shared("grammar");
    GrammarImport importer =
        GrammarImport.read(
            List.of(
                grammars.resolve("spirv.core.grammar.json").toString(),
                "GLSL.std.450=" + grammars.resolve("extinst.glsl.std.450.grammar.json"),
                "OpenCL.std=" + grammars.resolve("extinst.opencl.std.100.grammar.json")));
    Path builtin = Outside.PROJECT.resolve("runtime/target/generated-resources/opforge");
    assertThat(
            importer.check(
                DefinitionFiles.read(
                    Outside.PROJECT.resolve("spirv-defs/src/main/ops"), List.of(builtin))))
        .isEmpty();
  }

  @Test
  void anImportedExtensionCompiles(@TempDir Path project) throws Exception {
    Path ops = Files.createDirectory(project.resolve("ops"));
    Files.writeString(ops.resolve("acme.yaml"), "dialect: spirv\npackage: com.acme\n");
    GrammarImport importer =
        GrammarImport.read(
            List.of(
                "src/test/grammars/acme.core.json",
                "Acme.math.1=src/test/grammars/acme.math.json"));
    assertThat(importer.addTo(ops, DefinitionFiles.read(ops, LIBRARIES)).drift()).isEmpty();

    Generator.Result generated = Generator.run(DefinitionFiles.read(ops, LIBRARIES));
    assertThat(generated.problems()).isEmpty();
    List<String> arguments =
        new ArrayList<>(
            List.of("-proc:none", "-cp", CLASS_PATH, "-d", project.resolve("classes").toString()));
    OutputFolder.update(project.resolve("java"), generated.sources()).stream()
        .map(Path::toString)
        .forEach(arguments::add);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(status).as(() -> errors.toString(StandardCharsets.UTF_8)).isZero();
    assertThat(project.resolve("classes/com/acme/op/ACMEGatherOp.class")).exists();
    assertThat(project.resolve("classes/com/acme/op/Acmemath1PolynomialOp.class")).exists();
    assertThat(project.resolve("classes/com/acme/type/TicketACMEType.class")).exists();
  }
}
