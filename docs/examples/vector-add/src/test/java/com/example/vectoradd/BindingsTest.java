package com.example.vectoradd;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class BindingsTest {
  @Test
  void listsTheKernelsBuffers() {
    assertEquals(List.of("a at 0:0", "b at 0:1", "sum at 0:2"), Bindings.list(VectorAdd.build()));
  }

  @Test
  void remapsThem() {
    byte[] moved = Bindings.remap(VectorAdd.build(), 1, 10);
    assertEquals(List.of("a at 1:10", "b at 1:11", "sum at 1:12"), Bindings.list(moved));
  }
}
