package dev.opforge.spirv.target;

import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Walk;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.ARMGraphEntryPointOp;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Works out the least that a module requires: the lowest version, and no capability or extension
 * that it can do without. Where there is a choice, it stays within the module's {@link
 * TargetEnvironment}, if there is one, and keeps to what the module lists already.
 */
public final class VceDeduction {
  private static final int UNUSABLE = Integer.MAX_VALUE;

  private record Need(Availability availability, Operation op, @Nullable Object subject) {}

  private final SpirvModuleOp module;
  private final @Nullable TargetEnvironment target;
  private final @Nullable TargetEnvironment previous;
  private final Map<Availability, Need> needs = new LinkedHashMap<>();
  private final Set<Capability> capabilities = new LinkedHashSet<>();
  private final Set<Extension> extensions = new LinkedHashSet<>();
  private Version version = Version.V1_0;
  private Operation current;

  private VceDeduction(SpirvModuleOp module) {
    this.module = module;
    current = module;
    target = TargetEnvironment.lookup(module);
    VceAttr listed = module.vceTriple();
    previous = listed == null ? null : TargetEnvironment.of(listed);
  }

  /**
   * Returns what a verified module requires.
   *
   * @throws DiagnosticException if its target environment does not offer that
   */
  public static VceAttr deduce(SpirvModuleOp module) {
    return new VceDeduction(module).run();
  }

  /**
   * Sets a module's {@code requires}, and completes the interfaces of its entry points to match.
   */
  public static void update(SpirvModuleOp module) {
    VceAttr vce = deduce(module);
    module.setVceTriple(vce);
    Interfaces.complete(module, vce.version());
  }

  private VceAttr run() {
    collect();
    chooseCapabilities();
    chooseVersionAndExtensions();
    List<String> names = new ArrayList<>();
    extensions.forEach(extension -> names.add(extension.toString()));
    if (previous != null) {
      // Nothing is known about what an unknown extension is for, so it stays.
      for (String name : previous.vce().extensionNames()) {
        if (Extension.KIND.byName(module.context(), name) == null) {
          names.add(name);
        }
      }
    }
    return VceAttr.get(module.context(), version, List.copyOf(capabilities), names);
  }

  private void collect() {
    Needs sink =
        (availability, subject) ->
            needs.putIfAbsent(availability, new Need(availability, current, subject));
    OpNeeds declared = new OpNeeds(sink, Needs.Rigor.CLIENT);
    UsageNeeds usage = new UsageNeeds(sink, module, target);
    FormNeeds forms = new FormNeeds(sink, module);
    boolean hasEntryPoint = false;
    for (Operation op = module; op != null; op = Walk.next(op, module)) {
      current = op;
      declared.visit(op);
      forms.visit(op);
      usage.visit(op);
      hasEntryPoint |= op instanceof EntryPointOp || op instanceof ARMGraphEntryPointOp;
    }
    current = module;
    for (Capability listed :
        previous == null ? List.<Capability>of() : previous.vce().capabilities()) {
      // These promise something about the values at run time, which the ops do not show.
      if (listed.toString().endsWith("Indexing") || listed.toString().endsWith("PointSize")) {
        sink.addAnyOf(listed, listed);
      }
    }
    if (!hasEntryPoint && (target == null || target.allows(Capability.Linkage))) {
      sink.addAnyOf(null, Capability.Linkage);
    }
  }

  /** Meets the needs that leave the least choice first, since that may meet the others. */
  private void chooseCapabilities() {
    List<Need> ordered = new ArrayList<>(needs.values());
    ordered.sort(Comparator.comparingInt(need -> need.availability.capabilities().size()));
    Map<Capability, Need> reasons = new HashMap<>();
    Set<Capability> enabled = new HashSet<>();
    for (Need need : ordered) {
      List<Capability> choices = need.availability.capabilities();
      if (!choices.isEmpty() && Collections.disjoint(enabled, choices)) {
        Capability chosen = cheapest(choices, choice -> cost(choice, enabled));
        if (chosen == null) {
          throw unmet(need);
        }
        Set<Capability> implied = TargetEnvironment.withImplied(List.of(chosen));
        enabled.addAll(implied);
        capabilities.removeAll(implied);
        capabilities.add(chosen);
        reasons.put(chosen, need);
      }
    }
    for (Capability capability : capabilities) {
      Availability availability = Needs.ofCapability(capability);
      needs.putIfAbsent(
          availability,
          new Need(availability, Objects.requireNonNull(reasons.get(capability)).op, capability));
    }
  }

