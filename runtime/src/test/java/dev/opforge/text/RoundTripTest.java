package dev.opforge.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.BlockArgument;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Region;
import dev.opforge.ir.Type;
import dev.opforge.support.Ops;
import dev.opforge.support.RandomIr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Printing and then parsing changes nothing. */
final class RoundTripTest {
  @Property(tries = 1000, seed = "1")
  void types(@ForAll long seed) {
    Context context = new Context();
    Type type = new RandomIr(context, seed).type(3);
    assertThat(Text.parseType(context, type.toString())).isSameAs(type);
  }

  @Property(tries = 3000, seed = "1")
  void attributesAndLocations(@ForAll long seed) {
    Context context = new Context();
    Attribute attribute = new RandomIr(context, seed).attribute(2);
    assertThat(Text.parseAttribute(context, TextPrinter.spell(attribute))).isEqualTo(attribute);
  }

  @Property(tries = 200, seed = "1")
  void modules(@ForAll long seed, @ForAll boolean generic) {
    Context context = Ops.newContext();
    Operation module = new RandomIr(context, seed).module();
    Operation again = Text.parse(context, Text.print(module, new PrintOptions(generic, true)));
    assertThat(factsOf(again)).isEqualTo(factsOf(module));
  }

  /** Describes IR without the printer; values and blocks are numbered as they are met. */
  private static List<Object> factsOf(Operation root) {
    List<Object> facts = new ArrayList<>();
    Map<Object, Integer> numbers = new HashMap<>();
    for (Operation op : root.collect(Operation.class)) {
      facts.add(List.of(op.kind(), op.extraAttributes(), op.location(), op.resultTypes()));
      List<List<?>> groups = new ArrayList<>(List.of(op.results(), op.operands(), op.successors()));
      for (Region region : op.regions()) {
        groups.add(region.blocks());
        for (Block block : region) {
          groups.add(block.arguments());
          facts.add(
              List.of(
                  block.argumentTypes(),
                  block.arguments().stream()
                      .map(value -> ((BlockArgument) value).location())
                      .toList()));
          block.forEach(inner -> facts.add(inner.kind()));
        }
      }
      for (List<?> group : groups) {
        facts.add(
            group.stream()
                .map(item -> numbers.computeIfAbsent(item, key -> numbers.size()))
                .toList());
      }
    }
    return facts;
  }
}
