package dev.opforge.cli;

import dev.opforge.dialect.Dialect;
import dev.opforge.ir.Context;
import dev.opforge.pass.PassRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;

/** The dialects of the distribution and of the jars given with {@code --load}. */
final class Dialects implements AutoCloseable {
  private final ClassLoader loader;
  private final List<Dialect> all = new ArrayList<>();

  private Dialects(ClassLoader loader) {
    this.loader = loader;
  }

  static Dialects load(List<Path> jars) throws UsageException {
    ClassLoader own = Dialects.class.getClassLoader();
    Dialects dialects = new Dialects(jars.isEmpty() ? own : new URLClassLoader(locate(jars), own));
    try {
      for (Dialect dialect : ServiceLoader.load(Dialect.class, dialects.loader)) {
        dialects.all.add(dialect);
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      dialects.close();
      throw new UsageException(
          "cannot load a dialect; is a jar that it needs missing from --load? " + e);
    }
    return dialects;
  }

  private static URL[] locate(List<Path> jars) throws UsageException {
    URL[] urls = new URL[jars.size()];
    for (int i = 0; i < urls.length; i++) {
      Path jar = jars.get(i);
      try {
        // A class loader passes over what it cannot open in silence.
        if (!Files.isDirectory(jar)) {
          new JarFile(jar.toFile()).close();
        }
        urls[i] = jar.toUri().toURL();
      } catch (IOException e) {
        throw new UsageException("cannot load " + jar + " as a jar: " + FileErrors.reason(e));
      }
    }
    return urls;
  }

  /** Returns a fresh context with every dialect. */
  Context newContext() {
    return new Context(all.toArray(new Dialect[0]));
  }

  List<Dialect> all() {
    return all;
  }

  PassRegistry passes() {
    return new PassRegistry(newContext());
  }

  @Override
  public void close() {
    if (loader != Dialects.class.getClassLoader() && loader instanceof URLClassLoader jars) {
      try {
        jars.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
