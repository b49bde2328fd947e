package dev.opforge.generator.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.generator.definition.FileDef;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JsonSchemaTest {
  private final JsonNode schema = new JsonMapper().readTree(JsonSchema.of(FileDef.class));

  @Test
  void aFileNeedsItsDialectAndTakesNoUnknownKey() {
    assertThat(schema.get("required").toString()).isEqualTo("[\"dialect\"]");
    assertThat(schema.get("additionalProperties").asBoolean(true)).isFalse();
    assertThat(schema.get("properties").propertyNames()).contains("package", "ops", "enums");
  }

  @Test
  void anArgumentMayBeItsTermsOrAMap() {
    JsonNode op = follow(schema.at("/properties/ops/additionalProperties"));
    JsonNode argument = follow(op.at("/properties/arguments/additionalProperties"));
    assertThat(argument.at("/anyOf/0/anyOf/1/type").asString()).isEqualTo("array");
    assertThat(argument.at("/anyOf/1/properties").propertyNames()).contains("type", "default");
  }

  private JsonNode follow(JsonNode reference) {
    return schema.at(reference.get("$ref").asString().substring(1));
  }
}
