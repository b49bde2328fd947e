package dev.opforge.spirv.testing;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Dialect;
import dev.opforge.dialect.OpKind;
import dev.opforge.ir.BlockArgument;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.instruction.Instruction;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.testing.Check;
import dev.opforge.testing.Instance;
import dev.opforge.testing.TestHost;
import dev.opforge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Tests SPIR-V ops inside a module, and sends them through a binary. */
public class SpirvTestHost extends TestHost {
  private static final String MODULE =
      "spirv.module Physical64 OpenCL requires #spirv.vce<v1.6, [Kernel, Addresses, Linkage], []> {\n";

  /** Creates the host. */
  public SpirvTestHost() {}

  /**
   * An example is a function's body, with or without a terminator, a module's body, or a module.
   */
  @Override
  public List<String> surround(String given, String example) {
    if (example.contains("spirv.module ")) {
      return List.of(example);
    }
    String function = MODULE + "spirv.func @host(" + given + ") \"None\" {\n" + example;
    return List.of(
        function + "\nspirv.Return\n}\n}\n", function + "\n}\n}\n", MODULE + example + "\n}\n");
  }

  @Override
  public List<String> commonTypes() {
    List<String> types = new ArrayList<>(super.commonTypes());
    for (int length : List.of(4, 2, 3)) {
      super.commonTypes().forEach(element -> types.add("vector<" + length + "x" + element + ">"));
    }
    return types;
  }

  @Override
  public String constant(Type type) {
    boolean number = type instanceof IntegerType && !type.equals(IntegerType.I1);
    return "spirv.Constant " + (number ? "1" : "null") + " : " + type;
  }

  @Override
  public List<Check> checks(OpKind kind, Supplier<List<Instance>> instances) {
    return List.of(
        new Check(
            "round trip in binary form",
            () -> instances.get().forEach(SpirvTestHost::checkRoundTrip)));
  }

  /** Returns the binary of the module that an instance is in. */
  protected static byte[] binaryOf(Instance instance) {
    return write(moduleOf(instance));
  }

  private static SpirvModuleOp moduleOf(Instance instance) {
    SpirvModuleOp module =
        instance.op() instanceof SpirvModuleOp itself
            ? itself
            : instance.op().enclosing(SpirvModuleOp.class);
    if (module == null) {
      throw new AssertionError(
          "an example of " + instance.op().kind() + " stands in no spirv.module");
    }
    return module;
  }

  /**
   * An op with an encoding of its own must come back as it was. One that is part of the module's
   * structure may come back in another form, which must then be stable.
   */
  private static void checkRoundTrip(Instance instance) {
    OpKind kind = instance.op().kind();
    SpirvModuleOp original = moduleOf(instance);
    SpirvModuleOp read = roundTrip(original);
    Instruction instruction = Instruction.of(kind);
    if (instruction != null && instruction.encoding() != null) {
      Check.same(kind + " changes in a binary", describe(original, kind), describe(read, kind));
    }
    Check.same(
        kind + " changes in a second trip through a binary",
        Text.print(read),
        Text.print(roundTrip(read)));
  }

  private static SpirvModuleOp roundTrip(SpirvModuleOp module) {
    try {
      return Spirv.readLeniently(
          new Context(module.context().dialects().toArray(Dialect[]::new)),
          "<test>",
          write(module),
          true);
    } catch (DiagnosticException e) {
      throw new AssertionError(
          "cannot read back the binary of this module: " + e.getMessage() + "\n" + module, e);
    }
  }

  private static byte[] write(SpirvModuleOp module) {
    try {
      return Spirv.writeIgnoringAvailability(module);
    } catch (DiagnosticException e) {
      throw new AssertionError("cannot write this module: " + e.getMessage() + "\n" + module, e);
    }
  }

  /** Spells each op of a kind with its attributes, types and the sources of its operands. */
  private static String describe(SpirvModuleOp module, OpKind kind) {
    StringBuilder text = new StringBuilder();
    for (Operation op : Instance.occurrences(module, kind)) {
      for (Value operand : op.operands()) {
        text.append(
                operand instanceof BlockArgument argument ? "%arg" + argument.index() : "%value")
            .append(": ")
            .append(operand.type())
            .append(", ");
      }
      kind.attributes()
          .forEach(
              slot ->
                  text.append(slot.name())
                      .append(" = ")
                      .append(op.attribute(slot.name()))
                      .append(", "));
      text.append("-> ").append(op.resultTypes()).append('\n');
    }
    // A binary has one type for signless and unsigned integers.
    return text.toString().replaceAll("ui(?=\\d)", "i");
  }
}
