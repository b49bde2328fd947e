package dev.opforge.spirv.target;

import dev.opforge.dialect.OpKind;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.attr.TargetEnvAttr;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.instruction.Instruction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a module may use: a version, capabilities with all that they imply, and extensions. */
public final class TargetEnvironment {
  /** The dialect attribute that gives the environment of the ops inside its owner. */
  public static final String ATTRIBUTE = "spirv.target_env";

  private final VceAttr vce;
  private final Set<Capability> capabilities;
  private final Set<Extension> extensions;

  private TargetEnvironment(VceAttr vce) {
    this.vce = vce;
    capabilities = withImplied(vce.capabilities());
    extensions = new HashSet<>(vce.extensions());
  }

  /** Returns the environment that offers exactly what an attribute lists or implies. */
  public static TargetEnvironment of(VceAttr vce) {
    return new TargetEnvironment(vce);
  }

  /**
   * Returns the {@value #ATTRIBUTE} of an op or of the nearest op around it that has one, or null.
   */
  public static @Nullable TargetEnvAttr findAttribute(Operation op) {
    for (Operation owner = op; owner != null; owner = owner.parentOp()) {
      if (owner.attribute(ATTRIBUTE) instanceof TargetEnvAttr target) {
        return target;
      }
    }
    return null;
  }

  /** Returns the environment that {@link #findAttribute} finds, or null. */
  public static @Nullable TargetEnvironment lookup(Operation op) {
    TargetEnvAttr target = findAttribute(op);
    return target == null ? null : of(target.vce());
  }

  /**
   * Like {@link #lookup}, but falls back on what every Vulkan device has: version 1.0 and Shader.
   */
  public static TargetEnvironment lookupOrDefault(Operation op) {
    TargetEnvironment found = lookup(op);
    return found != null
        ? found
        : of(VceAttr.get(op.context(), Version.V1_0, List.of(Capability.Shader), List.of()));
  }

  /** Returns some capabilities, followed by all that they imply. */
  public static Set<Capability> withImplied(Collection<Capability> listed) {
    Set<Capability> all = new LinkedHashSet<>(listed);
    Deque<Capability> pending = new ArrayDeque<>(all);
    while (!pending.isEmpty()) {
      for (Capability implied : pending.remove().availability().capabilities()) {
        if (all.add(implied)) {
          pending.add(implied);
        }
      }
    }
    return all;
  }

  /** Returns the attribute that this environment stands for. */
  public VceAttr vce() {
    return vce;
  }

  /** Returns the version. */
  public Version version() {
    return vce.version();
  }

  /** Tells whether the version is this one or a later one. */
  public boolean allows(Version version) {
    return version.value() <= version().value();
  }

  /** Tells whether a capability is listed or implied. */
  public boolean allows(Capability capability) {
    return capabilities.contains(capability);
  }

  /** Tells whether an extension is listed. */
  public boolean allows(Extension extension) {
    return extensions.contains(extension);
  }

  /** Tells whether something of an availability may be used. */
  public boolean allows(Availability availability) {
    return whyNot(availability) == null;
  }

  /** Tells whether ops of a kind may be used, whatever their types and attributes need. */
  public boolean allows(OpKind kind) {
    Instruction instruction = Instruction.of(kind);
    return instruction == null || allows(Needs.ofInstruction(instruction.availability()));
  }

  /**
   * Tells whether ops may compute with a type; for {@code i16} that takes Int16, not just 16-bit
   * storage.
   */
  public boolean allows(Type type) {
    List<Availability> needs =
        new ArrayList<>(SmallScalars.forArithmetic(new SmallScalars().within(type)));
    new TypeNeeds((availability, subject) -> needs.add(availability), Needs.Rigor.CLIENT)
        .visit(type);
    for (Availability need : needs) {
      if (!allows(need)) {
        return false;
      }
    }
    return true;
  }

  /** Returns what is missing for something to be used, such as "the capability Int64", or null. */
  public @Nullable String whyNot(Availability availability) {
    Version last = availability.maxVersion();
    if (last != null && version().value() > last.value()) {
      return "a version up to " + last;
    }
    List<Capability> enabling = availability.capabilities();
    if (!enabling.isEmpty() && Collections.disjoint(capabilities, enabling)) {
      return oneOf("capability ", "capabilities ", enabling);
    }
    Version first = availability.minVersion();
    List<Extension> providing = availability.extensions();
    // What is in no version and names no extension comes with its capability.
    if ((first == null ? providing.isEmpty() : allows(first))
        || !Collections.disjoint(extensions, providing)) {
      return null;
    }
    StringJoiner choices = new StringJoiner(" or ");
    if (first != null) {
      choices.add("version " + first);
    }
    if (!providing.isEmpty()) {
      choices.add(oneOf("extension ", "extensions ", providing));
    }
    return choices.toString();
  }

  private static String oneOf(String singular, String plural, List<?> choices) {
    return choices.size() == 1
        ? "the " + singular + choices.get(0)
        : "one of the " + plural + choices;
  }
}
