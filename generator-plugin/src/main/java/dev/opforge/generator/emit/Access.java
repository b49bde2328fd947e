package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import java.util.List;
import java.util.function.Function;

/** Expressions that read the parts of an op through {@code Operation}'s own methods. */
public final class Access {
  private final Signature signature;
  private final String receiver;
  private final Function<Part, CodeBlock> slot;

  private Access(Signature signature, String receiver) {
    this(signature, receiver, part -> CodeBlock.of("$L", part.index()));
  }

  private Access(Signature signature, String receiver, Function<Part, CodeBlock> slot) {
    this.slot = slot;
    this.signature = signature;
    this.receiver = receiver;
  }

  /** Reads from the variable {@code op}. */
  public static Access ofVariable(Signature signature) {
    return new Access(signature, "op.");
  }

  /** Reads from {@code this}. */
  public static Access ofThis(Signature signature) {
    return new Access(signature, "");
  }

  /** Reads single operands from the variable {@code state}. */
  public static Access ofState(Signature signature) {
    return new Access(signature, "state.");
  }

  /** Returns the same access, with named constants for positions. */
  public Access named(Slots slots) {
    return new Access(signature, receiver, slots::of);
  }

  /** Returns the position of a part among those of its sort. */
  public CodeBlock slot(Part part) {
    return slot.apply(part);
  }

  /** Returns the part as its accessor does. */
  public CodeBlock get(Part part) {
    if (part instanceof Part.Attribute attribute) {
      if (attribute.isUnit()) {
        return isPresent(part);
      }
      boolean alwaysThere = part.isSingle() && attribute.orValue == null;
      return CodeBlock.of(
          "$L$L($L, $L)",
          receiver,
          alwaysThere ? "get" : "find",
          slot(part),
          attribute.kind.attrKind());
    }
    if (part.isSingle()) {
      return CodeBlock.of("$L$L($L)", receiver, noun(part), position(part));
    }
    return part.arity() == Arity.OPTIONAL
        ? CodeBlock.of("$Loptional$L($L)", receiver, Names.upperCamel(noun(part)), slot(part))
        : list(part);
  }

  /** Returns the value of an attribute that is known to be there. */
  public CodeBlock present(Part.Attribute attribute) {
    return CodeBlock.of("$Lget($L, $L)", receiver, slot(attribute), attribute.kind.attrKind());
  }

  /** Returns the values, regions or blocks of a part as a list. */
  public CodeBlock list(Part part) {
    if (part instanceof Part.Value) {
      return CodeBlock.of("$L$LGroup($L)", receiver, noun(part), slot(part));
    }
    return part.index() == 0
        ? CodeBlock.of("$L$Ls()", receiver, noun(part))
        : CodeBlock.of("$1L$2Ls().subList($3L, $1L$2LCount())", receiver, noun(part), slot(part));
  }

  /** Returns the head of a loop over the positions of a part's values, which makes no list. */
  public CodeBlock loopOver(Part.Value value, String position) {
    return CodeBlock.of(
        "for (int $1L = $2L$3LStart($4L); $1L < $2L$3LStart($4L + 1); $1L++)",
        position,
        receiver,
        noun(value),
        slot(value));
  }

  /** Returns the type of the value at a position of {@link #loopOver}. */
  public CodeBlock typeAt(Part.Value value, String position) {
    return CodeBlock.of("$L$L($L).type()", receiver, noun(value), position);
  }

  /** Returns the type of a single value. */
  public CodeBlock typeOf(Part.Value value) {
    return CodeBlock.of("$L.type()", get(value));
  }

  /** Returns the condition that a part is there, and is not empty or its default. */
  public CodeBlock isPresent(Part part) {
    return hasPresence(part, true);
  }

  /** Returns the opposite of {@link #isPresent}. */
  public CodeBlock isAbsent(Part part) {
    return hasPresence(part, false);
  }

  private CodeBlock hasPresence(Part part, boolean present) {
    String comparison = present ? "!=" : "==";
    String not = present ? "!" : "";
    if (part instanceof Part.Attribute attribute) {
      return attribute.defaultValue == null
          ? CodeBlock.of("$Lattribute($L) $L null", receiver, slot(part), comparison)
          : CodeBlock.of("$L$L.equals($L)", not, present(attribute), attribute.defaultValue);
    }
    return part.arity() == Arity.OPTIONAL
        ? CodeBlock.of("$L $L null", get(part), comparison)
        : CodeBlock.of("$L$L.isEmpty()", not, get(part));
  }

  /** Returns the position of a single part; it is constant unless a list comes before it. */
  public CodeBlock position(Part part) {
    if (part instanceof Part.Value value) {
      List<Part.Value> siblings = value.isResult ? signature.results() : signature.operands();
      if (!siblings.subList(0, part.index()).stream().allMatch(Part::isSingle)) {
        return CodeBlock.of("$L$LStart($L)", receiver, noun(part), slot(part));
      }
    }
    return slot(part);
  }

  private static String noun(Part part) {
    if (part instanceof Part.Value value) {
      return value.isResult ? "result" : "operand";
    }
    return part instanceof Part.Region ? "region" : "successor";
  }
}
