package dev.opforge.generator.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opforge.generator.model.Arity;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Part;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.Signature;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Emits the {@code create} methods of an op. */
final class Factories {
  private final Op op;
  private final Signature signature;
  private final Map<List<TypeName>, MethodSpec> byErasure = new LinkedHashMap<>();

  private Factories(Op op) {
    this.op = op;
    signature = op.signature();
  }

  static Collection<MethodSpec> of(Op op) {
    Factories factories = new Factories(op);
    boolean infers = !op.signature().results().isEmpty() && RulesEmitter.infersResults(op);
    for (boolean brief : List.of(false, true)) {
      factories.add(false, brief);
      if (infers) {
        factories.add(true, brief);
      }
    }
    return factories.byErasure.values();
  }

  private void add(boolean inferring, boolean brief) {
    NameAllocator names = Code.locals();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("create")
            .addJavadoc(
                "Inserts a new op$L$L.\n",
                inferring ? " whose result types are inferred" : "",
                brief ? ", without its optional arguments" : "")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(op.className())
            .addParameter(RuntimeTypes.BUILDER, "builder")
            .addStatement("$T state = builder.start(KIND)", RuntimeTypes.OPERATION_STATE);
    for (Part.Value result : inferring ? List.<Part.Value>of() : signature.results()) {
      String name =
          names.newName(result.accessor() + (result.arity() == Arity.VARIADIC ? "Types" : "Type"));
      switch (result.arity()) {
        case SINGLE ->
            method
                .addParameter(RuntimeTypes.TYPE, name)
                .addStatement("state.addResultType($L)", name);
        case OPTIONAL ->
            method
                .addParameter(RuntimeTypes.nullable(RuntimeTypes.TYPE), name)
                .addStatement("state.addOptionalResultType($L)", name);
        case VARIADIC ->
            method
                .addParameter(RuntimeTypes.listOf(RuntimeTypes.TYPE), name)
                .addStatement("state.addResultTypes($L)", name);
      }
    }
    for (Part argument : signature.arguments()) {
      addArgument(
          method,
          argument,
          brief && isOmittable(argument) ? null : names.newName(argument.accessor()));
    }
    for (Part.Successor successor : signature.successors()) {
      String name = names.newName(successor.accessor());
      method
          .addParameter(successor.javaType(), name)
          .addStatement("state.addSuccessor$L($L)", successor.isSingle() ? "" : "s", name);
    }
    signature.regions().stream()
        .filter(region -> !region.isSingle())
        .forEach(region -> addRegions(method, region, names));
    MethodSpec built =
        method
            .addStatement(
                "return ($T) builder.create($L)",
                op.className(),
                inferring ? "state.inferResultTypes()" : "state")
            .build();
    byErasure.putIfAbsent(
        built.parameters().stream().map(parameter -> erasure(parameter.type())).toList(), built);
  }

  private boolean isOmittable(Part argument) {
    return argument instanceof Part.Attribute attribute
        ? attribute.isOmittable()
        : argument.arity() == Arity.OPTIONAL || signature.maskOf(argument) != null;
  }

  private static void addArgument(MethodSpec.Builder method, Part argument, @Nullable String name) {
    if (name != null) {
      method.addParameter(argument.javaType(), name);
    }
    if (!(argument instanceof Part.Attribute attribute)) {
      String adder =
          argument.isSingle()
              ? "addOperand"
              : name == null || argument.arity() == Arity.OPTIONAL
                  ? "addOptionalOperand"
                  : "addOperands";
      method.addStatement("state.$L($L)", adder, name);
    } else if (name != null) {
      method.addStatement(
          "state.set($L, $L, $L)", argument.index(), attribute.kind.attrKind(), name);
    }
  }

  private static void addRegions(
      MethodSpec.Builder method, Part.Region region, NameAllocator names) {
    String count = names.newName(region.accessor() + "Count");
    method
        .addParameter(TypeName.INT, count)
        .beginControlFlow(
            "for (int each = 0; each < $L$L; each++)",
            region.index() == 0 ? "" : region.index() + " + ",
            count)
        .addStatement("state.addRegion()")
        .endControlFlow();
  }

  private static TypeName erasure(TypeName type) {
    return (type instanceof ParameterizedTypeName generic ? generic.rawType() : type)
        .withoutAnnotations();
  }
}
