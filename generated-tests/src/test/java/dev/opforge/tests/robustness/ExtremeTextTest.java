package dev.opforge.tests.robustness;

import static dev.opforge.tests.robustness.Contract.Outcome.READ;
import static dev.opforge.tests.robustness.Contract.Outcome.WRITTEN;
import static dev.opforge.tests.robustness.Extremes.DEEPEST_FLOW;
import static dev.opforge.tests.robustness.Extremes.MANY;
import static dev.opforge.tests.robustness.Extremes.collidingName;
import static dev.opforge.tests.robustness.Extremes.each;
import static dev.opforge.tests.robustness.Extremes.exceeds;
import static dev.opforge.tests.robustness.Extremes.fails;
import static dev.opforge.tests.robustness.Extremes.works;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.opforge.ir.Limits;
import dev.opforge.spirv.binary.BinaryFormat;
import dev.opforge.tests.robustness.Contract.Verdict;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Texts that are very deep, very long, or stand for far more than they say. */
@Tag("small-heap")
final class ExtremeTextTest {
  private static final String TOO_LONG = "text that is longer than the limit";

  @TestFactory
  List<DynamicTest> nesting() {
    return List.of(
        exceeds("modules", Limits.REGION_DEPTH, () -> text(nested("module {\n", "", "}\n", MANY))),
        exceeds(
            "generic regions",
            Limits.REGION_DEPTH,
            () -> text(nested("\"x.op\"() ({\n", "", "}) : () -> ()\n", MANY))),
        exceeds("selections", Limits.REGION_DEPTH, () -> text(function(selections(MANY, "")))),
        exceeds("array types", Limits.TYPE_DEPTH, () -> text("!t = " + arrays(MANY))),
        exceeds(
            "struct types",
            Limits.TYPE_DEPTH,
            () -> text("!t = " + nested("!spirv.struct<(", "f32", ")>", MANY))),
        exceeds(
            "function types",
            Limits.TYPE_DEPTH,
            () -> text("!t = " + nested("(", "f32", ") -> ()", MANY))),
        exceeds("lists", Limits.TYPE_DEPTH, () -> text("#a = " + nested("[", "", "]", MANY))),
        exceeds(
            "dictionaries",
            Limits.TYPE_DEPTH,
            () -> text("#a = " + nested("{a = ", "1", "}", MANY))),
        exceeds(
            "dense lists",
            Limits.TYPE_DEPTH,
            () -> text("#a = dense<" + nested("[", "1", "]", MANY) + "> : tensor<1xi32>")),
        exceeds(
            "dimensions",
            Limits.TYPE_DEPTH,
            () -> text("!t = tensor<" + "1x".repeat(MANY) + "f32>")),
        exceeds(
            "locations",
            Limits.TYPE_DEPTH,
            () -> text("#a = loc(" + nested("\"n\"(", "unknown", ")", MANY) + ")")),
        works(
            "brackets of an unknown type",
            READ,
            () -> text(holding("!x.t" + nested("<", "", ">", MANY)))),
        works(
            "selections as deep as SPIR-V allows",
            WRITTEN,
            () -> text(function(selections(DEEPEST_FLOW, "")))),
        works("loops as deep as SPIR-V allows", WRITTEN, () -> text(function(loops(DEEPEST_FLOW)))),
        works(
            "modules that are wide and deep",
            READ,
            () -> text(nested("module {}\n".repeat(64) + "module {\n", "", "}\n", 500))),
        works(
            "the deepest struct",
            WRITTEN,
            () ->
                text(
                    function(
                        selections(
                            60,
                            "%v = spirv.Variable : !spirv.ptr<"
                                + nested("!spirv.struct<(", "f32", ")>", Limits.TYPE_DEPTH - 10)
                                + ", Function>\n")))),
        works(
            "structs as deep as SPIR-V allows",
            WRITTEN,
            () ->
                text(
                    function("%u = spirv.Undef : " + nested("!spirv.struct<(", "f32", ")>", 255)))),
        works(
            "the deepest type in the deepest flow",
            WRITTEN,
            () ->
                text(
                    function(
                        selections(
                            DEEPEST_FLOW,
                            "%v = spirv.Variable : !spirv.ptr<"
                                + arrays(Limits.TYPE_DEPTH - 10)
                                + ", Function>\n")))),
        works(
            "the deepest attribute in the deepest regions",
            READ,
            () ->
                text(
                    nested(
                        "\"x.op\"() ({\n",
                        holding(nested("{a = ", "1", "}", Limits.TYPE_DEPTH - 10)),
                        "}) : () -> ()\n",
                        Limits.REGION_DEPTH - 2))));
  }

