package dev.opforge.generator.spirv;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.model.RuntimeTypes;

/** The classes of the SPIR-V library that generated code calls. */
final class BinaryTypes {
  static final ClassName AVAILABILITY = named("target.Availability");
  static final ClassName CONSTANT_OPERANDS = named("op.ConstantOperands");
  static final ClassName ENCODED_TYPE = named("instruction.EncodedType");
  static final ClassName ENCODING = named("instruction.Encoding");
  static final ClassName INSTRUCTION = named("instruction.Instruction");
  static final ClassName INSTRUCTION_SET = named("instruction.InstructionSet");
  static final ClassName PARAMETER = named("instruction.Parameter");
  static final ClassName READER = named("instruction.InstructionReader");
  static final ClassName SPIRV_ENUM = named("instruction.SpirvEnum");
  static final ClassName SPIRV_TYPE = named("type.SpirvType");
  static final ClassName WRITER = named("instruction.InstructionWriter");

  private BinaryTypes() {}

  private static ClassName named(String name) {
    return RuntimeTypes.named("spirv." + name);
  }
}
