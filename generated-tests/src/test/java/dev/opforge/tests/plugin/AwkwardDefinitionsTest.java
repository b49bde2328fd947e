package dev.opforge.tests.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Project;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever names and text the definitions hold, the code compiles and shows that text. */
class AwkwardDefinitionsTest {
  private static final String TEXT =
      "a */ b /* $L ${x} @see {@code c} <b>d</b> &amp; \"e\" \\u002a\\u002f \\ ğ 漢 😀";

  private static final String DEFINITIONS =
      """
      dialect: odd
      package: odd
      summary: &text 'TEXT'
      description: &code '`TEXT`'
      constraints:
        class: {summary: *text, anyOf: [I32, F32]}
      traits:
        Quiet: {summary: *text}
      enums:
        Mode:
          summary: *text
          description: *code
          cases: {default: {value: 0, summary: *text}, "null": 1, String: 2, Mode: 3}
      types:
        Box:
          summary: *text
          description: *code
          mnemonic: box
          parameters: {int: {type: int, summary: *text}, context: string, class: class}
          examples: ['!odd.box<1, "*/ \\\\u", f32>']
      families:
        Keywords:
          summary: *text
          arguments: {new: class}
      ops:
        goto: &goto
          summary: *text
          description: *code
          unchecked: *text
          traits: [Quiet]
          arguments:
            class: {type: class, summary: *text}
            builder: I32
            state: I32
            java: Optional<I32>
            default: {type: StrAttr, default: *text}
            operands: ModeAttr
            String: I32Attr
          results: {return: I32}
        Object:
          <<: *goto
          description: |
            # Heading
            ### Deep heading
            * item <script>alert(1)</script>

            [link](javascript:alert(1)) ![image](missing.png)

                @param code
        this:
          family: Keywords
          summary: '@deprecated */'
          examples: ["// given %a: i32\\n// */ \\\\u000a $S\\nodd.this %a : i32"]
      """
          .replace("TEXT", TEXT);

  @Test
  void keywordsAndSpecialCharactersSurvive(@TempDir Path folder) throws Throwable {
    // As an editor on Windows saves it.
    Project project =
        new Project(folder)
            .with("ops/odd file.yml", "\uFEFF# ü\r\n" + DEFINITIONS.replace("\n", "\r\n"));
    String classes = project.build().toString();

    assertThat(project.runTests("odd.tests.OddFileYamlTest"))
        .contains("odd.goto: refuses operand 'class' that is not class");
    assertThat(Run.opforge("", "ops", "--load", classes).succeeded().out())
        .contains("odd.goto\t-\t-\t" + TEXT + "\n");
    Path javadoc = project.javadoc();
    for (String page : List.of("OddDialect", "op/GotoOp", "enums/Mode", "type/BoxType")) {
      assertThat(shownText(javadoc.resolve("odd/" + page + ".html")))
          .as(page)
          .containsSubsequence(TEXT, TEXT);
    }
    assertThat(javadoc.resolve("odd/op/ObjectOp.html"))
        .content(UTF_8)
        .contains("<h2", "<li>item")
        .doesNotContain("<script>alert", "javascript:alert");
  }

  private static String shownText(Path page) throws IOException {
    String text = Files.readString(page).replaceAll("<[^>]*>", "");
    text =
        Pattern.compile("&#(\\d+);")
            .matcher(text)
            .replaceAll(
                entity ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(entity.group(1)))));
    return text.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&amp;", "&");
  }
}
