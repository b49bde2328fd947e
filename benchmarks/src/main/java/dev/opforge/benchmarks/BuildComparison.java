package dev.opforge.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times generating the dialect, and running an op after its definition was edited. */
final class BuildComparison {
  private static final String HEADERS = "/usr/lib/llvm-22/include";
  private static final int PEER_OPS = 306;
  private static final List<String> BACK_ENDS =
      List.of(
          "op-decls",
          "op-defs",
          "enum-decls",
          "enum-defs",
          "spirv-serialization",
          "spirv-avail-impls",
          "spirv-enum-avail-decls",
          "spirv-enum-avail-defs",
          "spirv-attr-utils");

  /**
   * The peer's generated op classes, with declarations of the hand-written functions that they
   * call.
   */
  private static final String PEER_SOURCE =
      """
      #include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
      #include "mlir/IR/TypeUtilities.h"
      using namespace mlir;
      bool isNestedInFunctionOpInterface(Operation *), isNestedInGraphARMOpInterface(Operation *), isDirectInModuleLikeOp(Operation *);
      Type getUnaryOpResultType(Type);
      template <class... A> ParseResult parseImageOperands(A &&...);
      template <class... A> void printImageOperands(A &&...);
      template <class... A> ParseResult parseSwitchOpCases(A &&...);
      template <class... A> void printSwitchOpCases(A &&...);
      #define GET_OP_CLASSES
      #include "mlir/Dialect/SPIRV/IR/SPIRVOps.cpp.inc"
      """;

  private final Workspace workspace;

  BuildComparison(Workspace workspace) {
    this.workspace = workspace;
  }

  void compare() throws IOException, InterruptedException {
    Report.heading("Building", "Peer", "opforge", "Speed", "Target");
    Command peer =
        Command.of(
            "sh",
            "-ec",
            "out=$1; shift; for b; do mlir-tblgen-22 --gen-$b -I $0 $0/mlir/Dialect/SPIRV/IR/SPIRVOps.td -o \"$out\"; done",
            HEADERS,
            workspace.output(),
            BACK_ENDS);
    Command own =
        Command.java(
            List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"),
            GenerateOnce.class,
            workspace.checkout(),
            workspace.folder());
    int ops = Integer.parseInt(own.output());
    double[] times = Command.medians(3, peer, own);
    Report.speed(
        "Generating, per 1,000 ops", times[0] * 1000 / PEER_OPS, times[1] * 1000 / ops, "1x");
    Path source = Files.writeString(workspace.folder().resolve("ops.cpp"), PEER_SOURCE);
    Report.speed(
        "Editing one op, then running it",
        Command.of(
                "g++",
                "-std=c++17",
                "-O0",
                "-w",
                "-c",
                "-I",
                HEADERS,
                source,
                "-o",
                workspace.output())
            .seconds(),
        timeEdit(),
        "4x");
  }

  private double timeEdit() throws IOException, InterruptedException {
    Path copy = Files.createTempDirectory(workspace.folder(), "checkout");
    Command.of(
            "git", "-C", workspace.checkout(), "checkout-index", "--all", "--prefix=" + copy + "/")
        .output();
    Command run =
        Command.of(copy.resolve("opforge"), "opt", workspace.smallText(), "-o", workspace.output());
    run.output();
    Path definitions = copy.resolve("spirv-defs/src/main/ops/arithmetic.yaml");
    double[] times = new double[3];
    for (int i = 0; i < times.length; i++) {
      Files.writeString(
          definitions,
          Files.readString(definitions).replaceFirst("(IAdd:[\\s\\S]*?summary: )", "$1Edited. "));
      times[i] = run.seconds();
    }
    return Command.median(times);
  }
}
