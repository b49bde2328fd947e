package dev.opforge.tests.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.opforge.lowering.KernelCompiler;
import dev.opforge.tests.support.Gpu;
import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The reference kernels, each with a plan that gives its buffers before and after. */
class ReferenceKernelsTest {
  private static Stream<Path> kernels() {
    return Outside.files(Outside.shared("cases/kernels"), ".mlir").stream();
  }

  @TestFactory
  Stream<DynamicTest> leaveTheExpectedBuffers() {
    return kernels()
        .map(
            file ->
                dynamicTest(
                    file.getFileName().toString(),
                    () -> run(file, Run.opforge("", "compile", file.toString()))));
  }

  @TestFactory
  Stream<DynamicTest> doSoAfterFolding() {
    return runThrough(
        "canonicalize,cse,convert-gpu-to-spirv,spirv.module(spirv-lower-abi-attrs,canonicalize,cse,spirv-update-vce)");
  }

  @TestFactory
  Stream<DynamicTest> doSoOneDialectAtATime() {
    String conversions =
        Stream.of("ptr", "scf", "arith", "math", "cf", "func", "memref", "gpu")
            .map(name -> "convert-" + name + "-to-spirv")
            .collect(Collectors.joining(","));
    return runThrough(
        "map-memref-spirv-storage-class,"
            + conversions
            + ",reconcile-unrealized-casts,spirv-lower-abi-attrs,spirv-update-vce");
  }

  private static Stream<DynamicTest> runThrough(String passes) {
    return kernels()
        .map(
            file ->
                dynamicTest(
                    file.getFileName().toString(),
                    () -> {
                      String lowered =
                          Run.opforge(
                                  "",
                                  "opt",
                                  "--pass-pipeline=builtin.module(" + passes + ")",
                                  file.toString())
                              .succeeded()
                              .out();
                      run(file, Run.opforge(lowered, "translate", "--serialize-spirv"));
                    }));
  }

  @TestFactory
  Stream<DynamicTest> areValidForOpenCl() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Path file : kernels().toList()) {
      String text = Files.readString(file);
      for (String capabilities :
          text.contains("!ptr")
              ? List.<String>of()
              : List.of("Kernel, Addresses", "Kernel, Addresses, Int64")) {
        String retargeted =
            text.replaceAll("#spirv.vce<[^>]*>", "#spirv.vce<v1.2, [" + capabilities + "], []>");
        tests.add(
            dynamicTest(
                file.getFileName() + " " + capabilities,
                () -> Device.OPENCL.validated(KernelCompiler.compile(retargeted))));
      }
    }
    return tests.stream();
  }

  private static void run(Path file, Run compilation) {
    byte[] binary = Device.FULL.validated(compilation.succeeded().bytes());
    JsonNode plan = new JsonMapper().readTree(Path.of(file.toString().replaceAll("mlir$", "json")));
    List<Gpu.Buffer> buffers =
        plan.get("buffers")
            .valueStream()
            .map(
                buffer ->
                    new Gpu.Buffer(contents(buffer), buffer.path("byAddress").asBoolean(false)))
            .toList();
    Gpu.run(
        binary,
        plan.get("entry").asString(),
        plan.get("groups").valueStream().mapToInt(JsonNode::asInt).toArray(),
        buffers);
    for (int i = 0; i < buffers.size(); i++) {
      JsonNode buffer = plan.get("buffers").get(i);
      JsonNode expected = buffer.path("expected");
      ByteBuffer data = buffers.get(i).data();
      for (int k = 0; k < expected.size(); k++) {
        double actual = isFloat(buffer) ? data.getFloat(4 * k) : (double) data.getInt(4 * k);
        double wanted =
            isFloat(buffer) ? (float) expected.get(k).asDouble() : expected.get(k).asDouble();
        assertThat(actual)
            .as("buffer %d, element %d", i, k)
            .isCloseTo(wanted, within(plan.get("tolerance").asDouble()));
      }
    }
  }

  private static ByteBuffer contents(JsonNode buffer) {
    return Buffers.ofInts(
        buffer
            .get("values")
            .valueStream()
            .mapToInt(
                value ->
                    isFloat(buffer)
                        ? Float.floatToRawIntBits((float) value.asDouble())
                        : value.asInt())
            .toArray());
  }

  private static boolean isFloat(JsonNode buffer) {
    assertThat(buffer.get("type").asString()).isIn("f32", "i32");
    return buffer.get("type").asString().equals("f32");
  }
}
