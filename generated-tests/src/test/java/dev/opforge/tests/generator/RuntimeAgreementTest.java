package dev.opforge.tests.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.dialect.AttrKinds;
import dev.opforge.dialect.Trait;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.RuntimeTypes;
import dev.opforge.generator.model.ValueKind;
import dev.opforge.ir.InternedAttr;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.instruction.EncodedType;
import dev.opforge.spirv.type.SpirvType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The generator does not depend on the runtime, so it keeps lists of its own. They must agree. */
class RuntimeAgreementTest {
  @Test
  void traitsAreTheSame() {
    assertThat(RuntimeTypes.TRAITS)
        .containsExactlyInAnyOrderElementsOf(Stream.of(Trait.values()).map(Trait::name).toList());
  }

  @Test
  void attributeKindsAreTheSame() {
    assertThat(ValueKind.BUILT_IN.values().stream().map(kind -> kind.attrKind().toString()))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(AttrKinds.class.getFields())
                .map(Field::getName)
                .map(name -> AttrKinds.class.getName() + "." + name)
                .toList());
  }

  @Test
  void noAccessorOfAnOpCanOverrideAMethod() {
    assertThat(inherited(Operation.class, 0))
        .allSatisfy(
            name -> assertThat(Names.opAccessor(name, "Operand")).isEqualTo(name + "Operand"));
  }

  @Test
  void noSetterOfAnOpCanOverrideAMethod() {
    assertThat(
            inherited(Operation.class, 1)
                .filter(name -> name.startsWith("set"))
                .map(name -> Names.lowerCamel(name.substring(3))))
        .isNotEmpty()
        .allSatisfy(name -> assertThat(Names.opAccessor(name, "Attr")).isEqualTo(name + "Attr"));
  }

  @Test
  void noAccessorOfATypeOrAttributeCanOverrideAMethod() {
    assertThat(
            Stream.of(Type.class, InternedAttr.class, SpirvType.class, EncodedType.class)
                .flatMap(type -> inherited(type, 0)))
        .allSatisfy(name -> assertThat(Names.dataAccessor(name)).isEqualTo(name + "Value"));
  }

  private static Stream<String> inherited(Class<?> type, int parameterCount) {
    return Stream.concat(
            Stream.of(type.getMethods()),
            Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(each -> Stream.of(each.getDeclaredMethods())))
        .filter(
            method ->
                method.getParameterCount() == parameterCount
                    && (method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
        .map(Method::getName);
  }
}
