package dev.opforge.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class Utf8Test {
  @Property(tries = 2000, seed = "1")
  void anyBytesSurvive(@ForAll byte[] bytes) {
    assertThat(Utf8.encode(Utf8.decode(bytes, 0, bytes.length))).isEqualTo(bytes);
  }

  @Test
  void realTextIsPlainUtf8() {
    // The emoji's second half lies among the escapes, and the replacement character hints at bad
    // bytes.
    String text = "größe 光 \uD83D\uDC80 \uFFFD";
    byte[] bytes = text.getBytes(UTF_8);
    assertThat(Utf8.encode(text)).isEqualTo(bytes);
    assertThat(Utf8.decode(bytes, 0, bytes.length)).isEqualTo(text);
  }

  @Test
  void aStrayByteBecomesALoneSurrogate() {
    assertThat(Utf8.decode(new byte[] {'x', 'a', (byte) 0xE4, 'b', 'x'}, 1, 3))
        .isEqualTo("a\uDCE4b");
  }
}
