package dev.opforge.generator.maven;

import dev.opforge.generator.files.DefinitionFiles;
import dev.opforge.generator.files.OutputFolder;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.problem.Position;
import dev.opforge.generator.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.build.BuildContext;

/** What the goals that turn definitions into files share. */
@SuppressWarnings("NullAway.Init") // Maven fills the parameters.
abstract class DefinitionsMojo extends AbstractMojo {
  /** The folder of YAML definitions. */
  @Parameter(defaultValue = "${project.basedir}/src/main/ops")
  File sourceDirectory;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  private final BuildContext buildContext;

  DefinitionsMojo(BuildContext buildContext) {
    this.buildContext = buildContext;
  }

  /** Handles the definitions of the project and of its dependencies. */
  abstract void generate(List<SourceFile> files) throws IOException, MojoFailureException;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    List<Path> classPath =
        project.getArtifacts().stream()
            .map(Artifact::getFile)
            .filter(Objects::nonNull)
            .map(File::toPath)
            .toList();
    try {
      List<SourceFile> files = DefinitionFiles.read(sourceDirectory.toPath(), classPath);
      files.stream()
          .filter(file -> file.library().isEmpty())
          .forEach(file -> buildContext.removeMessages(new File(file.displayName())));
      generate(files);
    } catch (IOException e) {
      throw new MojoExecutionException("cannot generate sources: " + e, e);
    }
  }

  /** Shows each problem at its place in an IDE, and fails the build if there are any. */
  final void report(List<Problem> problems) throws MojoFailureException {
    for (Problem problem : problems) {
      Position at = problem.position();
      buildContext.addMessage(
          new File(at.file()),
          at.line(),
          at.column(),
          problem.message(),
          BuildContext.SEVERITY_ERROR,
          null);
    }
    if (!problems.isEmpty()) {
      throw new MojoFailureException(
          problems.stream()
              .map(Problem::toString)
              .collect(Collectors.joining("\n", "bad definitions:\n", "")));
    }
  }

  /** Brings a folder up to date, and returns the files that changed or went. */
  final List<Path> update(File folder, Map<String, byte[]> files) throws IOException {
    List<Path> touched = OutputFolder.update(folder.toPath(), files);
    touched.forEach(file -> buildContext.refresh(file.toFile()));
    return touched;
  }
}
