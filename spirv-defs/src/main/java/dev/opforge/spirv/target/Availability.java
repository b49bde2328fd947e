package dev.opforge.spirv.target;

import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.Version;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * When an op, type or enum case may be used: with one of its capabilities, if it has any, and with
 * either a version in its range or one of its extensions.
 *
 * @param minVersion the first version that has it, or null if none does
 * @param maxVersion the last version that has it, or null if all later ones do
 * @param capabilities those that enable it; for a capability, those that it implies
 * @param extensions those that bring it to other versions
 */
public record Availability(
    @Nullable Version minVersion,
    @Nullable Version maxVersion,
    List<Capability> capabilities,
    List<Extension> extensions) {
  /** Needs nothing. */
  public static final Availability ALWAYS = since(Version.V1_0);

  /** Is in no version; only an extension gives it. */
  public static final Availability NO_VERSION = new Availability(null, null, List.of(), List.of());

  /** Returns what is there from a version on. */
  public static Availability since(Version first) {
    return new Availability(first, null, List.of(), List.of());
  }

  /** Returns this, up to a last version. */
  public Availability until(Version last) {
    return new Availability(minVersion, last, capabilities, extensions);
  }

  /** Returns this, given one of some capabilities. */
  public Availability withAnyOf(Capability... enabling) {
    return new Availability(minVersion, maxVersion, List.of(enabling), extensions);
  }

  /** Returns this, and in other versions given one of some extensions. */
  public Availability orWithAnyOf(Extension... providing) {
    return new Availability(minVersion, maxVersion, capabilities, List.of(providing));
  }

  // Spelled out because a record's own methods take milliseconds to link.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Availability that
        && minVersion == that.minVersion
        && maxVersion == that.maxVersion
        && capabilities.equals(that.capabilities)
        && extensions.equals(that.extensions);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(minVersion) + 31 * capabilities.hashCode() + extensions.hashCode();
  }
}
