package dev.opforge.generator.grammar;

import dev.opforge.generator.definition.AvailabilityDef;
import dev.opforge.generator.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a module needs before it may use an instruction or an enum case. */
record Requirements(
    String minVersion,
    @Nullable String maxVersion,
    List<String> capabilities,
    List<String> extensions) {
  static final String FIRST_VERSION = "1.0";
  static final String NO_VERSION = "none";
  static final Requirements NOTHING = new Requirements(FIRST_VERSION, null, List.of(), List.of());

  static Requirements of(@Nullable AvailabilityDef given) {
    return given == null
        ? NOTHING
        : new Requirements(
            Objects.toString(given.minVersion(), FIRST_VERSION),
            Objects.toString(given.maxVersion(), null),
            given.capabilities().stream().map(Scalar::text).toList(),
            given.extensions().stream().map(Scalar::text).toList());
  }

  /** Respells the capabilities, many of which have several names. */
  Requirements withCapabilitiesAs(UnaryOperator<String> spelling) {
    List<String> respelled = capabilities.stream().map(spelling).distinct().toList();
    return new Requirements(minVersion, maxVersion, respelled, extensions);
  }

  /** Compares without regard to the order of the alternatives. */
  boolean means(Requirements other) {
    return minVersion.equals(other.minVersion)
        && Objects.equals(maxVersion, other.maxVersion)
        && Set.copyOf(capabilities).equals(Set.copyOf(other.capabilities))
        && Set.copyOf(extensions).equals(Set.copyOf(other.extensions));
  }

  /** The value of an {@code availability} key. */
  String toYaml() {
    List<String> fields = new ArrayList<>();
    if (minVersion.equals(NO_VERSION)) {
      fields.add("minVersion: " + NO_VERSION);
    } else if (!minVersion.equals(FIRST_VERSION)) {
      fields.add("minVersion: \"" + minVersion + '"');
    }
    if (maxVersion != null) {
      fields.add("maxVersion: \"" + maxVersion + '"');
    }
    if (!capabilities.isEmpty()) {
      fields.add("capabilities: " + capabilities);
    }
    if (!extensions.isEmpty()) {
      fields.add("extensions: " + extensions);
    }
    return "{" + String.join(", ", fields) + "}";
  }
}
