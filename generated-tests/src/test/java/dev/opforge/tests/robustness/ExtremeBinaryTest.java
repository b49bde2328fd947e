package dev.opforge.tests.robustness;

import static dev.opforge.tests.robustness.Binary.ACTION;
import static dev.opforge.tests.robustness.Binary.COPY_OBJECT;
import static dev.opforge.tests.robustness.Binary.INT;
import static dev.opforge.tests.robustness.Binary.ONE;
import static dev.opforge.tests.robustness.Binary.TRUE;
import static dev.opforge.tests.robustness.Binary.TWO;
import static dev.opforge.tests.robustness.Binary.VOID;
import static dev.opforge.tests.robustness.Contract.Outcome.WRITTEN;
import static dev.opforge.tests.robustness.Extremes.DEEPEST_FLOW;
import static dev.opforge.tests.robustness.Extremes.MANY;
import static dev.opforge.tests.robustness.Extremes.exceeds;
import static dev.opforge.tests.robustness.Extremes.fails;
import static dev.opforge.tests.robustness.Extremes.works;

import dev.opforge.ir.Limits;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.shape.Opcode;
import dev.opforge.tests.robustness.Contract.Verdict;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Binaries that are very deep, or stand for far more than they say. */
@Tag("small-heap")
final class ExtremeBinaryTest {
  private static final String TOO_LONG = "text that is longer than the limit";

  @TestFactory
  List<DynamicTest> ids() {
    int highest = BinaryFormat.ID_BOUND - 1;
    return List.of(
        fails(
            "a bare header with a bound of four billion",
            "OpMemoryModel",
            () -> Contract.ofBinary(new Binary().bytes(-1))),
        exceeds(
            "a module with a bound of four billion",
            BinaryFormat.ID_BOUND,
            () -> Contract.ofBinary(Binary.library().bytes(-1))),
        fails(
            "an id of two billion",
            "limit",
            () ->
                Contract.ofBinary(
                    Binary.library().op(Opcode.OpTypeBool, Integer.MAX_VALUE).bytes(-1))),
        works(
            "the highest id",
            WRITTEN,
            () ->
                Contract.ofBinary(
                    start()
                        .function()
                        .op(COPY_OBJECT, INT, highest, ONE)
                        .end()
                        .bytes(highest + 1))));
  }

  @TestFactory
  List<DynamicTest> controlFlow() {
    return List.of(
        works("selections as deep as SPIR-V allows", WRITTEN, () -> read(selections(DEEPEST_FLOW))),
        works("loops as deep as SPIR-V allows", WRITTEN, () -> read(loops(DEEPEST_FLOW))),
        works("selections that are too deep for regions", WRITTEN, () -> read(selections(3000))),
        fails("selections that are far too deep", TOO_LONG, () -> read(selections(MANY))),
        fails("loops that are far too deep", TOO_LONG, () -> read(loops(MANY / 4))),
        fails(
            "a constant after each function", "must come before", () -> read(scatteredFunctions())),
        works("selections in a row", WRITTEN, () -> read(selectionsInRow(MANY / 4))),
        fails(
            "many phis, of which one has many predecessors",
            "predecessors",
            () -> read(unevenPhis())),
        exceeds(
            "cases that pass many values", Limits.EXPANDED_SIZE, () -> read(switchesIntoPhis())));
  }

  @TestFactory
  List<DynamicTest> declarations() {
    return List.of(
        exceeds(
            "arrays",
            Limits.TYPE_DEPTH,
            () -> chain(MANY, (in, inner) -> in.type(Opcode.OpTypeArray, inner, ONE))),
        exceeds(
            "structs",
            Limits.TYPE_DEPTH,
            () -> chain(MANY, (in, inner) -> in.type(Opcode.OpTypeStruct, inner))),
        exceeds(
            "pointers",
            Limits.TYPE_DEPTH,
            () ->
                chain(
                    MANY,
                    (in, inner) ->
                        in.type(Opcode.OpTypePointer, StorageClass.Function.value(), inner))),
        exceeds(
            "structs that double",
            Limits.EXPANDED_SIZE,
            () -> chain(60, (in, inner) -> in.type(Opcode.OpTypeStruct, inner, inner))),
        works("constants that double", WRITTEN, () -> read(doublingConstants())),
        works("a chain of specialization constants", WRITTEN, () -> read(specializationChain())),
        works("names that collide", WRITTEN, () -> read(collidingNames())),
        fails("a long name that is used often", TOO_LONG, () -> read(callsOfLongName())),
        exceeds("a large group with many targets", Limits.EXPANDED_SIZE, () -> read(group(1))),
        works("a large group that is applied to nothing", WRITTEN, () -> read(group(0))));
  }

