package dev.opforge.dialect;

import dev.opforge.builtin.attr.DenseArrayAttr;
import java.util.List;

/** The declared operands, results, regions or successors of an op, and the counts that fit them. */
final class PartList {
  private final String noun;
  private final List<OpKind.Part> parts;
  private final int minimum;
  private final int maximum;
  private final int firstVariable;

  PartList(String noun, List<OpKind.Part> parts) {
    this.noun = noun;
    this.parts = List.copyOf(parts);
    int required = 0;
    int variable = parts.size();
    boolean unbounded = false;
    for (int i = parts.size() - 1; i >= 0; i--) {
      Arity arity = parts.get(i).arity();
      if (arity == Arity.SINGLE) {
        required++;
      } else {
        variable = i;
        unbounded |= arity == Arity.VARIADIC;
      }
    }
    minimum = required;
    maximum = unbounded ? Integer.MAX_VALUE : parts.size();
    firstVariable = variable;
  }

  List<OpKind.Part> parts() {
    return parts;
  }

  int maximum() {
    return maximum;
  }

  int minimum() {
    return minimum;
  }

  int variableCount() {
    return parts.size() - minimum;
  }

  /** Where a part starts, given that at most one has a variable length. */
  int start(int part, int total) {
    return part <= firstVariable ? part : total - (parts.size() - part);
  }

  void check(OpKind op, int count) {
    if (count < minimum || count > maximum) {
      int bound = count < minimum ? minimum : maximum;
      String quantifier = minimum == maximum ? "" : count < minimum ? "at least " : "at most ";
      throw op.malformed(
          "takes "
              + quantifier
              + bound
              + " "
              + noun
              + (bound == 1 ? "" : "s")
              + ", but has "
              + count);
    }
  }

  void checkSegments(OpKind op, DenseArrayAttr sizes, int count) {
    boolean fits = sizes.size() == parts.size() && sizes.sumBefore(sizes.size()) == count;
    for (int i = 0; fits && i < parts.size(); i++) {
      fits = parts.get(i).arity().allows(sizes.get(i));
    }
    if (!fits) {
      throw op.malformed("cannot divide " + count + " " + noun + "s as " + sizes);
    }
  }
}
