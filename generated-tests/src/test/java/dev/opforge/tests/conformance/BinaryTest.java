package dev.opforge.tests.conformance;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Modules serialize to valid binaries, also after a trip through the reader. */
class BinaryTest {
  @TestFactory
  Stream<DynamicTest> serializesToAValidBinary() throws IOException {
    return Case.all("binary").stream()
        .map(
            sample ->
                dynamicTest(
                    sample.name(),
                    () -> {
                      byte[] binary = serializeAndValidate(sample, sample.text());
                      serializeAndValidate(
                          sample,
                          Run.opforge(binary, "translate", "--deserialize-spirv")
                              .succeeded(sample.name())
                              .out());
                    }));
  }

  private static byte[] serializeAndValidate(Case sample, String text) {
    byte[] binary =
        Run.opforge(text, "translate", "--serialize-spirv").succeeded(sample.name()).bytes();
    int minorVersion = binary[5];
    Run.peer(binary, "spirv-val", "--target-env", "spv1." + minorVersion, "-")
        .succeeded(sample.name());
    return binary;
  }
}
