package dev.opforge.support;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.DenseArrayAttr;
import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.ElementsAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.builtin.attr.SymbolRefAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.enums.Signedness;
import dev.opforge.builtin.op.ModuleOp;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IndexType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.builtin.type.TensorType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Location;
import dev.opforge.ir.Operation;
import dev.opforge.ir.OperationState;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.text.Utf8;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Valid IR with every builtin type, attribute and location, which a seed determines. */
public final class RandomIr {
  private static final List<Type> FLOATS =
      List.of(
          FloatType.F16,
          FloatType.BF16,
          FloatType.F32,
          FloatType.F64,
          FloatType.F8E4M3FN,
          FloatType.F8E5M2,
          FloatType.F4E2M1FN);

  private final Context context;
  private final SplittableRandom random;

  public RandomIr(Context context, long seed) {
    this.context = context;
    random = new SplittableRandom(seed);
  }

  public Operation module() {
    ModuleOp module = ModuleOp.create(new Builder(context));
    fill(module.body().addBlock(), new ArrayList<>(), 3);
    return module;
  }

  private void fill(Block block, List<Value> visible, int depth) {
    for (int count = 1 + random.nextInt(4); count > 0; count--) {
      Builder builder = Builder.atEnd(block).setLocation(location(2));
      OperationState state = Ops.start(builder, "op" + random.nextInt(3));
      state.addOperands(visible.isEmpty() ? List.of() : some(3, () -> pick(visible)));
      state.addResultTypes(some(3, () -> type(2))).addAttributes(dictionary(2));
      for (int regions = depth == 0 ? 0 : random.nextInt(5) / 2; regions > 0; regions--) {
        fill(state.addRegion(), visible, depth - 1);
      }
      visible.addAll(builder.create(state).results());
    }
  }

  private void fill(Region region, List<Value> outer, int depth) {
    List<Block> blocks = some(3, region::addBlock);
    List<Value> ofEntry = outer;
    for (Block block : blocks) {
      List<Value> visible = new ArrayList<>(ofEntry);
      visible.addAll(some(2, () -> block.addArgument(type(1), location(1))));
      fill(block, visible, depth);
      Builder builder = Builder.atEnd(block);
      builder.create(
          Ops.start(builder, "exit")
              .addSuccessors(
                  blocks.size() == 1
                      ? List.of()
                      : some(2, () -> pick(blocks.subList(1, blocks.size())))));
      ofEntry = block.isEntry() ? visible : ofEntry;
    }
  }

  public Type type(int depth) {
    return switch (random.nextInt(depth == 0 ? 1 : 6)) {
      case 1 -> VectorType.get(context, 1 + random.nextInt(5), scalar());
      case 2 -> TensorType.get(context, some(3, () -> random.nextLong(-1, 20)), scalar());
      case 3 ->
          MemRefType.get(
              context,
              some(2, () -> random.nextLong(-1, 20)),
              scalar(),
              random.nextBoolean() ? null : number());
      case 4 ->
          FunctionType.get(context, some(2, () -> type(depth - 1)), some(2, () -> type(depth - 1)));
      default -> scalar();
    };
  }

  private Type scalar() {
    return switch (random.nextInt(5)) {
      case 0 -> pick(List.of(IndexType.INDEX, IntegerType.I1, IntegerType.I64));
      case 1, 2 -> pick(FLOATS);
      default -> IntegerType.get(1 + random.nextInt(64), pick(List.of(Signedness.values())));
    };
  }

  public Attribute attribute(int depth) {
    return switch (random.nextInt(depth == 0 ? 8 : 10)) {
      case 0 -> UnitAttr.UNIT;
      case 1 -> StringAttr.get(context, string());
      case 2 ->
          SymbolRefAttr.get(
              context, Stream.generate(this::string).limit(1 + random.nextInt(2)).toList());
      case 3 -> TypeAttr.get(context, type(2));
      case 4 -> DenseArrayAttr.get(context, scalar(), random.longs(random.nextInt(4)).toArray());
      case 5 -> {
        TensorType type = TensorType.get(context, some(3, () -> random.nextLong(8)), scalar());
        yield ElementsAttr.get(
            context, type, random.longs(random.nextBoolean() ? type.elementCount() : 1).toArray());
      }
      case 6 -> location(2);
      case 7 -> number();
      case 8 -> ArrayAttr.get(context, some(3, () -> attribute(depth - 1)));
      default -> dictionary(depth - 1);
    };
  }

  private Attribute number() {
    return ScalarAttr.ofBits(context, scalar(), random.nextLong() >> random.nextInt(64));
  }

  private DictionaryAttr dictionary(int depth) {
    Map<String, Attribute> entries = new HashMap<>();
    for (String name : some(2, this::string)) {
      entries.put("n" + name, attribute(depth));
    }
    return DictionaryAttr.get(context, entries);
  }

  private Location location(int depth) {
    Location.InText place = new Location.InText(string(), random.nextInt(99), random.nextInt(99));
    return switch (random.nextInt(depth == 0 ? 3 : 6)) {
      case 0 -> Location.UNKNOWN;
      case 1 -> place;
      case 2 -> new Location.Range(place, place.line() + random.nextInt(2), random.nextInt(99));
      case 3 -> new Location.Named(string(), location(depth - 1));
      case 4 -> new Location.CallSite(location(depth - 1), location(depth - 1));
      default ->
          new Location.Fused(
              some(3, () -> location(depth - 1)), random.nextBoolean() ? null : number());
    };
  }

  private String string() {
    byte[] bytes = new byte[random.nextInt(5)];
    random.nextBytes(bytes);
    return random.nextBoolean() ? "word" + random.nextInt(9) : Utf8.decode(bytes, 0, bytes.length);
  }

  private <T> List<T> some(int most, Supplier<T> item) {
    return Stream.generate(item).limit(random.nextInt(most + 1)).toList();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
