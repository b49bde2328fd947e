package dev.opforge.rewrite;

import dev.opforge.ir.OpView;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/**
 * Patterns, which are tried in the order in which they were added. A complete set may be shared by
 * threads.
 *
 * @param <R> the rewriter that the patterns need
 */
public final class PatternSet<R extends Rewriter> {
  private record Entry<T, R extends Rewriter>(
      Class<T> opClass, RewritePattern<? super T, ? super R> pattern) {
    boolean rewrite(Operation op, R rewriter) {
      return pattern.rewrite(opClass.cast(op), rewriter);
    }
  }

  private final List<Entry<?, R>> entries = new ArrayList<>();
  private final Map<Class<?>, List<Entry<?, R>>> entriesByClass = new ConcurrentHashMap<>();

  /** Creates an empty set. */
  public PatternSet() {}

  /** Adds a pattern for any op, such as the class that the patterns of a YAML file give. */
  public PatternSet<R> add(RewritePattern<Operation, ? super R> pattern) {
    return add(Operation.class, pattern);
  }

  /** Adds a pattern for the ops of one class or family. */
  public <T> PatternSet<R> add(Class<T> opClass, RewritePattern<? super T, ? super R> pattern) {
    entries.add(new Entry<T, R>(opClass, pattern));
    entriesByClass.clear();
    return this;
  }

  /** Adds a pattern that always applies, and gives the value that replaces an op's one result. */
  public <T extends OpView> PatternSet<R> replace(
      Class<T> opClass, BiFunction<? super T, ? super R, Value> replacement) {
    return add(
        opClass, (op, rewriter) -> rewriter.replace(op.op(), replacement.apply(op, rewriter)));
  }

  /** Applies the first pattern that fits an op, and tells whether there was one. */
  boolean rewrite(Operation op, R rewriter) {
    List<Entry<?, R>> candidates = entriesByClass.get(op.getClass());
    if (candidates == null) {
      candidates = new ArrayList<>(entries);
      candidates.removeIf(entry -> !entry.opClass.isInstance(op));
      entriesByClass.put(op.getClass(), candidates);
    }
    for (int i = 0; i < candidates.size(); i++) {
      if (candidates.get(i).rewrite(op, rewriter)) {
        return true;
      }
    }
    return false;
  }
}
