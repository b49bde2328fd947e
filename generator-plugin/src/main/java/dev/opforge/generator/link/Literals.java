package dev.opforge.generator.link;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns values that the YAML states, such as defaults, into Java. */
final class Literals {
  private static final Pattern DECIMAL =
      Pattern.compile("-?\\d{1,20}(\\.\\d{0,20})?([eE][-+]?\\d{1,3})?");

  private final Linker linker;

  Literals(Linker linker) {
    this.linker = linker;
  }

  /** Returns an expression, or null after reporting that the value is unfit. */
  @Nullable CodeBlock of(ValueKind kind, Scalar text, Problems problems) {
    EnumModel model = kind.enumModel();
    if (model != null) {
      EnumModel.Case found = linker.enums.requireCase(model, text, problems);
      return found == null ? null : found.reference();
    }
    if (kind.category() == ValueKind.Category.INT || kind.category() == ValueKind.Category.LONG) {
      boolean wide = kind.category() == ValueKind.Category.LONG;
      Long value =
          Linker.number(
              text,
              wide ? Long.MIN_VALUE : Integer.MIN_VALUE,
              wide ? Long.MAX_VALUE : Integer.MAX_VALUE,
              problems);
      return value == null ? null : CodeBlock.of("$L", value + (wide ? "L" : ""));
    }
    CodeBlock value = plain(kind.category(), text.text());
    if (value == null && !kind.equals(ValueKind.UNKNOWN)) {
      problems.add(
          text.position(),
          "'"
              + text
              + "' is no value of "
              + kind.name()
              + " that YAML can state; write a number, Boolean, string or enum case of the right kind");
    }
    return value;
  }

  private static @Nullable CodeBlock plain(ValueKind.Category category, String text) {
    boolean isDecimal = DECIMAL.matcher(text).matches();
    return switch (category) {
      case STRING -> CodeBlock.of("$S", text);
      case BOOLEAN -> text.matches("true|false") ? CodeBlock.of("$L", text) : null;
      case FLOAT ->
          isDecimal && Float.isFinite(Float.parseFloat(text))
              ? CodeBlock.of("$Lf", Float.parseFloat(text))
              : null;
      case DOUBLE ->
          isDecimal && Double.isFinite(Double.parseDouble(text))
              ? CodeBlock.of("$L", Double.toString(Double.parseDouble(text)))
              : null;
      default -> null;
    };
  }
}
