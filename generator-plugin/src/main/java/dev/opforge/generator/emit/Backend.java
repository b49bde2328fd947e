package dev.opforge.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.model.Data;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.RuntimeTypes;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a target format, such as SPIR-V's binary, adds to the generated code of a dialect. */
public interface Backend {
  /** The back end of a dialect that has none. */
  Backend NONE = new Backend() {};

  /** Something that each case of an enum knows; a case without a value has the default. */
  record CaseField(
      TypeName type,
      String name,
      CodeBlock defaultValue,
      Function<EnumModel.Case, @Nullable CodeBlock> value) {}

  /** Adds to an op's class, and to the chain of calls that builds its kind. */
  default void extendOp(Op op, TypeSpec.Builder opClass, CodeBlock.Builder kind) {}

  /** Adds checks to an op's verifier. */
  default List<CodeBlock> checks(Op op) {
    return List.of();
  }

  /** Adds to a type's class. */
  default void extendType(Data type, TypeSpec.Builder typeClass) {}

  /** Adds to the registry. */
  default void extendRegistry(TypeSpec.Builder registry) {}

  /** Returns the interface that enums implement; it declares the {@link #caseFields}. */
  default ClassName enumInterface() {
    return RuntimeTypes.ENUM_ATTR;
  }

  /** Returns what the cases of an enum know. */
  default List<CaseField> caseFields(EnumModel model) {
    return List.of();
  }

  /** Returns cases in an order in which each comes after those that its fields mention. */
  default List<EnumModel.Case> definitionOrder(EnumModel model, List<EnumModel.Case> cases) {
    return cases;
  }
}
