package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import java.util.List;

/** Expressions that read the parts of an op through {@code Operation}'s own methods. */
public final class Access {
  private final Signature signature;
  private final String receiver;

  private Access(Signature signature, String receiver) {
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

  /** Returns the part as its accessor does. */
  public CodeBlock get(Part part) {
    if (part instanceof Part.Attribute attribute) {
      if (attribute.isUnit()) {
        return isPresent(part);
      }
      boolean alwaysThere = part.isSingle() && attribute.orValue == null;
      return CodeBlock.of("$L$L($L, $L)", receiver, alwaysThere ? "get" : "find", part.index(), attribute.kind.attrKind());
    }
    if (part.isSingle()) {
      return CodeBlock.of("$L$L($L)", receiver, noun(part), position(part));
    }
    return part.arity() == Arity.OPTIONAL
        ? CodeBlock.of("$Loptional$L($L)", receiver, Names.upperCamel(noun(part)), part.index())
        : list(part);
  }

  /** Returns the value of an attribute that is known to be there. */
  public CodeBlock present(Part.Attribute attribute) {
    return CodeBlock.of("$Lget($L, $L)", receiver, attribute.index(), attribute.kind.attrKind());
  }

  /** Returns the values, regions or blocks of a part as a list. */
  public CodeBlock list(Part part) {
    if (part instanceof Part.Value) {
      return CodeBlock.of("$L$LGroup($L)", receiver, noun(part), part.index());
    }
    return part.index() == 0
        ? CodeBlock.of("$L$Ls()", receiver, noun(part))
        : CodeBlock.of("$1L$2Ls().subList($3L, $1L$2LCount())", receiver, noun(part), part.index());
  }

  /** Returns the type of a single value. */
  public CodeBlock typeOf(Part.Value value) {
    return CodeBlock.of("$L.type()", get(value));
  }

  /** Returns the condition that a part is there, and is not empty or its default. */
  public CodeBlock isPresent(Part part) {
    if (part instanceof Part.Attribute attribute) {
      return attribute.defaultValue == null
          ? CodeBlock.of("$Lattribute($L) != null", receiver, part.index())
          : CodeBlock.of("!$L.equals($L)", present(attribute), attribute.defaultValue);
    }
    return part.arity() == Arity.OPTIONAL ? CodeBlock.of("$L != null", get(part)) : CodeBlock.of("!$L.isEmpty()", get(part));
  }

  /** Returns the position of a single part; it is constant unless a list comes before it. */
  public CodeBlock position(Part part) {
    if (part instanceof Part.Value value) {
      List<Part.Value> siblings = value.isResult ? signature.results() : signature.operands();
      if (!siblings.subList(0, part.index()).stream().allMatch(Part::isSingle)) {
        return CodeBlock.of("$L$LStart($L)", receiver, noun(part), part.index());
      }
    }
    return CodeBlock.of("$L", part.index());
  }

  private static String noun(Part part) {
    if (part instanceof Part.Value value) {
      return value.isResult ? "result" : "operand";
    }
    return part instanceof Part.Region ? "region" : "successor";
  }
}
