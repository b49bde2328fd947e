package dev.opforge.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.cli.Main;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A finished command. */
public final class Run {
  private final int exitCode;
  private final byte[] out;
  private final String err;

  private Run(int exitCode, byte[] out, byte[] err) {
    this.exitCode = exitCode;
    this.out = out;
    this.err = new String(err, UTF_8);
  }

  /** Runs {@code opforge} in this process. */
  public static Run opforge(byte[] input, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exitCode = Main.run(List.of(args), new ByteArrayInputStream(input), out, err);
    return new Run(exitCode, out.toByteArray(), err.toByteArray());
  }

  /** Runs {@code opforge} in this process, on a text. */
  public static Run opforge(String input, String... args) {
    return opforge(input.getBytes(UTF_8), args);
  }

  /** Runs {@code opforge} in a new JVM that has some flags. */
  public static Run opforgeWith(List<String> flags, byte[] input, String... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(args));
    return process(input, new ProcessBuilder(command));
  }

  /** Runs a {@linkplain Outside#peer peer}. */
  public static Run peer(byte[] input, String name, String... args) {
    ProcessBuilder builder = new ProcessBuilder(Outside.peer(name).toString());
    builder.command().addAll(List.of(args));
    return process(input, builder);
  }

  /** Runs any program. */
  public static Run process(byte[] input, ProcessBuilder builder) {
    try {
      Path in = Files.write(Files.createTempFile("opforge", ".in"), input);
      Path err = Files.createTempFile("opforge", ".err");
      try {
        Process process = builder.redirectInput(in.toFile()).redirectError(err.toFile()).start();
        byte[] out = process.getInputStream().readAllBytes();
        return new Run(process.waitFor(), out, Files.readAllBytes(err));
      } finally {
        Files.delete(in);
        Files.delete(err);
      }
    } catch (IOException | InterruptedException e) {
      throw new AssertionError("cannot run " + builder.command(), e);
    }
  }

  public int exitCode() {
    return exitCode;
  }

  public byte[] bytes() {
    return out.clone();
  }

  public String out() {
    return new String(out, UTF_8);
  }

  public String err() {
    return err;
  }

  /** Asserts that the command succeeded. */
  public Run succeeded() {
    return succeeded("the command");
  }

  /** Asserts that the command succeeded, naming its subject if not. */
  public Run succeeded(String subject) {
    assertThat(exitCode)
        .withFailMessage(() -> subject + ": exit code " + exitCode + "\n" + err)
        .isZero();
    return this;
  }
}
