package dev.opforge.text;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/**
 * Converts between bytes and strings without loss. Names in binaries and escapes in text may be any
 * bytes, so a byte that is not UTF-8 becomes a lone surrogate, U+DC80 to U+DCFF.
 */
public final class Utf8 {
  private static final int ESCAPE = 0xDC00;

  private Utf8() {}

  /** Returns the string for some bytes. */
  public static String decode(byte[] bytes, int start, int length) {
    String text = new String(bytes, start, length, StandardCharsets.UTF_8);
    if (text.indexOf('\uFFFD') < 0) {
      return text;
    }
    ByteBuffer in = ByteBuffer.wrap(bytes, start, length);
    CharBuffer out = CharBuffer.allocate(length);
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    while (decoder.decode(in, out, true).isError()) {
      out.put((char) (ESCAPE | (in.get() & 0xFF)));
    }
    return out.flip().toString();
  }

  /** Returns the bytes of a string. */
  public static byte[] encode(String text) {
    ByteArrayOutputStream out = null;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      if ((text.charAt(i) & 0xFF80) == (ESCAPE | 0x80)
          && (i == 0 || !Character.isHighSurrogate(text.charAt(i - 1)))) {
        out = out == null ? new ByteArrayOutputStream() : out;
        out.writeBytes(text.substring(start, i).getBytes(StandardCharsets.UTF_8));
        out.write(text.charAt(i));
        start = i + 1;
      }
    }
    byte[] rest = text.substring(start).getBytes(StandardCharsets.UTF_8);
    if (out == null) {
      return rest;
    }
    out.writeBytes(rest);
    return out.toByteArray();
  }
}
