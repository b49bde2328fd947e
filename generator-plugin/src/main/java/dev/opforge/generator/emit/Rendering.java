package dev.opforge.generator.emit;

import com.palantir.javapoet.JavaFile;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/** Turns a class into bytes on another thread, while the next classes are put together. */
final class Rendering implements Callable<byte[]> {
  /** It is dropped once it is rendered, since it is far larger than its text. */
  private @Nullable JavaFile file;

  private Rendering(JavaFile file) {
    this.file = file;
  }

  static ForkJoinTask<byte[]> start(JavaFile file) {
    return ForkJoinTask.adapt(new Rendering(file)).fork();
  }

  @Override
  public byte[] call() {
    String text = Objects.requireNonNull(file).toString();
    file = null;
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
