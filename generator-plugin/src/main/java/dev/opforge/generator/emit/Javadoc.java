package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.model.Format;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.yaml.Scalar;
import org.jspecify.annotations.Nullable;

/** Turns the text of definitions into Javadoc that shows that text. */
public final class Javadoc {
  private Javadoc() {}

  /** Escapes all that HTML, Javadoc, Java's lexer or JavaPoet would act on. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints().forEach(c -> {
      boolean plain = (c >= ' ' && c < 127 && "&<>@*\\${}".indexOf(c) < 0) || c == '\n';
      escaped.append(plain ? Character.toString(c) : c < ' ' ? " " : "&#" + c + ";");
    });
    return escaped.toString();
  }

  /** Returns the comment of a definition that has a summary and perhaps a description. */
  public static CodeBlock of(Object summary, @Nullable Scalar description) {
    String text = escape(summary.toString().strip()) + "\n";
    return CodeBlock.of("$L", description == null ? text : text + "\n<p>" + escape(description.text().strip()) + "\n");
  }

  /** Returns the comment of an op's class. */
  public static CodeBlock of(Op op) {
    CodeBlock.Builder comment = of(op.fullName() + ": " + op.summary(), op.definition().description()).toBuilder();
    Format format = op.format();
    if (format != null) {
      comment.add("\n<p>Syntax: <code>$L</code>\n", escape(format.text().strip()));
    }
    for (Scalar example : op.definition().examples()) {
      comment.add("\n<pre>\n$L\n</pre>\n", escape(example.text().strip()));
    }
    return comment.build();
  }
}
