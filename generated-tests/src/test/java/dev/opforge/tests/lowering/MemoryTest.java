package dev.opforge.tests.lowering;

import static dev.opforge.tests.lowering.Buffers.floats;
import static dev.opforge.tests.lowering.Buffers.ints;
import static dev.opforge.tests.lowering.Buffers.ofFloats;
import static dev.opforge.tests.lowering.Buffers.ofInts;
import static dev.opforge.tests.lowering.Buffers.ofLongs;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.lowering.KernelCompiler;
import dev.opforge.tests.support.Gpu;
import dev.opforge.tests.support.Outside;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs kernels that depend on how values lie in memory. */
class MemoryTest {
  private static final String NARROW =
      Device.kernel(
          "%bytes: memref<8xi8>, %halves: memref<2x4xi16>, %flags: memref<8xi1>, %out: memref<8xi32>",
          7,
          """
          %c4 = arith.constant 4 : index
          %row = arith.divui %i, %c4 : index
          %column = arith.remui %i, %c4 : index
          %b = memref.load %bytes[%i] : memref<8xi8>
          %h = memref.load %halves[%row, %column] : memref<2x4xi16>
          %f = memref.load %flags[%i] : memref<8xi1>
          %wide = arith.extsi %b : i8 to i16
          %sum = arith.addi %wide, %h : i16
          %chosen = arith.select %f, %sum, %h : i16
          %r = arith.extsi %chosen : i16 to i32
          %twice = arith.addi %b, %b : i8
          %zero = arith.constant 0 : i8
          %negative = arith.cmpi slt, %twice, %zero : i8
          memref.store %r, %out[%i] : memref<8xi32>
          memref.store %twice, %bytes[%i] : memref<8xi8>
          memref.store %sum, %halves[%row, %column] : memref<2x4xi16>
          memref.store %negative, %flags[%i] : memref<8xi1>
          """);

  @ParameterizedTest
  @EnumSource(names = {"PLAIN", "STORING", "FULL"})
  void narrowElementsTakeTheirOwnBytesOnly(Device device) {
    ByteBuffer bytes = bytes(1, -1, 127, -128, 64, 0, -3, 99);
    ByteBuffer halves = Buffers.ofSize(16);
    halves.asShortBuffer().put(new short[] {10, -10, 32767, -32768, 5, 6, 7, 99});
    ByteBuffer flags = bytes(1, 1, 1, 1, 0, 0, 1, 1);
    ByteBuffer out = ofInts(new int[8]);

    device.run(NARROW, 1, bytes, halves, flags, out);

    assertThat(ints(out)).containsExactly(11, -11, -32642, 32640, 5, 6, 4, 0);
    assertThat(contents(bytes)).containsExactly(2, -2, -2, 0, -128, 0, -6, 99);
    assertThat(IntStream.range(0, 8).map(k -> halves.getShort(2 * k)))
        .containsExactly(11, -11, -32642, 32640, 69, 6, 4, 99);
    assertThat(contents(flags)).containsExactly(0, 1, 1, 0, 1, 0, 1, 1);
  }

  @Test
  void narrowElementsAreValidForOpenCl() {
    Device.OPENCL.compile(NARROW);
  }

  @ParameterizedTest
  @EnumSource(names = {"PLAIN", "FULL"})
  void scalarsArriveInBuffersOfTheirOwn(Device device) {
    String kernel =
        Device.kernel(
            "%n: index, %scale: f32, %byte: i8, %flag: i1, %out: memref<3xf32>",
            3,
            """
            %inside = arith.cmpi ult, %i, %n : index
            %both = arith.andi %inside, %flag : i1
            scf.if %both {
              %x = arith.sitofp %byte : i8 to f32
              %y = arith.mulf %x, %scale : f32
              memref.store %y, %out[%i] : memref<3xf32>
            }
            """);
    ByteBuffer out = ofFloats(9, 9, 9);
    device.run(kernel, 1, ofInts(2), ofFloats(0.5f), bytes(-5, 7, 7, 7), bytes(1, 0, 0, 0), out);
    assertThat(floats(out)).containsExactly(-2.5f, -2.5f, 9);
  }

  @Test
  void statedBindingsReplaceTheOrderOfArguments() {
    String arguments =
        "%out: memref<i32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>},"
            + " %in: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}";
    ByteBuffer out = ofInts(0);
    Device.PLAIN.run(
        Device.kernel(arguments, 1, "memref.store %in, %out[] : memref<i32>"), 1, ofInts(42), out);
    assertThat(ints(out)).containsExactly(42);
  }

  @Test
  void aDynamicDimensionFollowsFromTheBuffer() {
    String helper =
        """
        func.func @size(%m: memref<?x3x2xf32>, %d: index) -> i32 {
          %n = memref.dim %m, %d : memref<?x3x2xf32>
          %r = arith.index_cast %n : index to i32
          return %r : i32
        }
        """;
    String body =
        "%r = func.call @size(%m, %i) : (memref<?x3x2xf32>, index) -> i32\nmemref.store %r, %out[%i] : memref<?xi32>";
    ByteBuffer out = ofInts(0, 0, 0);
    Device.PLAIN.run(
        helper + Device.kernel("%m: memref<?x3x2xf32>, %out: memref<?xi32>", 3, body),
        1,
        ofFloats(new float[30]),
        out);
    assertThat(ints(out)).containsExactly(5, 3, 2);
  }

