package dev.opforge.generator.maven;

import dev.opforge.generator.files.DefinitionFiles;
import dev.opforge.generator.grammar.GrammarException;
import dev.opforge.generator.grammar.GrammarImport;
import dev.opforge.generator.link.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/** Adds the ops and enum cases of Khronos grammars to the YAML, or reports how the two differ. */
@Mojo(
    name = "import-grammar",
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the parameters.
public final class ImportGrammarMojo extends AbstractMojo {
  /** The grammars: FILE for the core set, SET=FILE for an extended one. */
  @Parameter(property = "opforge.grammars", required = true)
  private List<String> grammars;

  /** Changes nothing, and fails if the definitions differ from the grammars. */
  @Parameter(property = "opforge.check", defaultValue = "false")
  private boolean check;

  /** The folder of YAML definitions. */
  @Parameter(defaultValue = "${project.basedir}/src/main/ops")
  private File sourceDirectory;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    try {
      List<Path> classPath =
          project.getArtifacts().stream()
              .map(Artifact::getFile)
              .filter(Objects::nonNull)
              .map(File::toPath)
              .toList();
      List<SourceFile> sources = DefinitionFiles.read(sourceDirectory.toPath(), classPath);
      GrammarImport importer = GrammarImport.read(grammars);
      if (check) {
        List<String> drift = importer.check(sources);
        if (!drift.isEmpty()) {
          throw new MojoFailureException(
              "the definitions differ from the grammars:\n" + String.join("\n", drift));
        }
        getLog()
            .info(
                "The definitions agree with all "
                    + importer.instructionCount()
                    + " instructions of the grammars");
      } else {
        GrammarImport.Result result = importer.addTo(sourceDirectory.toPath(), sources);
        result.written().forEach(file -> getLog().info("Added to " + file));
        result.drift().forEach(difference -> getLog().warn("Left to edit by hand: " + difference));
      }
    } catch (GrammarException e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException e) {
      throw new MojoExecutionException("cannot import the grammars: " + e, e);
    }
  }
}
