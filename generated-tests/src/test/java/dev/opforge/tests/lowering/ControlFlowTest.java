package dev.opforge.tests.lowering;

import static dev.opforge.tests.lowering.Buffers.ints;
import static dev.opforge.tests.lowering.Buffers.ofInts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.lowering.KernelCompiler;
import dev.opforge.lowering.LoweringDialect;
import dev.opforge.lowering.scf.op.IfOp;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.op.SelectionOp;
import dev.opforge.tests.support.Gpu;
import dev.opforge.tests.support.Run;
import dev.opforge.text.Text;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the loops, branches and queries that random programs do not reach. */
class ControlFlowTest {
  @ParameterizedTest
  @CsvSource({
    "'', i32, 2147483640, 2147483647, 5, 2",
    "'', i32, -2147483648, 2147483647, 2147483647, 3",
    "'', i32, 5, -5, 1, 0",
    "unsigned, i32, 5, -5, 1073741824, 4",
    "unsigned, i32, -5, 5, 1, 0",
    "'', i8, -128, 127, 100, 3",
    "unsigned, i8, 100, 255, 60, 3"
  })
  void loopsStopAtBoundsNearTheEndOfTheirType(
      String sign, String type, int lower, int upper, int step, int trips) {
    String body =
        """
        %zero = arith.constant 0 : i32
        %one = arith.constant 1 : i32
        %n = scf.for SIGN %k = %lower to %upper step %step iter_args(%count = %zero) -> (i32) : TYPE {
          %next = arith.addi %count, %one : i32
          scf.yield %next : i32
        }
        memref.store %n, %out[] : memref<i32>
        """;
    String kernel =
        Device.kernel("%lower: TYPE, %upper: TYPE, %step: TYPE, %out: memref<i32>", 1, body)
            .replace("TYPE", type)
            .replace("SIGN", sign);
    ByteBuffer out = ofInts(-1);
    Device.PLAIN.run(kernel, 1, ofInts(lower), ofInts(upper), ofInts(step), out);
    assertThat(ints(out)).containsExactly(trips);
  }

  @Test
  void aSearchKeepsTheValueThatEndedIt() {
    String body =
        """
        %c1 = arith.constant 1 : index
        %zero = arith.constant 0 : i32
        %at, %found = scf.while (%k = %i) : (index) -> (index, i32) {
          %x = memref.load %in[%k] : memref<8xi32>
          %empty = arith.cmpi eq, %x, %zero : i32
          scf.condition(%empty) %k, %x : index, i32
        } do {
        ^bb0(%k: index, %x: i32):
          %next = arith.addi %k, %c1 : index
          scf.yield %next : index
        }
        memref.store %found, %out[%i] : memref<8xi32>
        """;
    ByteBuffer out = ofInts(new int[8]);
    Device.PLAIN.run(
        Device.kernel("%in: memref<8xi32>, %out: memref<8xi32>", 8, body),
        1,
        ofInts(0, 0, 0, 7, 8, 0, 0, 9),
        out);
    assertThat(ints(out)).containsExactly(7, 7, 7, 7, 8, 9, 9, 9);
  }

  /** Each invocation counts up to its own id, and then reads what its mirror image found. */
  @Test
  void invocationsMeetAtABarrierAfterUnstructuredBranches() {
    String body =
        """
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %last = arith.constant 31 : index
        %tile = memref.alloc() : memref<32xi32, 3>
        cf.br ^head(%c0 : index)
        ^head(%k: index):
          %x = memref.load %data[%k] : memref<32xi32>
          %done = arith.cmpi eq, %k, %i : index
          cf.cond_br %done, ^exit, ^step
        ^exit:
          memref.store %x, %tile[%i] : memref<32xi32, 3>
          gpu.barrier
          %mirror = arith.subi %last, %i : index
          %y = memref.load %tile[%mirror] : memref<32xi32, 3>
          %first = arith.cmpi eq, %i, %c0 : index
          cf.cond_br %first, ^early, ^write
        ^step:
          %next = arith.addi %k, %c1 : index
          cf.br ^head(%next : index)
        ^never:
          cf.br ^never
        ^early:
          gpu.return
        ^write:
          memref.store %y, %data[%i] : memref<32xi32>
        """;
    ByteBuffer data = ofInts(IntStream.range(100, 132).toArray());
    Device.PLAIN.run(Device.kernel("%data: memref<32xi32>", 32, body), 1, data);
    assertThat(ints(data))
        .isEqualTo(IntStream.range(0, 32).map(k -> k == 0 ? 100 : 131 - k).toArray());
  }

  @Test
  void barriersHoldInsideTheLoopsOfAHelper() {
    String helper =
        """
        func.func @scan(%tile: memref<32xi32, 3>, %i: index) {
          %c1 = arith.constant 1 : index
          %size = gpu.block_dim x
          cf.br ^test(%c1 : index)
        ^test(%distance: index):
          %more = arith.cmpi ult, %distance, %size : index
          cf.cond_br %more, ^read, ^done
        ^read:
          gpu.barrier
          %own = memref.load %tile[%i] : memref<32xi32, 3>
          %adds = arith.cmpi uge, %i, %distance : index
          cf.cond_br %adds, ^add, ^write(%own : i32)
        ^add:
          %j = arith.subi %i, %distance : index
          %other = memref.load %tile[%j] : memref<32xi32, 3>
          %sum = arith.addi %own, %other : i32
          cf.br ^write(%sum : i32)
        ^write(%x: i32):
          gpu.barrier
          memref.store %x, %tile[%i] : memref<32xi32, 3>
          %twice = arith.addi %distance, %distance : index
          cf.br ^test(%twice : index)
        ^done:
          return
        }
        """;
    String body =
        """
        %tile = memref.alloc() : memref<32xi32, 3>
        %x = memref.load %data[%i] : memref<32xi32>
        memref.store %x, %tile[%i] : memref<32xi32, 3>
        func.call @scan(%tile, %i) : (memref<32xi32, 3>, index) -> ()
        %y = memref.load %tile[%i] : memref<32xi32, 3>
        memref.store %y, %data[%i] : memref<32xi32>
        """;
    ByteBuffer data = ofInts(IntStream.range(0, 32).toArray());
    Device.PLAIN.run(helper + Device.kernel("%data: memref<32xi32>", 32, body), 1, data);
    assertThat(ints(data)).isEqualTo(IntStream.range(0, 32).map(k -> k * (k + 1) / 2).toArray());
  }

