package dev.opforge.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded module that mixes arithmetic, memory ops, constants, selections and loops. */
final class MixedModule {
  private static final int OPS_PER_FUNCTION = 280;
  private static final String BUFFER =
      "!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>";
  private static final String ELEMENT = "!spirv.ptr<f32, StorageBuffer>";
  private static final List<String> INTEGER_OPS =
      List.of("IAdd", "ISub", "IMul", "SDiv", "BitwiseAnd", "BitwiseXor", "GL.SMax");
  private static final List<String> FLOAT_OPS =
      List.of("FAdd", "FSub", "FMul", "FDiv", "GL.FMax", "GL.Pow");

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private final List<String> integers = new ArrayList<>();
  private final List<String> floats = new ArrayList<>();
  private int ops;
  private int values;
  private int depth;

  private MixedModule(long seed) {
    random = new Random(seed);
  }

  /** Returns the text of a module with about so many ops. */
  static String text(int ops, long seed) {
    MixedModule module = new MixedModule(seed);
    module.text.append(
        "spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {\n");
    module.text.append("  spirv.GlobalVariable @data bind(0, 0) : " + BUFFER + "\n");
    for (int index = 0; module.ops + OPS_PER_FUNCTION / 2 < ops; index++) {
      module.addFunction(index);
    }
    return module.text.append("}\n").toString();
  }

  private void addFunction(int index) {
    int end = ops + OPS_PER_FUNCTION;
    values = 0;
    integers.clear();
    floats.clear();
    integers.add("%n");
    floats.add("%x");
    open("spirv.func @f" + index + "(%n: i32, %x: f32) -> f32 \"None\"");
    op("%sum = spirv.Variable : !spirv.ptr<f32, Function>");
    op("%data = spirv.mlir.addressof @data : " + BUFFER);
    op("%zero = spirv.Constant 0 : i32");
    while (ops < end) {
      addStatement();
    }
    op("spirv.ReturnValue " + pick(floats) + " : f32");
    close();
  }

  private void addStatement() {
    int choice = random.nextInt(depth < 3 ? 100 : 95);
    if (choice < 25) {
      integers.add(
          define(
              "spirv."
                  + pick(INTEGER_OPS)
                  + " "
                  + pick(integers)
                  + ", "
                  + pick(integers)
                  + " : i32"));
    } else if (choice < 55) {
      floats.add(
          define("spirv." + pick(FLOAT_OPS) + " " + pick(floats) + ", " + pick(floats) + " : f32"));
    } else if (choice < 63) {
      integers.add(define("spirv.Constant " + random.nextInt(1000) + " : i32"));
    } else if (choice < 69) {
      floats.add(define("spirv.Constant " + random.nextInt(4000) / 16.0 + " : f32"));
    } else if (choice < 74) {
      floats.add(define("spirv.ConvertSToF " + pick(integers) + " : i32 to f32"));
    } else if (choice < 95) {
      addAccess(choice % 3 == 0);
    } else if (choice < 98) {
      addSelection();
    } else {
      addLoop();
    }
  }

  private void addAccess(boolean inBuffer) {
    String pointer =
        inBuffer
            ? "\"StorageBuffer\" "
                + define(
                    "spirv.AccessChain %data[%zero, "
                        + pick(integers)
                        + "] : "
                        + BUFFER
                        + ", i32, i32 -> "
                        + ELEMENT)
            : "\"Function\" %sum";
    if (random.nextBoolean()) {
      floats.add(define("spirv.Load " + pointer + " : f32"));
    } else {
      op("spirv.Store " + pointer + ", " + pick(floats) + " : f32");
    }
  }

  private void addSelection() {
    String condition =
        define("spirv.FOrdLessThan " + pick(floats) + ", " + pick(floats) + " : f32");
    open("spirv.mlir.selection");
    op("spirv.BranchConditional " + condition + ", ^then, ^else");
    addBlock("^then", "^merge");
    addBlock("^else", "^merge");
    endConstruct();
  }

  private void addLoop() {
    String counter = "%i" + values++;
    open("spirv.mlir.loop");
    op("spirv.Branch ^header(%zero : i32)");
    label("^header(" + counter + ": i32)");
    op(
        "spirv.BranchConditional "
            + define("spirv.SLessThan " + counter + ", %n : i32")
            + ", ^body, ^merge");
    addBlock("^body", "^continue");
    label("^continue");
    op("spirv.Branch ^header(" + define("spirv.IAdd " + counter + ", %n : i32") + " : i32)");
    endConstruct();
  }

  private void addBlock(String name, String next) {
    int outerIntegers = integers.size();
    int outerFloats = floats.size();
    label(name);
    for (int left = 2 + random.nextInt(6); left > 0; left--) {
      addStatement();
    }
    op("spirv.Branch " + next);
    integers.subList(outerIntegers, integers.size()).clear();
    floats.subList(outerFloats, floats.size()).clear();
  }

  private void endConstruct() {
    label("^merge");
    op("spirv.mlir.merge");
    close();
  }

  private String pick(List<String> choices) {
    return choices.get(choices.size() - 1 - random.nextInt(Math.min(choices.size(), 12)));
  }

  private String define(String op) {
    String name = "%" + values++;
    op(name + " = " + op);
    return name;
  }

  private void op(String line) {
    ops++;
    text.append("  ".repeat(depth + 1)).append(line).append('\n');
  }

  private void label(String name) {
    text.append("  ".repeat(depth)).append(name).append(":\n");
  }

  private void open(String start) {
    op(start + " {");
    depth++;
  }

  private void close() {
    text.append("  ".repeat(depth--)).append("}\n");
  }
}
