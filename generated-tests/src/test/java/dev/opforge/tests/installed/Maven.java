package dev.opforge.tests.installed;

import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/**
 * Builds a copy of an example against the artifacts that this build installed under {@code target}.
 */
record Maven(Path project) {
  /** Plugins and libraries come from the user's repository, so that nothing is downloaded twice. */
  private static final String SETTINGS =
      """
      <settings>
        <profiles>
          <profile>
            <id>outer</id>
            <activation><activeByDefault>true</activeByDefault></activation>
            <repositories><repository>%1$s</repository></repositories>
            <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
          </profile>
        </profiles>
      </settings>
      """
          .formatted(
              "<id>outer</id><url>"
                  + Path.of(System.getProperty("outer.repository")).toUri()
                  + "</url>"
                  + "<releases><checksumPolicy>ignore</checksumPolicy></releases><snapshots><enabled>false</enabled></snapshots>");

  static Maven copyOf(String example, Path folder) throws IOException {
    Path source = Outside.PROJECT.resolve("docs/examples").resolve(example);
    Path project = folder.resolve("my " + example);
    copy(source.resolve("src"), project.resolve("src"));
    Files.copy(source.resolve("pom.xml"), project.resolve("pom.xml"));
    Files.writeString(project.resolve("settings.xml"), SETTINGS);
    return new Maven(project);
  }

  static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    for (Path path : Outside.files(from, "")) {
      Files.copy(path, to.resolve(from.relativize(path)), StandardCopyOption.COPY_ATTRIBUTES);
    }
  }

  Run run(String... args) {
    ProcessBuilder maven =
        new ProcessBuilder(
            Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
            "--batch-mode",
            "--no-transfer-progress",
            "--settings",
            "settings.xml",
            "-Dmaven.repo.local=" + System.getProperty("private.repository"));
    maven.command().addAll(List.of(args));
    maven.environment().put("JAVA_HOME", System.getProperty("examples.jdk"));
    return Run.process(new byte[0], maven.directory(project.toFile()));
  }

  /** Returns the log of a build that must succeed. */
  String succeed(String... args) {
    Run run = run(args);
    return run.succeeded(run.out()).out();
  }
}
