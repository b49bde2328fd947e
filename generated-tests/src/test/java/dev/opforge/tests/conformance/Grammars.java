package dev.opforge.tests.conformance;

import dev.opforge.tests.support.Outside;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The instructions of the Khronos grammars. */
final class Grammars {
  private static final Map<String, String> FILES =
      Map.of(
          "core",
          "spirv.core.grammar.json",
          "GLSL.std.450",
          "extinst.glsl.std.450.grammar.json",
          "OpenCL.std",
          "extinst.opencl.std.100.grammar.json");

  private static final Map<String, Map<Integer, List<String>>> LOADED = new ConcurrentHashMap<>();

  private Grammars() {}

  /** Returns the name and aliases of each opcode of a set. */
  static Map<Integer, List<String>> names(String set) {
    return !FILES.containsKey(set) ? Map.of() : LOADED.computeIfAbsent(set, Grammars::load);
  }

  private static Map<Integer, List<String>> load(String set) {
    Map<Integer, List<String>> names = new TreeMap<>();
    for (JsonNode instruction :
        new JsonMapper()
            .readTree(Outside.shared("grammar/" + FILES.get(set)))
            .get("instructions")) {
      List<String> all =
          names.computeIfAbsent(instruction.get("opcode").asInt(), opcode -> new ArrayList<>());
      all.add(instruction.get("opname").asString());
      instruction.path("aliases").forEach(alias -> all.add(alias.asString()));
    }
    return names;
  }
}
