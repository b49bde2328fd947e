package dev.opforge.cli;

import java.nio.file.Path;
import java.util.Locale;

/** The two kinds of file. */
enum Format {
  TEXT(".mlir"),
  BINARY(".spv");

  private final String extension;

  Format(String extension) {
    this.extension = extension;
  }

  String extension() {
    return extension;
  }

  boolean matches(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }

  /** Returns a path with this format's extension in place of its last one. */
  Path rename(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return file.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + extension);
  }
}
