package dev.opforge.generator.spirv;

import com.palantir.javapoet.CodeBlock;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How one attribute or parameter is written to an instruction and read back. */
record OperandCode(String writeMethod, CodeBlock read, boolean takesRest) {
  /** Returns the code for an attribute, or null if SPIR-V has no form for its kind. */
  static @Nullable OperandCode of(Part.Attribute attribute) {
    ValueKind kind = attribute.kind;
    boolean asId = isEncoded(attribute, "id");
    return switch (kind.category()) {
      case INT -> plain(asId ? "intConstant" : "word");
      case LONG -> plain("doubleWord");
      case FLOAT -> plain("floatWord");
      case BOOLEAN -> plain("flag");
      case STRING -> plain(asId ? "stringId" : "string");
      case SYMBOL -> plain("symbol");
      case TYPE -> plain("type");
      case CONSTANT -> plain("constant");
      case CONSTANTS -> new OperandCode("constants", CodeBlock.of("in.constants()"), true);
      case SYMBOLS -> new OperandCode("symbols", CodeBlock.of("in.symbols()"), true);
      case INTS -> new OperandCode("words", CodeBlock.of("in.words()"), true);
      case ENUM -> {
        EnumModel model = Objects.requireNonNull(kind.enumModel());
        String method =
            asId || (model.definition().orValue() != null && !kind.bare())
                ? "enumConstant"
                : "enumWord";
        yield new OperandCode(method, CodeBlock.of("in.$L($L)", method, kind.attrKind()), false);
      }
      case DOUBLE, UNIT, OTHER -> null;
    };
  }

  static boolean isEncoded(Part argument, String encoding) {
    Scalar given = Signature.definitionOf(argument).encoding();
    return given != null && given.text().equals(encoding);
  }

  /** Returns an op's parts without the name and type of a symbol, which are its result. */
  static Signature afterResult(Op op) {
    Signature all = op.signature();
    List<Part> arguments = new ArrayList<>(all.arguments());
    if (op.traits().contains("Symbol")) {
      arguments.removeIf(
          argument -> argument.name().equals("sym_name") || argument.name().equals("type"));
    }
    return new Signature(arguments, all.results(), all.regions(), all.successors());
  }

  private static OperandCode plain(String method) {
    return new OperandCode(method, CodeBlock.of("in.$L()", method), false);
  }
}
