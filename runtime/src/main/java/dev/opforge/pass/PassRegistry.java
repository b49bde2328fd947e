package dev.opforge.pass;

import dev.opforge.dialect.Dialect;
import dev.opforge.dialect.OpKind;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Context;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The passes of a context's dialects, by name. The passes and pipelines that it creates hold no
 * state, so they can run in any context that has the same dialects, on several threads at once.
 */
public final class PassRegistry {
  private final Context context;
  private final Map<String, PassKind> kinds = new TreeMap<>();

  /** Collects the passes of the dialects that a context has loaded. */
  public PassRegistry(Context context) {
    this.context = context;
    for (Dialect dialect : context.dialects()) {
      for (PassKind kind : dialect.passes()) {
        kinds.putIfAbsent(kind.name(), kind);
      }
    }
  }

  /** Returns all passes, sorted by name. */
  public List<PassKind> kinds() {
    return List.copyOf(kinds.values());
  }

  /** Returns the pass of a name, or null. */
  public @Nullable PassKind find(String name) {
    return kinds.get(name);
  }

  /**
   * Creates a pass from its name and options such as {@code a=1 b="x y" flag}, which may be empty.
   *
   * @throws IllegalArgumentException if the pass or an option is unknown or malformed
   */
  public Pass create(String name, String options) {
    return kind(name).create(new PipelineParser(this, options).parseOptions());
  }

  /**
   * Creates a pipeline from text such as {@code builtin.module(cse,gpu.module(a{option=1}))}.
   *
   * @throws IllegalArgumentException if the text is malformed or names something unknown
   */
  public PassManager parsePipeline(String pipeline) {
    return new PipelineParser(this, pipeline).parsePipeline();
  }

  PassKind kind(String name) {
    PassKind kind = find(name);
    if (kind == null) {
      throw new IllegalArgumentException("there is no pass named '" + name + "'");
    }
    return kind;
  }

  /** Returns an op's name after making sure that passes can run on the op by itself. */
  String checkedAnchor(String name) {
    OpKind kind = context.findOp(name);
    if (!name.equals(PassManager.ANY) && (kind == null || !kind.has(Trait.IsolatedFromAbove))) {
      String reason = kind == null ? "there is no such op" : "it is not isolated from above";
      throw new IllegalArgumentException("a pipeline cannot run on '" + name + "': " + reason);
    }
    return name;
  }
}
