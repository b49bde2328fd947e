package dev.opforge.tests.lowering;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Turns numbers into the bytes of buffers, and back. */
final class Buffers {
  private Buffers() {}

  static ByteBuffer ofSize(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  static ByteBuffer ofInts(int... values) {
    ByteBuffer buffer = ofSize(values.length * Integer.BYTES);
    buffer.asIntBuffer().put(values);
    return buffer;
  }

  static ByteBuffer ofLongs(long... values) {
    ByteBuffer buffer = ofSize(values.length * Long.BYTES);
    buffer.asLongBuffer().put(values);
    return buffer;
  }

  static ByteBuffer ofFloats(float... values) {
    ByteBuffer buffer = ofSize(values.length * Float.BYTES);
    buffer.asFloatBuffer().put(values);
    return buffer;
  }

  static int[] ints(ByteBuffer buffer) {
    int[] values = new int[buffer.capacity() / Integer.BYTES];
    buffer.asIntBuffer().get(values);
    return values;
  }

  static float[] floats(ByteBuffer buffer) {
    float[] values = new float[buffer.capacity() / Float.BYTES];
    buffer.asFloatBuffer().get(values);
    return values;
  }
}