  @TestFactory
  List<DynamicTest> chains() {
    return List.of(
        exceeds(
            "type aliases",
            Limits.TYPE_DEPTH,
            () -> text(aliases("!", "f32", "!spirv.ptr<$, Function>", MANY))),
        exceeds("attribute aliases", Limits.TYPE_DEPTH, () -> text(aliases("#", "1", "[$]", MANY))),
        exceeds(
            "location aliases",
            Limits.TYPE_DEPTH,
            () -> text(aliases("#", "loc(unknown)", "loc(\"n\"($))", MANY))),
        exceeds(
            "metadata of locations",
            Limits.TYPE_DEPTH,
            () -> text(aliases("#", "1", "loc(fused<[$]>[])", MANY))),
        exceeds(
            "decorations of structs",
            Limits.TYPE_DEPTH,
            () -> text(aliases("!", "f32", "!spirv.struct<(f32), SpecId=$>", MANY))),
        exceeds(
            "identified structs",
            Limits.TYPE_DEPTH,
            () -> text(aliases("!", "f32", "!spirv.struct<s%, ($)>", MANY))),
        exceeds(
            "identified structs, outermost first",
            Limits.TYPE_DEPTH,
            () ->
                text(
                    each(
                        MANY,
                        i ->
                            "!a"
                                + i
                                + " = !spirv.struct<s"
                                + i
                                + ", (!spirv.struct<s"
                                + (i + 1)
                                + ">)>\n"))),
        exceeds(
            "structs through logical pointers",
            Limits.DECLARATION_CHAIN,
            () ->
                text(
                    aliases("!", "f32", "!spirv.struct<s%, (!spirv.ptr<$, Function>)>", 10_000)
                        + function("%u = spirv.Undef : !last\n" + use("%u", "!last")))),
        works(
            "structs through physical pointers",
            WRITTEN,
            () ->
                text(
                    aliases(
                            "!",
                            "f32",
                            "!spirv.struct<s%, (!spirv.ptr<$, PhysicalStorageBuffer>)>",
                            10_000)
                        + function("%u = spirv.Undef : !last\n" + use("%u", "!last")))),
        exceeds(
            "specialization constants",
            Limits.DECLARATION_CHAIN,
            () ->
                text(
                    function(
                        "%v0 = spirv.Constant 1 : i32\n"
                            + each(
                                10_000,
                                i ->
                                    "%v"
                                        + (i + 1)
                                        + " = spirv.SpecConstantOperation wraps \"spirv.Not\"(%v"
                                        + i
                                        + ") : (i32) -> i32\n")
                            + use("%v10000", "i32")))));
  }

  @TestFactory
  List<DynamicTest> expansion() {
    String twice = "!spirv.struct<($, $)>";
    return List.of(
        exceeds(
            "60 types that double",
            Limits.EXPANDED_SIZE,
            () -> text(aliases("!", "f32", twice, 60))),
        works(
            "20 types that double",
            WRITTEN,
            () -> text(aliases("!", "f32", twice, 20) + function(variables(10_000)))),
        works(
            "60 identified structs that double",
            WRITTEN,
            () ->
                text(
                    aliases("!", "f32", "!spirv.struct<s%, ($, $)>", 60)
                        + function(variables(10_000)))),
        works(
            "a wide struct that is used often",
            WRITTEN,
            () ->
                text(
                    "!last = !spirv.struct<(f32"
                        + ", f32".repeat(16_000)
                        + ")>\n"
                        + function(variables(30_000)))),
        exceeds(
            "60 attributes that double",
            Limits.EXPANDED_SIZE,
            () -> text(aliases("#", "1", "[$, $]", 60))),
        exceeds(
            "60 locations that double",
            Limits.LOCATION_SIZE,
            () -> text(aliases("#", "loc(unknown)", "loc(callsite($ at $))", 60))),
        exceeds(
            "a large attribute that is used often",
            Limits.EXPANDED_SIZE,
            () -> text(aliases("#", "1", "[$, $]", 18) + holding("#last").repeat(MANY))),
        exceeds(
            "many results that are made often",
            Limits.EXPANDED_SIZE,
            () ->
                text(
                    "!f = () -> (i1"
                        + ", i1".repeat(MANY)
                        + ")\n"
                        + "\"x.op\"() : !f\n".repeat(MANY))),
        fails(
            "a long string that is used often",
            TOO_LONG,
            () -> text("#s = \"" + "s".repeat(MANY) + "\"\n" + holding("#s").repeat(MANY))),
        fails(
            "a long string that doubles",
            TOO_LONG,
            () ->
                text(
                    aliases("#", "\"" + "s".repeat(MANY) + "\"", "[$, $]", 18) + holding("#last"))),
        fails(
            "a message about a long string that doubles",
            "needs a value",
            () ->
                text(
                    aliases("#", "\"" + "s".repeat(MANY) + "\"", "{a = $, b = $}", 18)
                        + function("%c = \"spirv.Constant\"() <{value = #last}> : () -> f32\n"))),
        fails(
            "a message about many long types",
            "more",
            () ->
                text(
                    aliases("!", "f32", twice, 9)
                        + "func.func private @f() -> (!last"
                        + ", !last".repeat(3000)
                        + ")\n"
                        + "func.func @g() {\n%r = func.call @f() : () -> i1\nreturn\n}")),
        fails(
            "many ops that are deeply indented",
            TOO_LONG,
            () -> text(nested("module {\n", holding("1").repeat(MANY), "}\n", 1000))));
  }