  @Test
  void helpersGiveSeveralResultsAndSeeTheirOwnKernelsSize() {
    String functions =
        """
        func.func @size() -> index {
          %n = gpu.block_dim x
          return %n : index
        }
        func.func @digits(%n: index) -> (i32, i1) {
          %r = arith.index_cast %n : index to i32
          %true = arith.constant true
          return %r, %true : i32, i1
        }
        """;
    String body =
        """
        %n = func.call @size() : () -> index
        %r, %valid = func.call @digits(%n) : (index) -> (i32, i1)
        scf.if %valid {
          memref.store %r, %out[%i] : memref<3xi32>
        }
        """;
    byte[] binary =
        Device.PLAIN.compile(
            functions
                + Device.kernel("%out: memref<3xi32>", 2, body).replace("@main", "@two")
                + Device.kernel("%out: memref<3xi32>", 3, body));
    ByteBuffer out = ofInts(0, 0, 0);
    Gpu.run(binary, "main", new int[] {1, 1, 1}, List.of(new Gpu.Buffer(out, false)));
    Gpu.run(binary, "two", new int[] {1, 1, 1}, List.of(new Gpu.Buffer(out, false)));
    assertThat(ints(out)).containsExactly(2, 2, 3);
  }

  @Test
  void queriesDescribeTheGrid() {
    List<String> queries =
        List.of(
            "thread_id x",
            "block_id x",
            "block_dim x",
            "grid_dim x",
            "grid_dim y",
            "block_dim z",
            "global_id y",
            "subgroup_id : index",
            "subgroup_size : index",
            "lane_id",
            "num_subgroups : index");
    StringBuilder body = new StringBuilder();
    for (int k = 0; k < queries.size(); k++) {
      body.append(
          "%qK = gpu.QUERY\n%cK = arith.constant K : index\nmemref.store %qK, %out[%i, %cK] : memref<?x11xindex>\n"
              .replace("QUERY", queries.get(k))
              .replace("K", "" + k));
    }
    String kernel = Device.kernel("%out: memref<?x11xindex>", 32, body.toString());
    ByteBuffer out = ofInts(new int[96 * 11]);
    Device.FULL.run(kernel, 3, out);
    for (int id = 0; id < 96; id++) {
      int[] row = Arrays.copyOfRange(ints(out), id * 11, id * 11 + 11);
      assertThat(row).startsWith(id % 32, id / 32, 32, 3, 1, 1, 0);
      assertThat(row[7] * row[8] + row[9]).isEqualTo(id % 32);
      assertThat(row[10] * row[8]).isEqualTo(32);
    }
    Device.OPENCL.compile(kernel);
  }

  @Test
  void controlsReachTheBinary() {
    String body =
        """
        scf.for %k = %i to %n step %n {
          scf.if %c {
          } {spirv.selection_control = #spirv.selection_control<DontFlatten>}
        } {spirv.loop_control = #spirv.loop_control<Unroll>}
        scf.while : () -> () {
          scf.condition(%c)
        } do {
          scf.yield
        } attributes {spirv.loop_control = #spirv.loop_control<DontUnroll>}
        """;
    String text =
        Run.peer(
                Device.PLAIN.compile(Device.kernel("%n: index, %c: i1", 1, body)), "spirv-dis", "-")
            .succeeded()
            .out();
    assertThat(text)
        .containsPattern(
            "(?s)OpLoopMerge %\\w+ %\\w+ Unroll.*OpSelectionMerge %\\w+ DontFlatten.*OpLoopMerge %\\w+ %\\w+ DontUnroll");
  }

  @Test
  void aFunctionOfManyBlocksNeedsNoDeepStack() {
    StringBuilder body = new StringBuilder("%c = arith.cmpi eq, %i, %n : index\ncf.br ^b0\n");
    int count = 20_000;
    for (int k = 0; k < count; k++) {
      body.append(
          "^b" + k + ":\ncf.cond_br %c, ^b" + (k + 1) + ", ^b" + Math.min(k + 2, count) + "\n");
    }
    byte[] binary =
        KernelCompiler.compile(
            Device.PLAIN.module(Device.kernel("%n: index", 1, body + "^b" + count + ":")));
    assertThat(Spirv.read(binary).collect(SelectionOp.class)).hasSize(count - 1);
  }

  @Test
  void nestingPastTheLimitOfSpirvIsRefused() {
    Operation module =
        Text.parse(
            new Context(new LoweringDialect()),
            Device.PLAIN.module(Device.kernel("%c: i1", 1, "scf.if %c {}")));
    IfOp innermost = module.collect(IfOp.class).get(0);
    Operation empty = innermost.copy();
    for (int depth = 1; depth < 1024; depth++) {
      innermost = (IfOp) Builder.before(innermost.thenRegion().entry().last()).insert(empty.copy());
    }
    empty.erase();
    assertThatThrownBy(() -> KernelCompiler.compile(module))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageEndingWith(":5:1: error: SPIR-V allows at most 1023 levels of control flow");
  }
}
