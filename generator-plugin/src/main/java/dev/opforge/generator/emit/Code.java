package dev.opforge.generator.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.reference.Javadoc;
import java.util.Collection;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Small pieces of Java that several emitters need. */
public final class Code {
  private Code() {}

  /** Starts a public method that overrides another. */
  public static MethodSpec.Builder override(String name, TypeName result) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(result);
  }

  /** Returns an overriding method that only returns an expression. */
  public static MethodSpec getter(
      String name, TypeName result, String format, Object... arguments) {
    return override(name, result)
        .addStatement("return $L", CodeBlock.of(format, arguments))
        .build();
  }

  /** Starts a public constant. */
  public static FieldSpec.Builder constant(TypeName type, String name, String documentation) {
    return constant(type, name, Javadoc.of(documentation, null));
  }

  static FieldSpec.Builder constant(TypeName type, String name, CodeBlock comment) {
    return FieldSpec.builder(type, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc(comment);
  }

  /** Returns a constructor that keeps a class from being instantiated elsewhere. */
  public static MethodSpec privateConstructor() {
    return MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build();
  }

  /** Returns string literals, separated by commas. */
  public static CodeBlock strings(Collection<String> texts) {
    return texts.stream().map(text -> CodeBlock.of("$S", text)).collect(CodeBlock.joining(",$W"));
  }

  /** Returns the condition that one of some holds, in parentheses if there are several. */
  public static CodeBlock anyOf(List<CodeBlock> conditions) {
    return conditions.size() == 1
        ? conditions.get(0)
        : CodeBlock.of("($L)", CodeBlock.join(conditions, "$W|| "));
  }

  /** Returns a set of local names that avoids those of generated methods and of packages. */
  public static NameAllocator locals() {
    NameAllocator names = new NameAllocator();
    List.of(
            "op", "state", "parser", "printer", "builder", "context", "symbols", "error", "each",
            "java", "dev", "org", "com")
        // Without a tag, each name would cost a random UUID.
        .forEach(name -> names.newName(name, name));
    return names;
  }
}
