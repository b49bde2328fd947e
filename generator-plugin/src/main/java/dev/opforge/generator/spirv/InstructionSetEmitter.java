package dev.opforge.generator.spirv;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.emit.Lookup;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Adds to a registry the lookup of ops and types by opcode. */
final class InstructionSetEmitter {
  private final Unit unit;
  private final TypeSpec.Builder registry;

  InstructionSetEmitter(Unit unit, TypeSpec.Builder registry) {
    this.unit = unit;
    this.registry = registry;
  }

  void emit() {
    registry.addSuperinterface(BinaryTypes.INSTRUCTION_SET);
    addOps();
    addTypes();
  }

  private void addOps() {
    SortedMap<String, SortedMap<Integer, CodeBlock>> sets =
        new TreeMap<>(Map.of(Instruction.CORE, new TreeMap<>()));
    for (Op op : unit.ops) {
      Instruction instruction = op.instruction();
      if (instruction != null && !instruction.structural()) {
        sets.computeIfAbsent(instruction.set(), key -> new TreeMap<>())
            .put(instruction.opcode(), CodeBlock.of("$T.KIND", op.className()));
      }
    }
    NameAllocator names = new NameAllocator();
    MethodSpec.Builder find =
        Code.override("findInstruction", RuntimeTypes.nullable(RuntimeTypes.OP_KIND))
            .addParameter(RuntimeTypes.nullable(RuntimeTypes.STRING), "set")
            .addParameter(int.class, "opcode");
    sets.forEach(
        (set, kinds) -> {
          String method = names.newName("opOf" + Names.upperCamel(set));
          Lookup.add(registry, method, RuntimeTypes.OP_KIND, kinds, TypeName.INT);
          find.beginControlFlow(
                  "if ($L)",
                  set.equals(Instruction.CORE)
                      ? CodeBlock.of("set == null")
                      : CodeBlock.of("$S.equals(set)", set))
              .addStatement("return $L(opcode)", method)
              .endControlFlow();
        });
    registry.addMethod(find.addStatement("return null").build());
  }

  private void addTypes() {
    CodeBlock.Builder cases = CodeBlock.builder();
    List<CodeBlock> opcodes = new ArrayList<>();
    for (Data type : unit.types) {
      Instruction instruction = type.instruction();
      if (instruction != null && !instruction.structural()) {
        cases.addStatement("case $L -> $T.decode(in)", instruction.opcode(), type.className());
        opcodes.add(CodeBlock.of("$L", instruction.opcode()));
      }
    }
    if (opcodes.isEmpty()) {
      return;
    }
    registry
        .addMethod(
            Code.override("declaresType", TypeName.BOOLEAN)
                .addParameter(int.class, "opcode")
                .addCode(
                    "return switch (opcode) {\n$>case $L -> true;\ndefault -> false;\n$<};\n",
                    CodeBlock.join(opcodes, ",$W"))
                .build())
        .addMethod(
            Code.override("decodeType", RuntimeTypes.nullable(RuntimeTypes.TYPE))
                .addParameter(int.class, "opcode")
                .addParameter(BinaryTypes.READER, "in")
                .addCode("return switch (opcode) {\n$>$Ldefault -> null;\n$<};\n", cases.build())
                .build());
  }
}