  @TestFactory
  List<DynamicTest> literals() {
    return List.of(
        exceeds(
            "an integer of two million digits",
            Limits.NUMBER_LENGTH,
            () -> text(holding("9".repeat(2_000_000) + " : i64"))),
        exceeds(
            "a float of two million digits",
            Limits.NUMBER_LENGTH,
            () -> text(holding("0." + "9".repeat(2_000_000) + " : f64"))),
        fails(
            "a width of two million digits",
            "1 to " + Limits.INTEGER_WIDTH + " bits",
            () -> text(holding("i" + "9".repeat(2_000_000)))),
        works(
            "a string of two million characters",
            READ,
            () -> text(holding("\"" + "s".repeat(2_000_000) + "\""))),
        works(
            "a million listed elements",
            READ,
            () ->
                text(
                    holding(
                        "dense<[0" + each(999_999, i -> ", " + i) + "]> : tensor<1000000xi32>"))),
        exceeds(
            "a splat of a million",
            BinaryFormat.LONGEST_INSTRUCTION,
            () -> text(function(splat(0, 1_000_000)))),
        exceeds(
            "a splat of a billion",
            BinaryFormat.LONGEST_INSTRUCTION,
            () -> text(function(splat(0, 1_000_000_000)))),
        works(
            "a continued splat of a million",
            WRITTEN,
            () -> text(continued(function(splat(0, 1_000_000))))),
        exceeds(
            "a continued splat of a billion",
            Limits.EXPANDED_SIZE,
            () -> text(continued(function(splat(0, 1_000_000_000))))),
        works(
            "a splat of a billion in three dimensions",
            WRITTEN,
            () -> {
              String cube = nested("!spirv.array<1000 x ", "i32", ">", 3);
              return text(
                  function(
                      "%c = spirv.Constant dense<1> : tensor<1000x1000x1000xi32> : "
                          + cube
                          + "\n"
                          + use("%c", cube)));
            }),
        exceeds(
            "many long splats",
            Limits.DATA_WORDS,
            () -> text(function(each(10_000, i -> splat(i, 65_000))))));
  }

  @TestFactory
  List<DynamicTest> collisions() {
    return List.of(
        works(
            "of strings",
            READ,
            () -> text(each(MANY, i -> holding("\"" + collidingName(i) + "\"")))),
        works(
            "of symbols",
            WRITTEN,
            () ->
                text(
                    module(
                        each(
                            MANY / 2,
                            i -> "spirv.SpecConstant @" + collidingName(i) + " = true\n")))),
        works(
            "of integers", READ, () -> text(each(MANY, i -> holding(i * 0x100000001L + " : i64")))),
        works(
            "of floats",
            READ,
            () ->
                text(
                    each(
                        MANY / 2,
                        i ->
                            holding(
                                "0x"
                                    + Long.toHexString((0x3FF00000L + i) * 0x100000001L)
                                    + " : f64")))),
        works(
            "of dense elements",
            READ,
            () -> text(each(MANY / 2, i -> holding("dense<[1.0, " + i + ".0]> : vector<2xf64>")))),
        works(
            "of locations",
            READ,
            () -> text(each(MANY / 2, i -> holding("loc(\"" + collidingName(i) + "\":1:1)")))),
        works(
            "of a constant's words",
            WRITTEN,
            () ->
                text(
                    function(
                        each(
                            MANY / 2,
                            i ->
                                "%c"
                                    + i
                                    + " = spirv.Constant "
                                    + (i + ((-31L * i) << 32))
                                    + " : i64\n"
                                    + use("%c" + i, "i64"))))));
  }