  /** Returns the first of the cheapest choices, or null if none is usable. */
  private static <T> @Nullable T cheapest(List<T> choices, ToIntFunction<T> cost) {
    T best = null;
    int least = UNUSABLE;
    for (T choice : choices) {
      int own = cost.applyAsInt(choice);
      if (own < least) {
        best = choice;
        least = own;
      }
    }
    return best;
  }

  private int cost(Capability choice, Set<Capability> enabled) {
    if (target != null && !target.allows(choice)) {
      return UNUSABLE;
    }
    Set<Capability> added = TargetEnvironment.withImplied(List.of(choice));
    added.removeAll(enabled);
    boolean otherKindOfModule =
        added.contains(Capability.Kernel) || added.contains(Capability.Shader);
    boolean computes = choice == Capability.Float16 && enabled.contains(Capability.Kernel);
    return (otherKindOfModule ? 4 : 0)
        + (previous != null && previous.allows(choice) ? 0 : 2)
        + (computes || isVendors(choice.availability().extensions()) ? 1 : 0);
  }

  private static boolean isVendors(List<Extension> choices) {
    for (Extension choice : choices) {
      if (choice.toString().startsWith("SPV_KHR_") || choice.toString().startsWith("SPV_EXT_")) {
        return false;
      }
    }
    return !choices.isEmpty();
  }

  /** Takes the lowest version at which extensions can supply the rest. */
  private void chooseVersionAndExtensions() {
    Need unmet = null;
    for (Version candidate : Version.KIND.cases()) {
      if (target == null || target.allows(candidate)) {
        version = candidate;
        unmet = chooseExtensions();
        if (unmet == null) {
          checkLastVersions();
          return;
        }
      }
    }
    throw unmet(Objects.requireNonNull(unmet));
  }

  /** Returns a need that the current version leaves unmet, or null. */
  private @Nullable Need chooseExtensions() {
    extensions.clear();
    List<Need> ordered = new ArrayList<>(needs.values());
    ordered.sort(Comparator.comparingInt(need -> need.availability.extensions().size()));
    for (Need need : ordered) {
      List<Extension> choices = need.availability.extensions();
      Version first = need.availability.minVersion();
      if ((first == null ? choices.isEmpty() : first.value() <= version.value())
          || !Collections.disjoint(extensions, choices)) {
        continue;
      }
      Extension chosen = cheapest(choices, this::cost);
      if (chosen == null) {
        return need;
      }
      extensions.add(chosen);
    }
    return null;
  }

  private boolean isUsable(Extension extension) {
    Version first = Needs.ofExtension(extension).minVersion();
    return (first == null || first.value() <= version.value())
        && (target == null || target.allows(extension));
  }

  private int cost(Extension choice) {
    if (!isUsable(choice)) {
      return UNUSABLE;
    }
    return (previous != null && previous.allows(choice) ? 0 : 2)
        + (choice.toString().startsWith("SPV_KHR_") ? 0 : 1);
  }

  private void checkLastVersions() {
    for (Need need : needs.values()) {
      Version last = need.availability.maxVersion();
      if (last != null && last.value() < version.value()) {
        throw new DiagnosticException(
            need.op.error(
                Needs.describe(need.subject)
                    + "a version up to "
                    + last
                    + ", but other ops need "
                    + version));
      }
    }
  }

  private DiagnosticException unmet(Need need) {
    String missing = target == null ? null : target.whyNot(need.availability);
    return new DiagnosticException(
        need.op.error(
            Needs.describe(need.subject)
                + Objects.requireNonNullElse(missing, "a later version for its extension")
                + "; the target environment lacks that"));
  }
}
