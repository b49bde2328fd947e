package dev.opforge.generator.spirv;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.definition.AvailabilityDef;
import dev.opforge.generator.emit.Access;
import dev.opforge.generator.emit.Backend;
import dev.opforge.generator.emit.Code;
import dev.opforge.generator.emit.Output;
import dev.opforge.generator.link.Linker;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Instruction;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds opcodes, availability and binary encoding to a dialect whose back end is {@code spirv}. */
public final class SpirvBackend implements Backend {
  private final Linker linker;
  private final Unit unit;
  private final Output output;
  private final Problems problems;
  private final AvailabilityCode availability;

  /** Creates the back end for one unit. */
  public SpirvBackend(Linker linker, Unit unit, Output output, Problems problems) {
    this.linker = linker;
    this.unit = unit;
    this.output = output;
    this.problems = problems;
    availability = new AvailabilityCode(linker, unit);
  }

  /** Reports what is wrong with the unit's opcodes, availability and encodings. */
  public void check() {
    unit.ops.forEach(this::check);
    unit.types.forEach(this::check);
    unit.otherInstructions.forEach(
        instruction ->
            availability.of(
                instruction.availability(), problems.about("instruction", instruction.name())));
    unit.enums.forEach(model -> checkCases(model, model.cases()));
    unit.enumAdditions.forEach(addition -> checkCases(addition.target(), addition.cases()));
    OpcodeCheck.check(unit, linker.allUnits(), problems);
  }

  private void check(Op op) {
    Problems own = problems.about("op", op.name());
    availability.of(op.definition().availability(), own);
    for (Part part : op.signature().parts()) {
      boolean misplaced = part instanceof Part.Attribute || op.signature().results().contains(part);
      if (misplaced && Signature.definitionOf(part).constant()) {
        own.add(part.position(), "only an operand can be 'constant'; remove that from " + part);
      }
    }
    if (isGenerated(op.instruction()) && op.hooks().encoding() == null) {
      EncodingCheck.check(OperandCode.afterResult(op), op.name().position(), own);
    }
  }

  private void check(Data type) {
    Problems own = problems.about("type", type.name());
    availability.of(type.definition().availability(), own);
    if (isGenerated(type.instruction())) {
      EncodingCheck.check(
          new Signature(List.copyOf(type.parameters()), List.of(), List.of(), List.of()),
          type.position(),
          own);
    }
  }

  @SuppressWarnings("ReturnValueIgnored") // Working out a field reports what is wrong with it.
  private void checkCases(EnumModel model, List<EnumModel.Case> cases) {
    caseFields(model).forEach(field -> cases.forEach(field.value()::apply));
    definitionOrder(model, cases);
  }

  private static boolean isGenerated(@Nullable Instruction instruction) {
    return instruction != null && !instruction.structural();
  }

  @Override
  public void extendOp(Op op, TypeSpec.Builder opClass, CodeBlock.Builder kind) {
    Instruction instruction = op.instruction();
    if (instruction == null && op.definition().availability() == null) {
      return;
    }
    opClass.addField(
        Code.constant(BinaryTypes.AVAILABILITY, "AVAILABILITY", "When this op may be used.")
            .initializer(availability.of(op.definition().availability(), problems))
            .build());
    CodeBlock encoding =
        isGenerated(instruction)
            ? CodeBlock.of("new $T()", new EncodingEmitter(output).emit(op))
            : CodeBlock.of("null");
    kind.add(
        "\n.backendData($L)",
        describe(instruction, op.fullName(), CodeBlock.of("AVAILABILITY"), encoding));
  }

  private static CodeBlock describe(
      @Nullable Instruction instruction,
      String fallbackName,
      CodeBlock availability,
      CodeBlock encoding) {
    boolean isCore = instruction == null || instruction.set().equals(Instruction.CORE);
    return CodeBlock.of(
        "new $T($S, $S, $L, $L,$W$L)",
        BinaryTypes.INSTRUCTION,
        instruction == null ? fallbackName : instruction.name(),
        isCore || instruction == null ? null : instruction.set(),
        instruction == null ? -1 : instruction.opcode(),
        availability,
        encoding);
  }