  @TestFactory
  List<DynamicTest> repetition() {
    int noLine = 317;
    return List.of(
        works("lines", WRITTEN, () -> read(repeat(start(), (in, i) -> in.op(noLine)))),
        works(
            "names of one id",
            WRITTEN,
            () ->
                read(
                    repeat(
                            Binary.library(),
                            (in, i) ->
                                in.op(Opcode.OpName, new int[] {ONE}, Binary.string("n" + i)))
                        .basics())),
        works(
            "decorations of one id",
            WRITTEN,
            () ->
                read(
                    repeat(
                            Binary.library(),
                            (in, i) ->
                                in.op(
                                    Opcode.OpDecorate,
                                    new int[] {ONE, Decoration.UserSemantic.value()},
                                    Binary.string("s" + i)))
                        .basics())),
        works(
            "capabilities",
            WRITTEN,
            () ->
                read(
                    repeat(
                        Binary.library(
                                Collections.nCopies(MANY, Capability.Int64)
                                    .toArray(Capability[]::new))
                            .basics(),
                        (in, i) -> in.value(Opcode.OpConstant, INT, i)))),
        works(
            "structs that look alike",
            WRITTEN,
            () ->
                read(
                    repeat(
                        start(),
                        (in, i) ->
                            in.value(
                                Opcode.OpSpecConstantComposite,
                                in.type(Opcode.OpTypeStruct, INT),
                                ONE)))),
        works(
            "arrays that look alike",
            WRITTEN,
            () ->
                read(
                    repeat(
                        start(),
                        (in, i) ->
                            in.value(
                                Opcode.OpSpecConstantComposite,
                                in.type(Opcode.OpTypeArray, INT, ONE),
                                ONE)))));
  }

  private static Binary repeat(Binary in, ObjIntConsumer<Binary> step) {
    for (int i = 0; i < MANY / 2; i++) {
      step.accept(in, i);
    }
    return in;
  }

  private interface Step {
    int around(Binary in, int inner);
  }

  private static Verdict read(Binary binary) {
    return Contract.ofBinary(binary.bytes());
  }

  private static Binary start() {
    return Binary.library().basics();
  }

  private static int[] words(int count, IntUnaryOperator word) {
    return IntStream.range(0, count).map(word).toArray();
  }

  private static Verdict chain(int length, Step step) {
    Binary in = start();
    int type = INT;
    for (int i = 0; i < length; i++) {
      type = step.around(in, type);
    }
    int undefined = in.value(Opcode.OpUndef, type);
    in.function().value(COPY_OBJECT, type, undefined);
    return read(in.end());
  }

  private static Binary selections(int depth) {
    Binary in = start().function();
    int merges = in.ids(depth);
    for (int i = 0; i < depth; i++) {
      int then = in.id();
      in.op(Opcode.OpSelectionMerge, merges + i, 0)
          .op(Opcode.OpBranchConditional, TRUE, then, merges + i)
          .label(then);
    }
    for (int i = depth - 1; i >= 0; i--) {
      in.op(Opcode.OpBranch, merges + i).label(merges + i);
    }
    return in.end();
  }

  private static Binary loops(int depth) {
    Binary in = start().function();
    int headers = in.ids(depth);
    int continues = in.ids(depth);
    int merges = in.ids(depth);
    for (int i = 0; i < depth; i++) {
      int body = in.id();
      in.op(Opcode.OpBranch, headers + i)
          .label(headers + i)
          .op(Opcode.OpLoopMerge, merges + i, continues + i, 0);
      in.op(Opcode.OpBranchConditional, TRUE, body, merges + i).label(body);
    }
    for (int i = depth - 1; i >= 0; i--) {
      in.op(Opcode.OpBranch, continues + i)
          .label(continues + i)
          .op(Opcode.OpBranch, headers + i)
          .label(merges + i);
    }
    return in.end();
  }

