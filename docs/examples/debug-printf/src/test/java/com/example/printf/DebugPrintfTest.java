package com.example.printf;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.printf.op.DebugPrintfOp;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Context;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.build.SpirvBuilder;
import dev.opforge.spirv.op.SpirvModuleOp;
import java.util.List;
import org.junit.jupiter.api.Test;

class DebugPrintfTest {
  private static SpirvModuleOp shaderThatPrints(String format) {
    SpirvBuilder spirv = SpirvBuilder.forVulkan();
    spirv.compute("main", 1, 1, 1, f -> DebugPrintfOp.create(f, format, List.of(f.globalId(0))));
    return spirv.finish();
  }

  @Test
  void aContextWithTheExtensionReadsTheOp() {
    byte[] binary = Spirv.write(shaderThatPrints("thread %u"));
    SpirvModuleOp module =
        Spirv.read(new Context(new DebugPrintfDialect()), "shader", binary, true);
    assertEquals("thread %u", module.collect(DebugPrintfOp.class).get(0).format());
  }

  @Test
  void theModuleAsksForTheExtension() {
    String needs = shaderThatPrints("%u").vceTriple().toString();
    assertTrue(needs.contains("SPV_KHR_non_semantic_info"), needs);
  }

  @Test
  void theFormatMustFitTheArguments() {
    String message =
        assertThrows(DiagnosticException.class, () -> shaderThatPrints("100%%")).getMessage();
    assertTrue(message.contains("has 1 arguments, but its format takes 0"), message);
  }
}
