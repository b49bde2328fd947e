package dev.opforge.benchmarks;

import java.util.List;
import java.util.Random;

/** A seeded module of kernels that mix arithmetic, memory, a loop, a selection and a barrier. */
final class KernelModule {
  /** How the kernels are spread over modules. */
  enum Layout {
    ONE_MODULE("in one module", "", FLAGS),
    GPU_MODULES("in a `gpu.module` each", "}\ngpu.module @kernels%d {\n", FLAGS),
    // Given as flags, MLIR's last two passes would not reach these modules.
    TOP_MODULES(
        "in a `builtin.module` each",
        "}\n}\n" + HEADER,
        List.of(
            "--pass-pipeline=builtin.module(builtin.module(convert-gpu-to-spirv,"
                + "spirv.module(spirv-lower-abi-attrs,spirv-update-vce)))"));

    final String description;
    private final String separator;

    /** The passes with which both sides lower the text. */
    @SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
    final List<String> passes;

    Layout(String description, String separator, List<String> passes) {
      this.description = description;
      this.separator = separator;
      this.passes = passes;
    }
  }

  private static final List<String> FLAGS =
      List.of("--convert-gpu-to-spirv", "--spirv-lower-abi-attrs", "--spirv-update-vce");

  private static final List<String> FLOAT_OPS =
      List.of("arith.addf", "arith.subf", "arith.mulf", "arith.divf", "arith.maxnumf");
  private static final List<String> INDEX_OPS =
      List.of("arith.addi", "arith.muli", "arith.andi", "arith.xori", "arith.minui");

  private static final String HEADER =
      """
      module attributes {gpu.container_module, spirv.target_env = #spirv.target_env<
          #spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
      gpu.module @kernels {
      """;

  private static final String KERNEL =
      """
      gpu.func @kernel%1$d(%%a: %2$s, %%b: %2$s, %%out: %2$s, %%scale: f32) kernel
          attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [64, 1, 1]>} {
        %%row = gpu.block_id x
        %%column = gpu.thread_id x
        %%c0 = arith.constant 0 : index
        %%c1 = arith.constant 1 : index
        %%size = arith.constant %3$d : index
        %%zero = arith.constant 0.0 : f32
        %%tile = memref.alloc() : memref<64xf32, 3>
        %%sum = scf.for %%k = %%c0 to %%size step %%c1 iter_args(%%partial = %%zero) -> (f32) {
          %%mixed = %4$s %%k, %%column : index
          %%j = arith.remui %%mixed, %%size : index
          %%f0 = memref.load %%a[%%row, %%k] : %2$s
          %%f1 = memref.load %%b[%%j, %%column] : %2$s
      %5$s    %%next = arith.addf %%partial, %%f%6$d : f32
          scf.yield %%next : f32
        }
        memref.store %%sum, %%tile[%%column] : memref<64xf32, 3>
        gpu.barrier
        %%inside = arith.cmpi ult, %%column, %%size : index
        scf.if %%inside {
          %%first = memref.load %%tile[%%c0] : memref<64xf32, 3>
          %%negated = arith.negf %%first : f32
          %%result = arith.mulf %%negated, %%scale : f32
          memref.store %%result, %%out[%%row, %%column] : %2$s
        }
        gpu.return
      }
      """;

  private KernelModule() {}

  static String text(int kernels, Layout layout, long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(HEADER);
    for (int kernel = 0; kernel < kernels; kernel++) {
      text.append(kernel == 0 ? "" : layout.separator.formatted(kernel));
      int size = 64 + random.nextInt(64);
      int last = 4 + random.nextInt(20);
      StringBuilder arithmetic = new StringBuilder();
      for (int value = 2; value <= last; value++) {
        arithmetic.append(
            "    %%f%d = %s %%f%d, %%f%d : f32\n"
                .formatted(value, pick(FLOAT_OPS, random), value - 1, random.nextInt(value)));
      }
      text.append(
          KERNEL.formatted(
              kernel,
              "memref<" + size + "x" + size + "xf32>",
              size,
              pick(INDEX_OPS, random),
              arithmetic,
              last));
    }
    return text.append("}\n}\n").toString();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
