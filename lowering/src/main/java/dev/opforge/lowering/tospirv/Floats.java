package dev.opforge.lowering.tospirv;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.spirv.op.BitcastOp;
import dev.opforge.spirv.op.CompositeConstructOp;
import dev.opforge.spirv.op.FConvertOp;
import dev.opforge.spirv.op.FNegateOp;
import dev.opforge.spirv.op.FOrdEqualOp;
import dev.opforge.spirv.op.FOrdGreaterThanOp;
import dev.opforge.spirv.op.FOrdLessThanOp;
import dev.opforge.spirv.op.IsNanOp;
import dev.opforge.spirv.op.LogicalAndOp;
import dev.opforge.spirv.op.LogicalOrOp;
import dev.opforge.spirv.op.SLessThanOp;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reaches the bits and signs of floats, also where the target has no integers of their width. */
final class Floats {
  private Floats() {}

  /** Returns a float's bits as an integer type, in whose low half those of an f16 may lie. */
  static Value toBits(SpirvRewriter r, Value value, Type type) {
    if (Numbers.width(type) == Numbers.width(value.type())) {
      return r.make(BitcastOp.KIND, type, value);
    }
    return eachComponent(
        r,
        value,
        type,
        half -> {
          Value pair =
              CompositeConstructOp.create(
                      r, VectorType.get(r.context(), 2, half.type()), List.of(half, half))
                  .result();
          return r.make(BitcastOp.KIND, IntegerType.I32, pair);
        });
  }

  /** Undoes {@link #toBits}. */
  static Value fromBits(SpirvRewriter r, Value bits, Type type) {
    if (Numbers.width(type) == Numbers.width(bits.type())) {
      return r.make(BitcastOp.KIND, type, bits);
    }
    Type pair = VectorType.get(r.context(), 2, FloatType.F16);
    return eachComponent(r, bits, type, word -> r.extract(r.make(BitcastOp.KIND, pair, word), 0));
  }

  private static Value eachComponent(
      SpirvRewriter r, Value value, Type resultType, UnaryOperator<Value> function) {
    if (!(value.type() instanceof VectorType vector)) {
      return function.apply(value);
    }
    List<Value> components = new ArrayList<>();
    for (int i = 0; i < vector.length(); i++) {
      components.add(function.apply(r.extract(value, i)));
    }
    return CompositeConstructOp.create(r, resultType, components).result();
  }

  /** Tells whether a float's sign is minus, that of zero included. */
  static Value isNegative(SpirvRewriter r, Value value) {
    Type single = r.shapedLike(value, FloatType.F32);
    Value narrowed = value.type() == single ? value : r.make(FConvertOp.KIND, single, value);
    return r.test(SLessThanOp.KIND, toBits(r, narrowed, r.shapedLike(value, IntegerType.I32)), 0);
  }

  /** Flips a float's sign where a condition holds. */
  static Value negateIf(SpirvRewriter r, Value condition, Value value) {
    return r.select(condition, r.apply(FNegateOp.KIND, value), value);
  }

  /** Returns the greater or lesser of two floats, where NaN wins and minus zero is below zero. */
  static Value extremum(SpirvRewriter r, Value a, Value b, boolean greatest) {
    Value beats = r.test(greatest ? FOrdGreaterThanOp.KIND : FOrdLessThanOp.KIND, a, b);
    Value winsTie =
        r.apply(LogicalAndOp.KIND, r.test(FOrdEqualOp.KIND, a, b), isNegative(r, greatest ? b : a));
    Value wins =
        r.apply(
            LogicalOrOp.KIND, r.apply(LogicalOrOp.KIND, beats, winsTie), r.test(IsNanOp.KIND, a));
    return r.select(wins, a, b);
  }
}
