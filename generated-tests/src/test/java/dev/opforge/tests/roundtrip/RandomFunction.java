package dev.opforge.tests.roundtrip;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The assembly of a function with random control flow: structured at first, then with dead blocks,
 * stray edges and its blocks in any order. Values respect dominance, but the flow may be invalid.
 */
final class RandomFunction {
  private static final int RETURN = -1;
  private static final int OPEN = -2;

  private static final class Node {
    String merge = "";
    String terminator = "OpReturn";
    final List<Integer> targets = new ArrayList<>();
  }

  private final Random random;
  private final List<Node> nodes = new ArrayList<>();

  /** For each reachable block, those that dominate it. */
  private final Map<Integer, List<Integer>> dominators = new HashMap<>();

  private final List<Integer> order = new ArrayList<>(List.of(0));

  private RandomFunction(Random random) {
    this.random = random;
  }

  /** Returns a module. A kernel's control flow need not be structured. */
  static String assembly(Random random, boolean kernel) {
    RandomFunction function = new RandomFunction(random);
    function.sequence(function.add(), 1 + random.nextInt(3), List.of(), RETURN);
    function.disturb();
    function.arrange();
    String model =
        kernel
            ? "OpCapability Kernel\nOpCapability Addresses\nOpMemoryModel Physical32 OpenCL"
            : "OpCapability Shader\nOpMemoryModel Logical GLSL450";
    return """
        OpCapability Linkage
        %s
        %%void = OpTypeVoid
        %%int = OpTypeInt 32 0
        %%bool = OpTypeBool
        %%one = OpConstant %%int 1
        %%signature = OpTypeFunction %%void %%bool
        %%f = OpFunction %%void None %%signature
        %%c = OpFunctionParameter %%bool
        %sOpFunctionEnd
        """
        .formatted(
            model, function.order.stream().map(function::textOf).collect(Collectors.joining()));
  }

  private int add() {
    nodes.add(new Node());
    return nodes.size() - 1;
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private int addOr(int existing) {
    return random.nextInt(4) == 0 ? existing : add();
  }

  private void branch(int block, Integer... targets) {
    nodes.get(block).terminator = targets.length == 1 ? "OpBranch" : "OpBranchConditional %c";
    nodes.get(block).targets.addAll(List.of(targets));
  }

  /** Fills a block with constructs that end in a branch to another, and returns the last block. */
  private int sequence(int first, int depth, List<Integer> exits, int next) {
    int block = first;
    while (depth > 0 && nodes.size() < 24 && random.nextInt(10) < 7) {
      block = random.nextInt(3) == 0 ? loop(block, depth - 1) : selection(block, depth - 1, exits);
    }
    int ending = random.nextInt(10);
    if (next >= 0 && ending > 0) {
      int exit = exits.isEmpty() || ending > 3 ? next : pick(exits);
      branch(block, ending == 3 ? new Integer[] {exit, next} : new Integer[] {exit});
    }
    return block;
  }

  private int selection(int header, int depth, List<Integer> exits) {
    int merge = add();
    int first = addOr(merge);
    int second = addOr(merge);
    boolean isSwitch = random.nextInt(3) == 0;
    nodes.get(header).merge = "OpSelectionMerge %b" + merge + " None\n";
    branch(
        header,
        isSwitch ? new Integer[] {addOr(merge), first, second} : new Integer[] {first, second});
    List<Integer> inner = new ArrayList<>(exits);
    if (isSwitch) {
      nodes.get(header).terminator = "OpSwitch %v" + header;
      inner.add(merge);
    }
    for (int arm : nodes.get(header).targets) {
      if (arm != merge) {
        sequence(
            arm, depth, inner, isSwitch && arm == first && random.nextBoolean() ? second : merge);
      }
    }
    return merge;
  }

  private int loop(int before, int depth) {
    int header = before == 0 ? add() : addOr(before);
    if (header != before) {
      branch(before, header);
    }
    int merge = add();
    int continueTarget = addOr(header);
    nodes.get(header).merge = "OpLoopMerge %b" + merge + " %b" + continueTarget + " None\n";
    int latch = header;
    if (continueTarget != header) {
      int body = add();
      branch(header, random.nextBoolean() ? new Integer[] {body, merge} : new Integer[] {body});
      sequence(body, depth, List.of(merge, continueTarget), continueTarget);
      latch = sequence(continueTarget, random.nextInt(3) == 0 ? depth : 0, List.of(), OPEN);
    }
    branch(latch, random.nextBoolean() ? new Integer[] {header, merge} : new Integer[] {header});
    return merge;
  }

  private void disturb() {
    int count = nodes.size();
    if (count > 1 && random.nextBoolean()) {
      branch(add(), 1 + random.nextInt(count - 1));
    }
    List<Integer> targets = pick(nodes).targets;
    if (!targets.isEmpty() && random.nextBoolean()) {
      targets.set(random.nextInt(targets.size()), 1 + random.nextInt(count - 1));
    }
  }

  private Set<Integer> reachedWithout(int omitted) {
    Set<Integer> reached = new HashSet<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(0));
    while (!pending.isEmpty()) {
      int block = pending.pop();
      if (block != omitted && reached.add(block)) {
        pending.addAll(nodes.get(block).targets);
      }
    }
    return reached;
  }

  private void arrange() {
    List<Set<Integer>> reached =
        IntStream.range(0, nodes.size()).mapToObj(this::reachedWithout).toList();
    for (int block : reachedWithout(RETURN)) {
      dominators.put(
          block,
          IntStream.range(0, nodes.size())
              .filter(other -> other != block && !reached.get(other).contains(block))
              .boxed()
              .toList());
    }
    while (order.size() < nodes.size()) {
      int block = random.nextInt(nodes.size());
      if (!order.contains(block) && order.containsAll(dominators.getOrDefault(block, List.of()))) {
        order.add(block);
      }
    }
  }

  /** Returns a value that a block can use. A dead block can use any that stands before it. */
  private String valueFor(int block) {
    List<Integer> earlier = dominators.getOrDefault(block, order.subList(0, order.indexOf(block)));
    return earlier.isEmpty() ? "%one" : "%v" + pick(earlier);
  }

  private String textOf(int block) {
    StringBuilder text = new StringBuilder("%b" + block + " = OpLabel\n");
    boolean hasPhi = block > 0 && random.nextBoolean();
    if (hasPhi) {
      text.append("%p").append(block).append(" = OpPhi %int");
      for (int source = 0; source < nodes.size(); source++) {
        if (nodes.get(source).targets.contains(block)) {
          text.append(' ')
              .append(random.nextBoolean() ? "%v" + source : valueFor(source))
              .append(" %b")
              .append(source);
        }
      }
    }
    String operation = pick(List.of("OpIAdd", "OpISub", "OpIMul", "OpUDiv", "OpBitwiseOr"));
    text.append(
        "\n%%v%d = %s %%int %s %s\n"
            .formatted(block, operation, hasPhi ? "%p" + block : valueFor(block), valueFor(block)));
    Node node = nodes.get(block);
    text.append(node.merge).append(node.terminator);
    for (int i = 0; i < node.targets.size(); i++) {
      text.append(i > 0 && node.terminator.startsWith("OpSwitch") ? " " + i : "")
          .append(" %b")
          .append(node.targets.get(i));
    }
    return text.append('\n').toString();
  }
}