  @Override
  public List<CodeBlock> checks(Op op) {
    Signature signature = op.signature();
    Access access = Access.ofVariable(signature);
    List<CodeBlock> checks = new ArrayList<>();
    for (Part argument : signature.arguments()) {
      Part.Attribute mask = signature.maskOf(argument);
      if (mask != null) {
        boolean isLiteral = argument instanceof Part.Attribute;
        CodeBlock count =
            isLiteral
                ? CodeBlock.of("op.attribute($L)", argument.index())
                : CodeBlock.of("$L.size()", access.list(argument));
        checks.add(
            CodeBlock.of(
                "$T.check$L(op, $L, $S, $L)",
                BinaryTypes.PARAMETER,
                isLiteral ? "Literals" : "Ids",
                access.get(mask),
                argument.name(),
                count));
      }
      if (Signature.definitionOf(argument).constant()) {
        checks.add(
            CodeBlock.of(
                "$T.check(op, $S, $L)",
                BinaryTypes.CONSTANT_OPERANDS,
                argument.name(),
                access.list(argument)));
      }
    }
    if (isGenerated(op.instruction()) && op.hooks().encoding() == null) {
      checks.addAll(EncodingEmitter.gapChecks(signature));
    }
    return checks;
  }

  @Override
  public void extendType(Data type, TypeSpec.Builder typeClass) {
    typeClass.addSuperinterface(BinaryTypes.SPIRV_TYPE);
    Instruction instruction = type.instruction();
    CodeBlock needs = availability.of(type.definition().availability(), problems);
    typeClass.addMethod(
        Code.getter(
            "availability",
            BinaryTypes.AVAILABILITY,
            "$L",
            instruction == null ? needs : "INSTRUCTION.availability()"));
    if (instruction == null) {
      return;
    }
    CodeBlock description = describe(instruction, "", needs, CodeBlock.of("null"));
    typeClass.addField(
        Code.constant(
                BinaryTypes.INSTRUCTION, "INSTRUCTION", "The instruction that declares this type.")
            .initializer(description)
            .build());
    if (isGenerated(instruction)) {
      typeClass
          .addSuperinterface(BinaryTypes.ENCODED_TYPE)
          .addMethod(Code.getter("instruction", BinaryTypes.INSTRUCTION, "INSTRUCTION"));
      EncodingEmitter.addTo(typeClass, type);
    }
  }

  @Override
  public void extendRegistry(TypeSpec.Builder registry) {
    new InstructionSetEmitter(unit, registry).emit();
    if (unit.base() == null) {
      new OpcodeEmitter(unit, availability, problems).emit(output);
    }
  }

  @Override
  public ClassName enumInterface() {
    return BinaryTypes.SPIRV_ENUM;
  }

  @Override
  public List<CaseField> caseFields(EnumModel model) {
    Problems own = problems.about("enum", model.name());
    // Availability is made of these two, so their classes must be able to start without it.
    if (model.name().equals("Version") || model.name().equals("Extension")) {
      return List.of();
    }
    return List.of(
        new CaseField(
            BinaryTypes.AVAILABILITY,
            "availability",
            CodeBlock.of("$T.ALWAYS", BinaryTypes.AVAILABILITY),
            each ->
                each.definition().availability() == null
                    ? null
                    : availability.of(each.definition().availability(), own)),
        new CaseField(
            RuntimeTypes.listOf(BinaryTypes.PARAMETER),
            "parameters",
            CodeBlock.of("$T.of()", List.class),
            each ->
                each.definition().parameters().isEmpty()
                    ? null
                    : availability.parameters(each, own)));
  }

  @Override
  public List<EnumModel.Case> definitionOrder(EnumModel model, List<EnumModel.Case> cases) {
    if (!model.name().equals("Capability")) {
      return cases;
    }
    Map<Scalar, EnumModel.Case> ordered = new LinkedHashMap<>();
    Set<Scalar> own = cases.stream().map(EnumModel.Case::name).collect(Collectors.toSet());
    cases.forEach(each -> place(each, own, ordered, new HashSet<>()));
    return List.copyOf(ordered.values());
  }

  private void place(
      EnumModel.Case capability,
      Set<Scalar> own,
      Map<Scalar, EnumModel.Case> ordered,
      Set<Scalar> path) {
    if (!own.contains(capability.name()) || ordered.containsKey(capability.name())) {
      return;
    }
    Problems about = problems.about("enum", "Capability");
    if (!path.add(capability.name())) {
      about.add(
          capability.name().position(),
          "'" + capability.name() + "' implies itself; break the cycle");
      return;
    }
    AvailabilityDef implied = capability.definition().availability();
    availability
        .resolve("Capability", implied == null ? List.of() : implied.capabilities(), about)
        .forEach(other -> place(other, own, ordered, path));
    ordered.put(capability.name(), capability);
  }
}
