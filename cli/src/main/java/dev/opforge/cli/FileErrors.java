package dev.opforge.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for failures of the file system, whose exceptions often carry nothing but a path. */
final class FileErrors {
  private FileErrors() {}

  static String describe(String file, String verb, IOException failure) {
    return file + ": error: cannot " + verb + " it: " + reason(failure);
  }

  static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (failure instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (failure instanceof FileAlreadyExistsException blocked) {
      return blocked.getFile() + " is not a directory";
    }
    return String.valueOf(
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage());
  }
}
