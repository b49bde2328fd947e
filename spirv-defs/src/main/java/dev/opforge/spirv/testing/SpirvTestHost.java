package dev.opforge.spirv.testing;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Type;
import dev.opforge.testing.TestHost;
import java.util.ArrayList;
import java.util.List;

/** Tests SPIR-V ops inside a module, and sends them through a binary. */
public class SpirvTestHost extends TestHost {
  private static final String MODULE = "spirv.module Physical64 OpenCL requires #spirv.vce<v1.6, [Kernel, Addresses, Linkage], []> {\n";

  /** Creates the host. */
  public SpirvTestHost() {}

  /** An example is a function's body, with or without a terminator, a module's body, or a module. */
  @Override
  public List<String> surround(String given, String example) {
    String function = MODULE + "spirv.func @host(" + given + ") \"None\" {\n" + example;
    return List.of(function + "\nspirv.Return\n}\n}\n", function + "\n}\n}\n", MODULE + example + "\n}\n", example);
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
}
