package dev.opforge.tests.conformance;

import dev.opforge.tests.support.Outside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One named part of a file of reference cases. */
record Case(String name, String text) {
  static final String SEPARATOR = "// -----\n";

  private static final Pattern NAME = Pattern.compile("// case: (\\S+)");

  /** Returns the cases of {@code accept}, {@code reject} or {@code binary}. */
  static List<Case> all(String set) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (Path file : Outside.files(Outside.shared("cases/" + set), ".mlir")) {
      for (String text : split(Files.readString(file))) {
        Matcher name = NAME.matcher(text);
        cases.add(
            new Case(name.find() ? name.group(1) : file.getFileName() + "#" + cases.size(), text));
      }
    }
    return cases;
  }

  static List<String> split(String text) {
    return List.of(text.split("(?m)^" + SEPARATOR, -1));
  }
}
