package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.Signature;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Named constants for the positions of the parts that one generated class mentions. */
public final class Slots {
  private final NameAllocator names = new NameAllocator();
  private final Map<Part, FieldSpec> constants = new HashMap<>();
  private final Signature signature;

  /** Starts with no constants. */
  public Slots(Signature signature) {
    this.signature = signature;
    names.newName("SHOWN", "SHOWN");
    // A constant would hide a class of the same name.
    signature.attributes().stream()
        .map(attribute -> attribute.kind.enumModel())
        .filter(Objects::nonNull)
        .forEach(model -> names.newName(model.className().simpleName()));
  }

  /** Returns the constant for a part. */
  public CodeBlock of(Part part) {
    FieldSpec constant =
        constants.computeIfAbsent(
            part,
            key ->
                FieldSpec.builder(
                        TypeName.INT,
                        names.newName(Names.snake(part.name()).toUpperCase(Locale.ROOT)),
                        Modifier.PRIVATE,
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .initializer("$L", part.index())
                    .build());
    return CodeBlock.of("$N", constant);
  }

  /** Returns the constants that were used, in the order of their parts. */
  public List<FieldSpec> constants() {
    return signature.parts().stream().filter(constants::containsKey).map(constants::get).toList();
  }
}
