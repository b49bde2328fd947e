package dev.opforge.generator.format;

import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Format.Element;
import dev.opforge.generator.model.Lookahead;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and checks assembly formats. Each method returns null after reporting a fault. */
public final class Formats {
  private static final Set<String> AFTER_TERMINATOR = Set.of(Lookahead.BLOCK, "}", "loc");
  private static final Set<String> AFTER_OP =
      Set.of(Lookahead.BLOCK, "}", "loc", Lookahead.VALUE, Lookahead.STRING, Lookahead.OP_NAME);

  /** What may follow a type or attribute; a format puts no {@code <} there. */
  private static final Set<String> AFTER_DATA =
      Set.of(",", ":", "=", ">", "(", ")", "[", "]", "{", "}", "->", "?", "+", "*", Lookahead.ANY_WORD, Lookahead.VALUE, Lookahead.BLOCK,
          Lookahead.NUMBER, Lookahead.STRING, Lookahead.SYMBOL, Lookahead.HASH, Lookahead.BANG);

  /**
   * What an op's format depends on, beside its parts.
   *
   * @param isTerminator whether no op follows it
   * @param infersResults whether a hook gives the result types
   * @param bareOpNames the ops that text may name without their dialect
   */
  public record Setting(boolean isTerminator, boolean infersResults, Set<String> bareOpNames) {}

  private Formats() {}

  /** Returns an op's format. */
  public static @Nullable Format forOp(Scalar text, Origin origin, Signature signature, Setting setting, Problems problems) {
    List<Element> elements = parse(text, signature, true, problems);
    if (elements == null) {
      return null;
    }
    Completeness completeness = new Completeness(text.position(), signature, problems);
    completeness.checkOp(elements, setting.infersResults);
    if (!problems.reportedAny()) {
      new Ambiguity(text.position(), setting.bareOpNames, true, problems)
          .check(elements, setting.isTerminator ? AFTER_TERMINATOR : AFTER_OP);
    }
    return problems.reportedAny() ? null : new Format(text.text(), elements, origin);
  }

  /** Returns the format of a type or attribute. */
  public static @Nullable Format forData(Scalar text, Origin origin, List<Part.Attribute> parameters, Problems problems) {
    Signature signature = new Signature(List.copyOf(parameters), List.of(), List.of(), List.of());
    List<Element> elements = parse(text, signature, false, problems);
    if (elements == null) {
      return null;
    }
    new Completeness(text.position(), signature, problems).checkData(elements);
    if (!problems.reportedAny()) {
      new Ambiguity(text.position(), Set.of(), false, problems).check(elements, AFTER_DATA);
    }
    return problems.reportedAny() ? null : new Format(text.text(), elements, origin);
  }

  private static @Nullable List<Element> parse(Scalar text, Signature signature, boolean forOp, Problems problems) {
    try {
      return new FormatParser(text, signature, forOp, problems).parse();
    } catch (FormatException e) {
      if (!problems.reportedAny()) {
        problems.add(text.position(), "in the format, " + e.getMessage());
      }
      return null;
    }
  }
}