  private static Binary selectionsInRow(int count) {
    Binary in = start().function();
    for (int i = 0; i < count; i++) {
      int then = in.id();
      int merge = in.id();
      in.op(Opcode.OpSelectionMerge, merge, 0).op(Opcode.OpBranchConditional, TRUE, then, merge);
      in.label(then).op(Opcode.OpBranch, merge).label(merge);
    }
    return in.end();
  }

  private static Binary scatteredFunctions() {
    Binary in = start();
    for (int i = 0; i < MANY; i++) {
      int constant = in.value(Opcode.OpConstant, INT, i);
      in.function().value(COPY_OBJECT, INT, constant);
      in.end();
    }
    return in;
  }

  private static Binary unevenPhis() {
    Binary in = start().function();
    int labels = in.ids(30_000);
    in.op(Opcode.OpBranch, labels)
        .label(labels)
        .value(Opcode.OpPhi, INT, words(60_000, i -> i % 2 == 0 ? ONE : labels + i / 2));
    for (int i = 0; i < MANY; i++) {
      in.value(Opcode.OpPhi, INT);
    }
    return in.end();
  }

  private static Binary switchesIntoPhis() {
    Binary in = start().function();
    int block = in.id();
    in.op(Opcode.OpBranch, block).label(block);
    for (int i = 0; i < 30; i++) {
      int merge = in.id();
      in.op(Opcode.OpSelectionMerge, merge, 0)
          .op(Opcode.OpSwitch, new int[] {ONE, merge}, words(60_000, j -> j % 2 == 0 ? j : merge));
      in.label(merge);
      for (int j = 0; j < 100; j++) {
        in.value(Opcode.OpPhi, INT, ONE, block);
      }
      block = merge;
    }
    return in.end();
  }

  private static Binary doublingConstants() {
    Binary in = start();
    int type = INT;
    int constant = ONE;
    for (int i = 0; i < 60; i++) {
      type = in.type(Opcode.OpTypeArray, type, TWO);
      constant = in.value(Opcode.OpConstantComposite, type, constant, constant);
    }
    for (int i = 0; i < 1000; i++) {
      in.function().value(COPY_OBJECT, type, constant);
      in.end();
    }
    return in;
  }

  private static Binary specializationChain() {
    Binary in = start();
    int constant = in.value(Opcode.OpSpecConstant, INT, 1);
    for (int i = 0; i < MANY / 4; i++) {
      int not = 200;
      constant = in.value(Opcode.OpSpecConstantOp, INT, not, constant);
    }
    return in;
  }

  private static Binary collidingNames() {
    Binary in = Binary.library();
    int count = MANY / 2;
    int first = in.ids(count);
    for (int i = 0; i < count; i++) {
      in.op(Opcode.OpName, new int[] {first + i}, Binary.string(Extremes.collidingName(i)));
    }
    in.basics().function();
    for (int i = 0; i < count; i++) {
      in.op(COPY_OBJECT, INT, first + i, ONE);
    }
    return in.end();
  }

  private static Binary callsOfLongName() {
    Binary in = Binary.library();
    int callee = in.id();
    in.op(Opcode.OpName, new int[] {callee}, Binary.string("n".repeat(250_000))).basics();
    in.op(Opcode.OpFunction, VOID, callee, 0, ACTION).label(in.id()).end().function();
    for (int i = 0; i < MANY; i++) {
      in.value(Opcode.OpFunctionCall, VOID, callee);
    }
    return in.end();
  }

  private static Binary group(int targets) {
    Binary in = Binary.library();
    int group = in.id();
    for (int i = 0; i < MANY; i++) {
      in.op(
          Opcode.OpDecorate,
          new int[] {group, Decoration.UserSemantic.value()},
          Binary.string("s" + i));
    }
    in.op(Opcode.OpDecorationGroup, group);
    for (int i = 0; i < MANY; i++) {
      in.op(Opcode.OpGroupDecorate, new int[] {group}, words(targets, j -> ONE));
    }
    return in.basics();
  }
}