  @TestFactory
  List<DynamicTest> breadth() {
    int count = MANY / 4;
    String wide = "!spirv.struct<%s, (f32" + ", f32".repeat(16_000) + ")>\n";
    return List.of(
        works("a chain of calls", WRITTEN, () -> text(module(calls(count)))),
        works(
            "many attributes on one op",
            READ,
            () -> text("\"x.op\"() {a" + each(MANY, i -> ", a" + i) + "} : () -> ()")),
        works(
            "many results of one op",
            READ,
            () ->
                text("%r:" + (MANY + 1) + " = \"x.op\"() : () -> (i1" + ", i1".repeat(MANY) + ")")),
        works(
            "many blocks in reverse order",
            WRITTEN,
            () ->
                text(
                    function(
                        "spirv.Branch ^b"
                            + count
                            + "\n"
                            + each(count, i -> "^b" + (i + 1) + ":\nspirv.Branch ^b" + i + "\n")
                            + "^b0:"))),
        works(
            "many logical copies of a wide struct",
            WRITTEN,
            () ->
                text(
                    "!a = "
                        + wide.formatted("a")
                        + "!b = "
                        + wide.formatted("b")
                        + function(
                            "%u = spirv.Undef : !a\n"
                                + "\"spirv.CopyLogical\"(%u) : (!a) -> !b\n".repeat(count / 5)))),
        fails(
            "a call with many long types",
            "and 2969 more",
            () ->
                text(
                    aliases("!", "f32", "!spirv.struct<($, $)>", 9)
                        + function(
                            "%u = spirv.Undef : !last\nspirv.FunctionCall @f(%u"
                                + ", %u".repeat(3000)
                                + ") : (!last"
                                + ", !last".repeat(3000)
                                + ") -> ()"))));
  }

  private static String calls(int count) {
    return each(
            count,
            i ->
                "spirv.func @f"
                    + i
                    + "() \"None\" {\nspirv.FunctionCall @f"
                    + (i + 1)
                    + "() : () -> ()\nspirv.Return\n}\n")
        + ("spirv.func @f" + count + "() \"None\" {\nspirv.Return\n}\n");
  }

  private static Verdict text(String text) {
    return Contract.ofText(text.getBytes(UTF_8));
  }

  private static String nested(String opening, String core, String closing, int depth) {
    return opening.repeat(depth) + core + closing.repeat(depth);
  }

  private static String arrays(int depth) {
    return nested("!spirv.array<1 x ", "f32", ">", depth);
  }

  /** Defines aliases up to {@code last}. In a step, $ is the alias before, and % a fresh number. */
  private static String aliases(String sigil, String first, String step, int count) {
    return sigil
        + "a0 = "
        + first
        + "\n"
        + each(
            count,
            i ->
                sigil
                    + "a"
                    + (i + 1)
                    + " = "
                    + step.replace("$", sigil + "a" + i).replace("%", "" + i)
                    + "\n")
        + sigil
        + "last = "
        + sigil
        + "a"
        + count
        + "\n";
  }

  private static String holding(String attribute) {
    return "\"x.op\"() {a = " + attribute + "} : () -> ()\n";
  }

  private static String module(String body) {
    return "spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, Int64, PhysicalStorageBufferAddresses], []> {\n"
        + body
        + "}\n";
  }

  private static String continued(String module) {
    return module.replace("], []>", ", LongConstantCompositeINTEL], [SPV_INTEL_long_composites]>");
  }

  private static String function(String body) {
    return module("spirv.func @f(%flag: i1) \"None\" {\n" + body + "\nspirv.Return\n}\n");
  }

  /** Only what is used gets written. */
  private static String use(String value, String type) {
    return "\"spirv.CopyObject\"(" + value + ") : (" + type + ") -> " + type + "\n";
  }

  private static String variables(int count) {
    return each(count, i -> "%p" + i + " = spirv.Variable : !spirv.ptr<!last, Function>\n")
        + each(
            count,
            i ->
                "%v"
                    + i
                    + " = spirv.Load \"Function\" %p"
                    + i
                    + " : !last\nspirv.Store \"Function\" %p0, %v"
                    + i
                    + " : !last\n");
  }

  private static String splat(int value, int length) {
    String type = "!spirv.array<" + length + " x i32>";
    return "%c"
        + value
        + " = spirv.Constant dense<"
        + value
        + "> : tensor<"
        + length
        + "xi32> : "
        + type
        + "\n"
        + use("%c" + value, type);
  }

  private static String selections(int depth, String core) {
    return nested(
        "spirv.mlir.selection {\nspirv.BranchConditional %flag, ^then, ^merge\n^then:\n",
        core, "spirv.Branch ^merge\n^merge:\nspirv.mlir.merge\n}\n", depth);
  }

  private static String loops(int depth) {
    return nested(
        "spirv.mlir.loop {\nspirv.Branch ^header\n^header:\nspirv.BranchConditional %flag, ^body, ^merge\n^body:\n",
        "",
        "spirv.Branch ^continue\n^continue:\nspirv.Branch ^header\n^merge:\nspirv.mlir.merge\n}\n",
        depth);
  }
}
