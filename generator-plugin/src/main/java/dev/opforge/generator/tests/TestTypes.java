package dev.opforge.generator.tests;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.stream.Stream;

/** The classes that generated tests use. */
final class TestTypes {
  static final ClassName CHECK = testing("Check");
  static final ClassName TESTER = testing("DialectTester");
  static final ClassName HOST = testing("TestHost");
  static final ClassName OP_SPEC = testing("OpSpec");
  static final ClassName RULE = testing("TypeRule");
  static final ClassName SPIRV_HOST = ClassName.get("dev.opforge.spirv.testing", "SpirvTestHost");
  static final ClassName DYNAMIC_TEST = ClassName.get("org.junit.jupiter.api", "DynamicTest");
  static final ClassName TEST_FACTORY = ClassName.get("org.junit.jupiter.api", "TestFactory");
  static final ClassName EXECUTION = ClassName.get("org.junit.jupiter.api.parallel", "Execution");
  static final ClassName EXECUTION_MODE = EXECUTION.peerClass("ExecutionMode");
  static final TypeName TESTS =
      ParameterizedTypeName.get(ClassName.get(Stream.class), DYNAMIC_TEST);

  private TestTypes() {}

  private static ClassName testing(String name) {
    return ClassName.get("dev.opforge.testing", name);
  }
}
