package dev.opforge.generator.maven;

import dev.opforge.generator.Generator;
import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.yaml.JsonSchema;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;

/** Generates op classes, parsers, printers, verifiers and encoders from YAML definitions. */
@Mojo(
    name = "generate",
    defaultPhase = LifecyclePhase.GENERATE_SOURCES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the parameters.
public final class GenerateMojo extends DefinitionsMojo {
  /** Where the Java sources go. */
  @Parameter(defaultValue = "${project.build.directory}/generated-sources/opforge")
  private File outputDirectory;

  /** Where the files go that ship in the jar beside the classes. */
  @Parameter(defaultValue = "${project.build.directory}/generated-resources/opforge")
  private File resourceDirectory;

  /** Where the JSON Schema of the YAML goes, for editors. */
  @Parameter(defaultValue = "${project.build.directory}/opforge-schema")
  private File schemaDirectory;

  /** Creates the goal. */
  @Inject
  public GenerateMojo(BuildContext buildContext) {
    super(buildContext);
  }

  @Override
  void generate(List<SourceFile> files) throws IOException, MojoFailureException {
    // The schema comes first, since it helps most when the definitions are wrong.
    update(
        schemaDirectory,
        Map.of("definitions.json", JsonSchema.of(FileDef.class).getBytes(StandardCharsets.UTF_8)));
    Generator.Result result = Generator.run(files);
    report(result.problems());
    if (result.units().isEmpty()) {
      getLog().warn("Found no .yaml or .yml file of definitions in " + sourceDirectory);
    }
    List<Path> changedResources = update(resourceDirectory, result.resources());
    deleteCopies(changedResources);
    int changed = update(outputDirectory, result.sources()).size() + changedResources.size();
    getLog()
        .info(
            "Generated "
                + result.units().stream().mapToInt(unit -> unit.ops.size()).sum()
                + " ops; "
                + changed
                + " files changed");
    project.addCompileSourceRoot(outputDirectory.getPath());
    Resource resources = new Resource();
    resources.setDirectory(resourceDirectory.getPath());
    project.addResource(resources);
  }

  /** Maven copies resources but never deletes a copy, so a renamed file would ship twice. */
  private void deleteCopies(List<Path> resources) throws IOException {
    Path root = resourceDirectory.toPath().toAbsolutePath().normalize();
    for (Path resource : resources) {
      if (Files.notExists(resource)) {
        Files.deleteIfExists(
            Path.of(project.getBuild().getOutputDirectory()).resolve(root.relativize(resource)));
      }
    }
  }
}