  @Test
  void theManualsKernelScalesItsBuffer() throws IOException {
    String kernel =
        Files.readString(Outside.PROJECT.resolve("docs/lowering.md")).split("```(mlir)?", 3)[1];
    ByteBuffer data = ofFloats(1, 2, 3);
    List<Gpu.Buffer> buffers =
        List.of(new Gpu.Buffer(data, false), new Gpu.Buffer(ofFloats(1.5f), false));
    Gpu.run(
        Device.PLAIN.validated(KernelCompiler.compile(kernel)),
        "scale",
        new int[] {1, 1, 1},
        buffers);
    assertThat(floats(data)).containsExactly(1.5f, 3, 4.5f);
  }

  @Test
  void vectorsOfThreeTakeTheRoomOfFour() {
    String body =
        """
        %v = memref.load %m[%i] : memref<2xvector<3xf32>>
        %k = arith.constant dense<[1.0, 2.0, 3.0]> : vector<3xf32>
        %c0 = arith.constant 0 : index
        %first = arith.cmpi eq, %i, %c0 : index
        %p = arith.mulf %v, %k : vector<3xf32>
        %r = arith.select %first, %k, %p : vector<3xf32>
        memref.store %r, %m[%i] : memref<2xvector<3xf32>>
        """;
    ByteBuffer data = ofFloats(7, 7, 7, 9, 5, 5, 5, 9);
    Device.PLAIN.run(Device.kernel("%m: memref<2xvector<3xf32>>", 2, body), 1, data);
    assertThat(floats(data)).containsExactly(1, 2, 3, 9, 5, 10, 15, 9);
  }

  @Test
  void eachInvocationHasItsOwnPrivateArrays() {
    String kernel =
        """
        gpu.func @main(%out: memref<4xi32>) private(%own: memref<2xindex>) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
          %i = gpu.thread_id x
          %c1 = arith.constant 1 : index
          %slot = arith.andi %i, %c1 : index
          %stack = memref.alloca() : memref<2xindex>
          %heap = memref.alloc() : memref<index>
          memref.store %i, %own[%slot] : memref<2xindex>
          memref.store %i, %stack[%slot] : memref<2xindex>
          memref.store %i, %heap[] : memref<index>
          gpu.barrier
          %a = memref.load %own[%slot] : memref<2xindex>
          %b = memref.load %stack[%slot] : memref<2xindex>
          %c = memref.load %heap[] : memref<index>
          memref.dealloc %heap : memref<index>
          %p = arith.muli %a, %b : index
          %s = arith.addi %p, %c : index
          %r = arith.index_cast %s : index to i32
          memref.store %r, %out[%i] : memref<4xi32>
          gpu.return
        }
        """;
    ByteBuffer out = ofInts(9, 9, 9, 9);
    Device.PLAIN.run(kernel, 1, out);
    assertThat(ints(out)).containsExactly(0, 2, 6, 12);
    Device.OPENCL.compile(kernel);
  }

  /** Sixteen invocations apply the numbers from -5 to 10 to a cell that starts as 3. */
  @ParameterizedTest
  @CsvSource({
    "addi, i32, 43",
    "andi, i32, 0",
    "ori, i32, -1",
    "xori, i32, -13",
    "maxs, i32, 10",
    "mins, i32, -5",
    "maxu, i32, -1",
    "minu, i32, 0",
    "muli, i32, 0",
    "addi, i8, 43",
    "mins, i8, -5",
    "maxu, i16, -1",
    "addi, i64, 43",
    "addf, f32, 43",
    "mulf, f32, 0",
    "maximumf, f32, 10",
    "minimumf, f32, -5",
    "maxnumf, f32, 10",
    "minnumf, f32, -5",
    "addf, f64, 43"
  })
  void atomicUpdatesAllCount(String kind, String type, int expected) {
    String toType =
        type.startsWith("f")
            ? "arith.sitofp"
            : type.equals("i64") ? "arith.bitcast" : "arith.trunci";
    String fromType =
        type.startsWith("f")
            ? "arith.fptosi"
            : type.equals("i64") ? "arith.bitcast" : "arith.extsi";
    String body =
        """
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %five = arith.constant 5 : i64
        %three = arith.constant 3 : i64
        %wide = arith.index_cast %i : index to i64
        %number = arith.subi %wide, %five : i64
        %start = TO %three : i64 to TYPE
        %operand = TO %number : i64 to TYPE
        %shared = memref.alloc() : memref<4xTYPE, 3>
        memref.store %start, %cells[%c1] : memref<4xTYPE>
        memref.store %start, %shared[%c1] : memref<4xTYPE, 3>
        gpu.barrier
        %old = memref.atomic_rmw KIND %operand, %cells[%c1] : (TYPE, memref<4xTYPE>) -> TYPE
        %other = memref.atomic_rmw KIND %operand, %shared[%c1] : (TYPE, memref<4xTYPE, 3>) -> TYPE
        gpu.barrier
        %a = memref.load %cells[%c1] : memref<4xTYPE>
        %b = memref.load %shared[%c1] : memref<4xTYPE, 3>
        %ra = FROM %a : TYPE to i64
        %rb = FROM %b : TYPE to i64
        memref.store %ra, %out[%c0] : memref<2xi64>
        memref.store %rb, %out[%c1] : memref<2xi64>
        """;
    String kernel =
        Device.kernel("%cells: memref<4xTYPE>, %out: memref<2xi64>", 16, body)
            .replace("TYPE", type)
            .replace("KIND", kind)
            .replace("FROM", fromType)
            .replace("TO", toType);
    ByteBuffer out = ofLongs(99, 99);
    Device.WIDE.run(kernel, 1, ofLongs(0, 0, 0, 0), out);
    assertThat(List.of(out.getLong(0), out.getLong(Long.BYTES))).containsOnly((long) expected);
    if (type.endsWith("32")) {
      Device.OPENCL.compile(kernel);
    }
  }

