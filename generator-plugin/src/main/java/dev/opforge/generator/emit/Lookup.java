package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.RuntimeTypes;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import javax.lang.model.element.Modifier;

/** Emits a lookup as switches that are small enough for the JIT, and load only what they return. */
public final class Lookup {
  private static final int CASES_PER_METHOD = 100;

  private Lookup() {}

  /** Adds a private method that maps each key, a string or an integer, to an expression. */
  public static <K extends Comparable<K>> void add(
      TypeSpec.Builder owner,
      String name,
      TypeName result,
      SortedMap<K, CodeBlock> cases,
      TypeName keyType) {
    List<K> keys = List.copyOf(cases.keySet());
    boolean isText = !keyType.isPrimitive();
    MethodSpec.Builder dispatch = method(name, result, keyType);
    for (int start = 0; start == 0 || start < keys.size(); start += CASES_PER_METHOD) {
      int end = Math.min(start + CASES_PER_METHOD, keys.size());
      CodeBlock choice = switchOver(keys.subList(start, end), cases, isText);
      if (end == keys.size()) {
        dispatch.addCode(choice);
      } else {
        String part =
            name
                + "Before"
                + Names.upperCamel("_" + keys.get(end)).replaceFirst("^X(?=\\d)", "")
                + (isText ? start / CASES_PER_METHOD : "");
        owner.addMethod(method(part, result, keyType).addCode(choice).build());
        dispatch
            .beginControlFlow(
                isText ? "if (key.compareTo($S) < 0)" : "if (key < $L)", keys.get(end))
            .addStatement("return $L(key)", part)
            .endControlFlow();
      }
    }
    owner.addMethod(dispatch.build());
  }

  private static <K> CodeBlock switchOver(List<K> keys, Map<K, CodeBlock> cases, boolean isText) {
    if (keys.isEmpty()) {
      return CodeBlock.of("return null;\n");
    }
    CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("return switch (key)");
    keys.forEach(
        key -> code.addStatement(isText ? "case $S -> $L" : "case $L -> $L", key, cases.get(key)));
    return code.addStatement("default -> null").unindent().add("};\n").build();
  }

  private static MethodSpec.Builder method(String name, TypeName result, TypeName keyType) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(RuntimeTypes.nullable(result))
        .addParameter(keyType, "key");
  }
}
