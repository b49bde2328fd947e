package dev.opforge.generator.format;

import dev.opforge.generator.model.Lookahead;

/** Decides where spaces go, by the rules of ODS. It sees the elements once, in order. */
final class Spacing {
  private boolean wantsSpace;
  private boolean afterPunctuation;

  /** An op's format starts after a name, a type's directly at its mnemonic. */
  Spacing(boolean forOp) {
    wantsSpace = forOp;
    afterPunctuation = !forOp;
  }

  boolean beforeLiteral(String text) {
    boolean tight = text.length() == 1 && (afterPunctuation ? ">)}]," : "<>(){}[],").contains(text);
    boolean spaced = wantsSpace && !tight;
    wantsSpace = text.length() != 1 || !"<({[".contains(text);
    afterPunctuation = !Lookahead.isWord(text);
    return spaced;
  }

  boolean beforeVariable() {
    boolean spaced = wantsSpace || !afterPunctuation;
    wantsSpace = true;
    afterPunctuation = false;
    return spaced;
  }

  void afterWhitespace(boolean empty) {
    wantsSpace = false;
    afterPunctuation = empty;
  }

  void afterDictionary() {
    afterPunctuation = false;
  }
}
