package dev.opforge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;

/** A finished run of the command. */
record Outcome(int exitCode, String out, String err) {
  static final String GOOD =
      "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {\n}\n";
  static final String BAD = "module {\n  nonsense\n}\n";

  static Outcome of(String input, Object... args) {
    return of(false, input, args);
  }

  static Outcome onTerminal(Object... args) {
    return of(true, "", args);
  }

  private static Outcome of(boolean terminal, String input, Object[] args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, terminal);
    int exitCode = Main.run(Stream.of(args).map(Object::toString).toList(), console);
    return new Outcome(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }
}
