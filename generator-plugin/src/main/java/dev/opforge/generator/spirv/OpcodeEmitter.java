package dev.opforge.generator.spirv;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.emit.Lookup;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problems;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Emits constants for the instructions that the module's reader and writer handle themselves. */
final class OpcodeEmitter {
  private final Unit unit;
  private final AvailabilityCode availability;
  private final Problems problems;

  OpcodeEmitter(Unit unit, AvailabilityCode availability, Problems problems) {
    this.unit = unit;
    this.availability = availability;
    this.problems = problems;
  }

  void emit(Output output) {
    ClassName name = unit.className("shape", "Opcode");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc("The instructions that have no generated encoding.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(Code.privateConstructor());
    SortedMap<Integer, Instruction> byOpcode = new TreeMap<>();
    instructions()
        .filter(
            each ->
                each.set().equals(Instruction.CORE)
                    && (each.structural() || each.name().startsWith("OpType")))
        .forEach(each -> byOpcode.putIfAbsent(each.opcode(), each));
    SortedMap<Integer, CodeBlock> names = new TreeMap<>();
    SortedMap<Integer, CodeBlock> needs = new TreeMap<>();
    byOpcode.forEach(
        (opcode, each) -> {
          type.addField(
              Code.constant(TypeName.INT, Names.upperCamel(each.name()), each.summary())
                  .initializer("$L", opcode)
                  .build());
          names.put(opcode, CodeBlock.of("$S", each.name()));
          needs.put(opcode, availability.of(each.availability(), problems));
        });
    addLookup(type, "name", RuntimeTypes.STRING, names);
    addLookup(type, "availability", BinaryTypes.AVAILABILITY, needs);
    output.add(name, type);
  }

  private static void addLookup(
      TypeSpec.Builder type, String noun, TypeName result, SortedMap<Integer, CodeBlock> cases) {
    type.addMethod(
        MethodSpec.methodBuilder(noun + "Of")
            .addJavadoc(
                "Returns the $L of one of these instructions, or null for any other.\n", noun)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(RuntimeTypes.nullable(result))
            .addParameter(int.class, "opcode")
            .addStatement("return $L(opcode)", noun)
            .build());
    Lookup.add(type, noun, result, cases, TypeName.INT);
  }

  private Stream<Instruction> instructions() {
    return Stream.of(
            unit.ops.stream().map(Op::instruction),
            unit.types.stream().map(Data::instruction),
            unit.attributes.stream().map(Data::instruction),
            unit.otherInstructions.stream())
        .flatMap(stream -> stream)
        .filter(Objects::nonNull);
  }
}
