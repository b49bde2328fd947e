package dev.opforge.generator.grammar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class YamlTextTest {
  static List<Arguments> layouts() {
    return List.of(
        arguments("a: {}\n", "a: {n: 1}\n"),
        arguments("a: {b: 2, }\n", "a: {b: 2, n: 1, }\n"),
        arguments("a: {\n  b: [2] # c\n }\n", "a: {\n  b: [2], n: 1 # c\n }\n"),
        arguments("a:\n  b: 2", "a:\n  b: 2\n  n: 1\n"),
        arguments("a:\r\n  b: 2\r\nz: 3\r\n", "a:\r\n  b: 2\r\n  n: 1\r\nz: 3\r\n"),
        arguments("\uFEFFa:\n  b: 2\n", "\uFEFFa:\n  b: 2\n  n: 1\n"),
        arguments("a:\n  b:\n  - 2\n\n# c\nz: 3\n", "a:\n  b:\n  - 2\n  n: 1\n\n# c\nz: 3\n"),
        arguments("a:\n  b: |\n    # text\nz: 3\n", "a:\n  b: |\n    # text\n  n: 1\nz: 3\n"),
        arguments("y: &x 2\na:\n  b: *x\nz: 3\n", "y: &x 2\na:\n  b: *x\n  n: 1\nz: 3\n"),
        arguments("y: &x\n  p: 2\na:\n  b: *x\n", "y: &x\n  p: 2\na:\n  b: *x\n  n: 1\n"),
        arguments("z: 3\n", "z: 3\n\na:\n  n: 1\n"),
        arguments("{z: 3}", "{z: 3, a: {n: 1}}"));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void appendsInTheStyleThatItFinds(String before, String after) throws GrammarException {
    YamlText text = new YamlText("test.yaml", before);
    text.append(List.of("a"), Map.of("n", 1));
    assertThat(text.content()).isEqualTo(after);
  }

  @Test
  void refusesToChangeAMapThatOthersShare() {
    YamlText text = new YamlText("test.yaml", "z: &x {b: 2}\na: *x\n");
    assertThatThrownBy(() -> text.append(List.of("a"), Map.of("n", 1)))
        .hasMessage("test.yaml: cannot add to 'a'; make it a plain map");
  }
}
