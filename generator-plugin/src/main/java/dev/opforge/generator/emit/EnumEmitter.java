package dev.opforge.generator.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.definition.EnumDef;
import dev.opforge.generator.model.EnumModel;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.reference.Javadoc;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Emits an enum: a Java enum if it is closed, and a value class if it has bits or is extensible.
 */
final class EnumEmitter {
  private final EnumModel model;
  private final ClassName name;
  private final Backend backend;
  private final List<Backend.CaseField> fields;
  private final boolean bits;
  private final boolean closed;

  EnumEmitter(EnumModel model, Backend backend) {
    this.model = model;
    this.backend = backend;
    name = model.className();
    fields = backend.caseFields(model);
    bits = model.definition().bits();
    closed = !bits && !model.definition().extensible();
  }

  TypeSpec.Builder emit() {
    EnumDef definition = model.definition();
    TypeSpec.Builder type =
        closed
            ? TypeSpec.enumBuilder(name)
            : TypeSpec.classBuilder(name).addModifiers(Modifier.FINAL);
    type.addJavadoc(
            Javadoc.of(
                Objects.toString(definition.summary(), "The enum " + model.name() + "."),
                definition.description()))
        .addModifiers(Modifier.PUBLIC)
        .addSuperinterface(backend.enumInterface())
        // A constant hides any class of its name.
        .alwaysQualify(model.cases().stream().map(EnumModel.Case::constant).toArray(String[]::new));
    // A combination of bits has the defaults of all fields.
    SortedSet<Integer> fieldCounts = new TreeSet<>(bits ? Set.of(0) : Set.of());
    for (EnumModel.Case each : backend.definitionOrder(model, model.cases())) {
      // Most cases have little to say, and javac is slow to infer a thousand empty lists.
      List<CodeBlock> values = fieldValues(each, 0);
      fieldCounts.add(values.size());
      CodeBlock arguments = arguments(each, values);
      if (closed) {
        type.addEnumConstant(
            each.constant(),
            TypeSpec.anonymousClassBuilder(arguments).addJavadoc(describe(each)).build());
      } else {
        type.addField(
            Code.constant(name, each.constant(), describe(each))
                .initializer("new $T($L)", name, arguments)
                .build());
      }
    }
    addKind(type);
    fieldCounts.headSet(fields.size()).forEach(count -> type.addMethod(shortConstructor(count)));
    addState(type);
    if (bits) {
      addBitOperations(type);
    }
    return type;
  }

