package dev.opforge.generator.maven;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.link.SourceFile;
import dev.opforge.generator.tests.TestGenerator;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.inject.Inject;
import javax.lang.model.SourceVersion;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;

/** Generates JUnit 5 tests for every op: round trips, and a refusal for each constraint broken. */
@Mojo(
    name = "generate-tests",
    defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the parameters.
public final class GenerateTestsMojo extends DefinitionsMojo {
  /** Where the tests go. */
  @Parameter(defaultValue = "${project.build.directory}/generated-test-sources/opforge")
  private File outputDirectory;

  /** Whether the dialects of dependencies get tests too. */
  @Parameter(defaultValue = "false")
  private boolean includeDependencies;

  /** For each dialect that needs other surroundings or further checks, a subclass of TestHost. */
  @Parameter private Map<String, String> hosts = Map.of();

  /** Creates the goal. */
  @Inject
  public GenerateTestsMojo(BuildContext buildContext) {
    super(buildContext);
  }

  @Override
  void generate(List<SourceFile> files) throws IOException, MojoFailureException {
    Map<String, ClassName> hostClasses = new TreeMap<>();
    for (Map.Entry<String, String> host : hosts.entrySet()) {
      String name = String.valueOf(host.getValue());
      int dot = name.lastIndexOf('.');
      if (dot < 0 || !SourceVersion.isName(name)) {
        throw new MojoFailureException(
            "the host of '"
                + host.getKey()
                + "' must be a class with its package, not '"
                + name
                + "'");
      }
      hostClasses.put(
          host.getKey(), ClassName.get(name.substring(0, dot), name.substring(dot + 1)));
    }
    TestGenerator.Result result = TestGenerator.run(files, includeDependencies, hostClasses);
    report(result.problems());
    if (!result.dialects().containsAll(hosts.keySet())) {
      throw new MojoFailureException(
          "'hosts' names "
              + hostClasses.keySet()
              + ", but only these dialects get tests: "
              + new TreeSet<>(result.dialects()));
    }
    getLog()
        .info(
            "Generated "
                + result.sources().size()
                + " test classes; "
                + update(outputDirectory, result.sources()).size()
                + " files changed");
    project.addTestCompileSourceRoot(outputDirectory.getPath());
  }
}
