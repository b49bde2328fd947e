package dev.opforge.generator.maven;

import dev.opforge.generator.Generator;
import dev.opforge.generator.files.DefinitionFiles;
import dev.opforge.generator.files.OutputFolder;
import dev.opforge.generator.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.build.BuildContext;

/** Generates op classes, parsers, printers, verifiers and encoders from YAML definitions. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.GENERATE_SOURCES, requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the parameters.
public final class GenerateMojo extends AbstractMojo {
  /** The folder of YAML definitions. */
  @Parameter(defaultValue = "${project.basedir}/src/main/ops")
  private File sourceDirectory;

  /** Where the Java sources go. */
  @Parameter(defaultValue = "${project.build.directory}/generated-sources/opforge")
  private File outputDirectory;

  /** Where the files go that ship in the jar beside the classes. */
  @Parameter(defaultValue = "${project.build.directory}/generated-resources/opforge")
  private File resourceDirectory;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  private final BuildContext buildContext;

  /** Creates the goal. */
  @Inject
  public GenerateMojo(BuildContext buildContext) {
    this.buildContext = buildContext;
  }

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    try {
      List<Path> classPath = project.getArtifacts().stream().map(Artifact::getFile).filter(Objects::nonNull).map(File::toPath).toList();
      Generator.Result result = Generator.run(DefinitionFiles.read(sourceDirectory.toPath(), classPath));
      if (!result.problems().isEmpty()) {
        throw new MojoFailureException(result.problems().stream().map(Problem::toString).collect(Collectors.joining("\n", "bad definitions:\n", "")));
      }
      List<Path> touched = new ArrayList<>(OutputFolder.update(outputDirectory.toPath(), result.sources()));
      touched.addAll(OutputFolder.update(resourceDirectory.toPath(), result.resources()));
      touched.forEach(file -> buildContext.refresh(file.toFile()));
      getLog().info("Generated " + result.sources().size() + " classes; " + touched.size() + " files changed");
    } catch (IOException e) {
      throw new MojoExecutionException("cannot generate sources: " + e, e);
    }
    project.addCompileSourceRoot(outputDirectory.getPath());
    Resource resources = new Resource();
    resources.setDirectory(resourceDirectory.getPath());
    project.addResource(resources);
  }
}
