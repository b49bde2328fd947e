package dev.opforge.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.tests.support.Run;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One module gives one result, however its file was saved and wherever the command runs. */
final class SavedFilesTest {
  /** It has the letters and numbers that locales treat differently. */
  private static final String TEXT =
      """
      spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
        spirv.GlobalVariable @"İşık" {index = 1 : i32, invariant} : !spirv.ptr<f32, Output>
        spirv.func @INIT() -> f32 "Inline" {
          %half = spirv.Constant 1234.5 : f32
          spirv.ReturnValue %half : f32
        }
      }
      """;

  private final byte[] binary = serialize(TEXT);

  private static byte[] serialize(String text) {
    return Run.opforge(text, "translate", "--serialize-spirv").succeeded().bytes();
  }

  private static String deserialize(byte[] binary) {
    return Run.opforge(binary, "translate", "--deserialize-spirv").succeeded().out();
  }

  @Test
  void aWindowsEditor() {
    assertThat(serialize("\uFEFF" + TEXT.strip().replace("  ", "\t").replace("\n", "\r\n")))
        .isEqualTo(binary);
  }

  @Test
  void theOtherByteOrder() {
    ByteBuffer swapped = ByteBuffer.allocate(binary.length).order(ByteOrder.BIG_ENDIAN);
    swapped.asIntBuffer().put(ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer());
    assertThat(deserialize(swapped.array())).isEqualTo(deserialize(binary)).contains("@INIT()");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr", "ar"})
  void anotherLocaleAndEncoding(String language) {
    List<String> flags = List.of("-Duser.language=" + language, "-Dfile.encoding=ISO-8859-9");
    assertThat(
            Run.opforgeWith(flags, TEXT.getBytes(UTF_8), "translate", "--test-spirv-roundtrip")
                .succeeded()
                .out())
        .isEqualTo(deserialize(binary));
  }
}
