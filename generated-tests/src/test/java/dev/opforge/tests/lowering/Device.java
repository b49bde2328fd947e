package dev.opforge.tests.lowering;

import dev.opforge.lowering.KernelCompiler;
import dev.opforge.tests.support.Gpu;
import dev.opforge.tests.support.Run;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** The targets that tests compile for, and the steps from a kernel's text to its results. */
enum Device {
  /** Has nothing optional, so narrow integers are emulated and packed into words. */
  PLAIN("v1.3, [Shader], []"),
  /** Adds 64 bits and addresses, and f16 that it cannot store. */
  WIDE("v1.5, [Shader, Int64, Int64Atomics, Float16, Float64, PhysicalStorageBufferAddresses], []"),
  /** Stores narrow integers, but cannot compute with them. */
  STORING(
      "v1.5, [Shader, Int64, Float16, StorageBuffer8BitAccess, StorageBuffer16BitAccess, PhysicalStorageBufferAddresses], []"),
  /** Has every width. */
  FULL(
      "v1.5, [Shader, Int8, Int16, Int64, Int64Atomics, Float16, Float64, StorageBuffer8BitAccess, StorageBuffer16BitAccess,"
          + " GroupNonUniform, PhysicalStorageBufferAddresses], []"),
  /** Is validated, but not run. */
  OPENCL(
      "v1.2, [Kernel, Addresses, Int8, Int16, Int64, Int64Atomics, Float16, Float64, Vector16], []");

  private final String vce;

  Device(String vce) {
    this.vce = vce;
  }

  /** Returns a kernel named main. Its body may use {@code %i}, the global id along x. */
  static String kernel(String arguments, int size, String body) {
    return "gpu.func @main("
        + arguments
        + ") kernel attributes {known_block_size = array<i32: "
        + size
        + ", 1, 1>} {\n"
        + "%i = gpu.global_id x\n"
        + body
        + "\ngpu.return\n}\n";
  }

  String module(String functions) {
    return "!ptr = !ptr.ptr<#ptr.generic_space>\n"
        + "gpu.module @kernels [#spirv.target_env<#spirv.vce<"
        + vce
        + ">, #spirv.resource_limits<>>] {\n"
        + functions
        + "}\n";
  }

  /** Compiles functions, and has spirv-val check the binary. */
  byte[] compile(String functions) {
    return validated(KernelCompiler.compile(module(functions)));
  }

  byte[] validated(byte[] binary) {
    Run.peer(binary, "spirv-val", "--target-env", this == OPENCL ? "opencl2.2" : "vulkan1.2", "-")
        .succeeded();
    return binary;
  }

  /** Compiles functions and runs main on a row of workgroups. */
  void run(String functions, int groups, ByteBuffer... buffers) {
    Gpu.run(
        compile(functions),
        "main",
        new int[] {groups, 1, 1},
        Stream.of(buffers).map(data -> new Gpu.Buffer(data, false)).toList());
  }
}
