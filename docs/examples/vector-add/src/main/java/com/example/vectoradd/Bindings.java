package com.example.vectoradd;

import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Lists and remaps the descriptor bindings of any binary. */
public final class Bindings {
  private Bindings() {}

  /** Builds the kernel, moves its buffers to set 1, and writes it to the file that is named. */
  public static void main(String[] args) throws IOException {
    byte[] kernel = VectorAdd.build();
    System.out.println("Built:    " + list(kernel));
    byte[] moved = remap(kernel, 1, 10);
    System.out.println("Remapped: " + list(moved));
    Files.write(Path.of(args.length > 0 ? args[0] : "vector-add.spv"), moved);
  }

  static List<String> list(byte[] binary) {
    return resources(Spirv.read(binary)).stream()
        .map(each -> each.symName() + " at " + each.descriptorSet() + ":" + each.binding())
        .toList();
  }

  /** Moves every resource to one set, and adds an offset to its binding. */
  static byte[] remap(byte[] binary, int set, int offset) {
    SpirvModuleOp module = Spirv.read(binary);
    for (GlobalVariableOp resource : resources(module)) {
      resource.setDescriptorSet(set);
      resource.setBinding(resource.binding() + offset);
    }
    return Spirv.write(module);
  }

  private static List<GlobalVariableOp> resources(SpirvModuleOp module) {
    return module.collect(GlobalVariableOp.class).stream()
        .filter(each -> each.binding() != null)
        .toList();
  }
}
