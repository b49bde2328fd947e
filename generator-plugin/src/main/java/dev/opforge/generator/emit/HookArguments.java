package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.model.Hook;
import dev.opforge.generator.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;

/** The parameters of a hook, with the values that one call passes. */
public final class HookArguments {
  private final List<ParameterSpec> parameters = new ArrayList<>();
  private final List<CodeBlock> values = new ArrayList<>();

  /** Adds a parameter whose value is the variable of the same name. */
  public HookArguments add(TypeName type, String name) {
    return add(type, name, CodeBlock.of("$L", name));
  }

  /** Adds a parameter. */
  public HookArguments add(TypeName type, String name, CodeBlock value) {
    String free = name;
    while (parameters.stream().map(ParameterSpec::name).toList().contains(free)) {
      free += "_";
    }
    parameters.add(ParameterSpec.builder(type, free).build());
    values.add(value);
    return this;
  }

  /** Adds the variable {@code op}, cast to the class that a hook takes. */
  public HookArguments addOp(Hook hook) {
    boolean isGeneral = hook.subject().equals(RuntimeTypes.OPERATION);
    return add(
        hook.subject(),
        "op",
        isGeneral ? CodeBlock.of("op") : CodeBlock.of("($T) op", hook.subject()));
  }

  List<ParameterSpec> parameters() {
    return parameters;
  }

  CodeBlock values() {
    return CodeBlock.join(values, ", ");
  }
}
