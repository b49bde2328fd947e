package dev.opforge.benchmarks;

/** Modules that grow in one direction each, to show that time and memory keep in step. */
enum GrowingModule {
  FUNCTIONS("more functions", 50_000) {
    @Override
    String text(int size) {
      return MixedModule.text(size, 7);
    }
  },
  BLOCKS("one function of 200,000 blocks", 20_000) {
    @Override
    String text(int size) {
      StringBuilder body = new StringBuilder("spirv.Branch ^b0(%n : i32)\n");
      for (int i = 0; i < size; i += 2) {
        body.append(
            """
            ^b%1$d(%%v%1$d: i32):
            %%c%1$d = spirv.SLessThan %%v%1$d, %%n : i32
            spirv.SelectionMerge ^b%3$d, "None"
            spirv.BranchConditional %%c%1$d, ^b%2$d, ^b%3$d(%%v%1$d : i32)
            ^b%2$d:
            %%v%2$d = spirv.IAdd %%v%1$d, %%n : i32
            spirv.Branch ^b%3$d(%%v%2$d : i32)
            """
                .formatted(i, i + 1, i + 2));
      }
      return function(body + "^b" + size + "(%last: i32):\n");
    }
  },
  TYPES("more types and constants", 10_000) {
    @Override
    String text(int size) {
      StringBuilder body = new StringBuilder();
      for (int i = 1; i <= size; i++) {
        body.append(
            """
            %%v%1$d = spirv.Variable : !spirv.ptr<!spirv.struct<(!spirv.array<%1$d x f32>, f32)>, Function>
            %%c%1$d = spirv.Constant dense<[%1$d.5, 1.0]> : vector<2xf32>
            %%s%1$d = spirv.FAdd %%c%1$d, %%c%1$d : vector<2xf32>
            """
                .formatted(i));
      }
      return function(body.toString());
    }
  },
  NESTING("deeper nesting", 100) {
    @Override
    String text(int size) {
      String opening = "spirv.mlir.selection {\nspirv.BranchConditional %c, ^then, ^end\n^then:\n";
      String closing = "spirv.Branch ^end\n^end:\nspirv.mlir.merge\n}\n";
      return function(
          "%c = spirv.SLessThan %n, %n : i32\n"
              + (opening.repeat(size) + closing.repeat(size)).repeat(10));
    }
  };

  final String direction;
  final int baseSize;

  GrowingModule(String direction, int baseSize) {
    this.direction = direction;
    this.baseSize = baseSize;
  }

  abstract String text(int size);

  private static String function(String body) {
    return "spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {\nspirv.func @f(%n: i32) \"None\" {\n"
        + body
        + "spirv.Return\n}\n}\n";
  }
}
