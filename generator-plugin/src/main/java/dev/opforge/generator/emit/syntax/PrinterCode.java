package dev.opforge.generator.emit.syntax;

import com.palantir.javapoet.CodeBlock;
import org.jspecify.annotations.Nullable;

/** The body of a printer, in which adjacent literals and spaces become one call. */
final class PrinterCode {
  private final CodeBlock.Builder body = CodeBlock.builder();
  private final StringBuilder pending = new StringBuilder();

  PrinterCode text(String text) {
    pending.append(text);
    return this;
  }

  PrinterCode space(boolean wanted) {
    return text(wanted ? " " : "");
  }

  /** Returns the body, for code that comes after the text so far. */
  CodeBlock.Builder code() {
    if (pending.length() == 1) {
      body.addStatement("printer.print('$L')", pending.toString());
    } else if (!pending.isEmpty()) {
      body.addStatement("printer.print($S)", pending.toString());
    }
    pending.setLength(0);
    return body;
  }

  /** Prints one thing if a condition holds and another, if there is one, otherwise. */
  void choose(CodeBlock condition, Runnable then, @Nullable Runnable otherwise) {
    code().beginControlFlow("if ($L)", condition);
    then.run();
    if (otherwise != null) {
      code().nextControlFlow("else");
      otherwise.run();
    }
    code().endControlFlow();
  }
}