  @ParameterizedTest
  @CsvSource({"addi, i32, 1", "addf, f32, 1.0"})
  void atomicUpdatesGiveEachOldValueOnce(String kind, String type, String one) {
    String body =
        "%one = arith.constant "
            + one
            + " : T\n%old = memref.atomic_rmw "
            + kind
            + " %one, %cell[] : (T, memref<T>) -> T\nmemref.store %old, %out[%i] : memref<?xT>";
    ByteBuffer out = ofInts(new int[64]);
    Device.PLAIN.run(
        Device.kernel("%cell: memref<T>, %out: memref<?xT>", 16, body).replace("T", type),
        4,
        ofInts(0),
        out);
    IntStream olds =
        IntStream.of(ints(out))
            .map(bits -> type.equals("f32") ? (int) Float.intBitsToFloat(bits) : bits);
    assertThat(olds.sorted().toArray()).isEqualTo(IntStream.range(0, 64).toArray());
  }

  @Test
  void anExchangeGivesTheOldValue() {
    String body =
        """
        %x = memref.load %new[%i] : memref<2xf32>
        %old = memref.atomic_rmw assign %x, %cells[%i] : (f32, memref<2xf32>) -> f32
        %y = arith.fptosi %old : f32 to i32
        %count = memref.atomic_rmw assign %y, %out[%i] : (i32, memref<2xi32>) -> i32
        """;
    ByteBuffer cells = ofFloats(1, 2);
    ByteBuffer out = ofInts(0, 0);
    Device.PLAIN.run(
        Device.kernel("%cells: memref<2xf32>, %new: memref<2xf32>, %out: memref<2xi32>", 2, body),
        1,
        cells,
        ofFloats(-3, -4),
        out);
    assertThat(floats(cells)).containsExactly(-3, -4);
    assertThat(ints(out)).containsExactly(1, 2);
  }

  @ParameterizedTest
  @EnumSource(names = {"WIDE", "STORING", "FULL"})
  void pointersReachSingleBytesAtSignedOffsets(Device device) {
    String helper =
        """
        func.func @at(%p: !ptr, %offset: i8) -> !ptr {
          %q = ptr.ptr_add %p, %offset : !ptr, i8
          return %q : !ptr
        }
        """;
    String body =
        """
        %far = arith.constant 200 : i8
        %end = ptr.ptr_add nuw %from, %far : !ptr, i8
        %n = arith.index_cast %i : index to i8
        %minus = arith.constant -1 : i8
        %back = arith.muli %n, %minus : i8
        %source = func.call @at(%end, %back) : (!ptr, i8) -> !ptr
        %target = ptr.ptr_add %to, %i : !ptr, index
        %byte = ptr.load %source : !ptr -> i8
        ptr.store %byte, %target : i8, !ptr
        """;
    ByteBuffer from = bytes(IntStream.range(0, 204).toArray());
    ByteBuffer to = bytes(9, 9, 9, 9, 9, 9, 9, 9);
    byte[] binary = device.compile(helper + Device.kernel("%from: !ptr, %to: !ptr", 6, body));
    Gpu.run(
        binary,
        "main",
        new int[] {1, 1, 1},
        List.of(new Gpu.Buffer(from, true), new Gpu.Buffer(to, true)));
    assertThat(contents(to)).containsExactly(200, 199, 198, 197, 196, 195, 9, 9);
  }

  private static ByteBuffer bytes(int... values) {
    ByteBuffer buffer = Buffers.ofSize(values.length);
    IntStream.range(0, values.length).forEach(k -> buffer.put(k, (byte) values[k]));
    return buffer;
  }

  private static byte[] contents(ByteBuffer buffer) {
    byte[] contents = new byte[buffer.capacity()];
    buffer.get(0, contents);
    return contents;
  }
}