  /** Emits the class that holds the cases which a project adds. */
  TypeSpec.Builder emit(EnumModel.Addition addition) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(addition.className())
            .addJavadoc("The cases that this project adds to {@link $T}.\n", name)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(Code.privateConstructor());
    for (EnumModel.Case each : backend.definitionOrder(model, addition.cases())) {
      type.addField(
          Code.constant(name, each.constant(), describe(each))
              .initializer("$T.define($L)", name, arguments(each, fieldValues(each, fields.size())))
              .build());
    }
    return type;
  }

  private CodeBlock describe(EnumModel.Case each) {
    return Javadoc.of(each, literal(each.value()));
  }

  private String literal(int value) {
    return bits || value < 0 ? "0x" + Integer.toHexString(value) : Integer.toString(value);
  }

  /** Returns a case's fields up to the last one that it states, but at least so many. */
  private List<CodeBlock> fieldValues(EnumModel.Case each, int fewest) {
    List<CodeBlock> values = new ArrayList<>();
    int stated = 0;
    for (Backend.CaseField field : fields) {
      CodeBlock value = field.value().apply(each);
      values.add(Objects.requireNonNullElse(value, field.defaultValue()));
      if (value != null) {
        stated = values.size();
      }
    }
    return values.subList(0, Math.max(stated, fewest));
  }

  private CodeBlock arguments(EnumModel.Case each, List<CodeBlock> values) {
    CodeBlock.Builder arguments =
        CodeBlock.builder().add("$S, $L", each.spelling(), literal(each.value()));
    values.forEach(value -> arguments.add(",$W$L", value));
    return arguments.build();
  }

  private void addKind(TypeSpec.Builder type) {
    Scalar storage = model.definition().storage();
    String style =
        storage != null
            ? storage.text().toUpperCase(Locale.ROOT)
            : model.isAngled() ? "ANGLED" : "KEYWORD";
    CodeBlock cases =
        closed
            ? CodeBlock.of("values()")
            : model.cases().stream()
                .map(each -> CodeBlock.of("$L", each.constant()))
                .collect(CodeBlock.joining(",$W"));
    CodeBlock arguments =
        CodeBlock.of(
            "$Z$T.class, $S, $S, $T.Style.$L,$L$W$T.of($L)",
            name,
            model.origin().unit().dialect(),
            model.mnemonic(),
            RuntimeTypes.ENUM_KIND,
            style,
            bits ? CodeBlock.of(" $S,", model.separator()) : "",
            List.class,
            cases);
    TypeName kind =
        ParameterizedTypeName.get(bits ? RuntimeTypes.BIT_ENUM_KIND : RuntimeTypes.ENUM_KIND, name);
    CodeBlock.Builder value =
        (bits
                ? CodeBlock.of("$L", bitKind(kind, arguments))
                : CodeBlock.of("new $T($L)", kind, arguments))
            .toBuilder();
    for (EnumModel.Case each : model.cases()) {
      each.definition()
          .aliases()
          .forEach(alias -> value.add("$>$>\n.alias($S, $L)$<$<", alias, each.constant()));
    }
    type.addField(
            Code.constant(kind, "KIND", "The cases of this enum and their text.")
                .initializer(value.build())
                .build())
        .addMethod(Code.getter("kind", kind, "KIND"));
  }

  private TypeSpec bitKind(TypeName kind, CodeBlock arguments) {
    return TypeSpec.anonymousClassBuilder(arguments)
        .superclass(kind)
        .addMethod(
            MethodSpec.methodBuilder("combination")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(name)
                .addParameter(String.class, "spelling")
                .addParameter(int.class, "bits")
                .addStatement("return new $T(spelling, bits)", name)
                .build())
        .build();
  }

  /** Returns the spelling, the value and the first few fields. */
  private List<ParameterSpec> state(int fieldCount) {
    List<ParameterSpec> state = new ArrayList<>();
    state.add(ParameterSpec.builder(String.class, "spelling").build());
    state.add(ParameterSpec.builder(int.class, "value").build());
    for (Backend.CaseField field : fields.subList(0, fieldCount)) {
      state.add(ParameterSpec.builder(field.type(), field.name()).build());
    }
    return state;
  }

  private MethodSpec.Builder constructor(List<ParameterSpec> state) {
    return MethodSpec.constructorBuilder()
        .addParameters(state)
        .addModifiers(closed ? List.of() : List.of(Modifier.PRIVATE));
  }

  private MethodSpec shortConstructor(int fieldCount) {
    List<ParameterSpec> state = state(fieldCount);
    CodeBlock defaults =
        fields.stream()
            .skip(fieldCount)
            .map(Backend.CaseField::defaultValue)
            .collect(CodeBlock.joining(", "));
    return constructor(state).addStatement("this($L, $L)", names(state), defaults).build();
  }

  private static String names(List<ParameterSpec> state) {
    return state.stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
  }

  private void addState(TypeSpec.Builder type) {
    List<ParameterSpec> state = state(fields.size());
    MethodSpec.Builder constructor = constructor(state);
    for (ParameterSpec field : state) {
      constructor.addStatement("this.$1N = $1N", field);
      type.addField(field.type(), field.name(), Modifier.PRIVATE, Modifier.FINAL)
          .addMethod(
              Code.getter(
                  field.name().equals("spelling") ? "toString" : field.name(),
                  field.type(),
                  "$N",
                  field));
    }
    type.addMethod(constructor.build());
    if (model.definition().extensible()) {
      type.addMethod(
          staticMethod(
                  "define",
                  "Creates a case; the generated code of a project that extends this enum calls it.")
              .addParameters(state)
              .addStatement("return new $T($L)", name, names(state))
              .build());
    }
  }

  private MethodSpec.Builder staticMethod(String method, String documentation) {
    return MethodSpec.methodBuilder(method)
        .addJavadoc(documentation + "\n")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(name);
  }

  private void addBitOperations(TypeSpec.Builder type) {
    type.addMethod(
            staticMethod("of", "Returns the value with some bits, each of which must be a case's.")
                .addParameter(int.class, "bits")
                .addStatement("return KIND.of(bits)")
                .build())
        .addMethod(
            operation(
                "with",
                name,
                "Returns the cases of this value and another.",
                "of(value | other.value)"))
        .addMethod(
            operation(
                "without",
                name,
                "Returns the cases of this value that another lacks.",
                "of(value & ~other.value)"))
        .addMethod(
            operation(
                "has",
                TypeName.BOOLEAN,
                "Tells whether this value has all cases of another.",
                "(value & other.value) == other.value"))
        .addMethod(Code.getter("cases", RuntimeTypes.listOf(name), "KIND.split(value)"))
        .addMethod(
            Code.override("equals", TypeName.BOOLEAN)
                .addParameter(RuntimeTypes.nullable(ClassName.OBJECT), "other")
                .addStatement("return other instanceof $T mask && mask.value == value", name)
                .build())
        .addMethod(Code.getter("hashCode", TypeName.INT, "value"));
  }

  private MethodSpec operation(
      String method, TypeName result, String documentation, String expression) {
    return MethodSpec.methodBuilder(method)
        .addJavadoc(documentation + "\n")
        .addModifiers(Modifier.PUBLIC)
        .returns(result)
        .addParameter(name, "other")
        .addStatement("return " + expression)
        .build();
  }
}
