package com.example.vectoradd;

import static dev.opforge.builtin.type.FloatType.F32;

import dev.opforge.ir.Value;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.build.FunctionBuilder;
import dev.opforge.spirv.build.SpirvBuilder;
import dev.opforge.spirv.op.GlobalVariableOp;

/** Builds a Vulkan kernel that computes {@code sum[i] = a[i] + b[i]}. */
final class VectorAdd {
  static byte[] build() {
    SpirvBuilder spirv = SpirvBuilder.forVulkan();
    GlobalVariableOp a = spirv.storageBuffer("a", 0, 0, F32);
    GlobalVariableOp b = spirv.storageBuffer("b", 0, 1, F32);
    GlobalVariableOp sum = spirv.storageBuffer("sum", 0, 2, F32);
    spirv.compute("main", 64, 1, 1, f -> add(f, a, b, sum));
    return Spirv.write(spirv.finish());
  }

  static void add(FunctionBuilder f, GlobalVariableOp a, GlobalVariableOp b, GlobalVariableOp sum) {
    Value i = f.globalId(0);
    f.ifThen(
        f.lessThan(i, f.length(sum)),
        () -> f.store(f.element(sum, i), f.add(f.load(f.element(a, i)), f.load(f.element(b, i)))));
  }
}
