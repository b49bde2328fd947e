package dev.opforge.spirv.target;

import dev.opforge.dialect.EnumAttr;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.TerminateInvocationOp;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Receives what the parts of a module need. */
interface Needs {
  /** How much is asked for. */
  enum Rigor {
    /** Only what {@code spirv-val} insists on, which is less than the specification says. */
    VALIDATOR,
    /** All that a client API may rely on. */
    CLIENT
  }

  /**
   * Takes one need of a type, an enum's case, or what a phrase names; null stands for the op
   * itself.
   */
  void add(Availability availability, @Nullable Object subject);

  /** Takes the need for one of some capabilities. */
  default void addAnyOf(@Nullable Object subject, Capability... capabilities) {
    add(Availability.ALWAYS.withAnyOf(capabilities), subject);
  }

  /** Returns what declaring a capability needs; its own list of capabilities is what it implies. */
  static Availability ofCapability(Capability capability) {
    return capability.availability().withAnyOf();
  }

  /** Returns what declaring an extension needs. Few of them are tied to a version. */
  static Availability ofExtension(Extension extension) {
    if (extension == Extension.SPV_KHR_vulkan_memory_model) {
      return Availability.since(Version.V1_3);
    }
    boolean needs14 =
        extension == Extension.SPV_EXT_mesh_shader
            || extension == Extension.SPV_KHR_workgroup_memory_explicit_layout
            || extension == Extension.SPV_NV_shader_invocation_reorder;
    return needs14 ? Availability.since(Version.V1_4) : Availability.ALWAYS;
  }

  /** Returns what an instruction needs: the extension that brings its capability brings it too. */
  static Availability ofInstruction(Availability declared) {
    if (declared.capabilities().isEmpty() || declared.minVersion() == Version.V1_0) {
      return declared;
    }
    List<Extension> extensions = new ArrayList<>(declared.extensions());
    for (Capability capability : declared.capabilities()) {
      extensions.addAll(capability.availability().extensions());
    }
    Version first = declared.minVersion();
    return new Availability(
        first,
        declared.maxVersion(),
        declared.capabilities(),
        first == null && declared.extensions().isEmpty() ? List.of() : extensions);
  }

  /**
   * Takes the need of an instruction, whose version the validator ignores if a capability enables
   * it.
   */
  default void addInstruction(Availability declared, Rigor rigor, @Nullable Object subject) {
    if (rigor == Rigor.CLIENT
        || declared.capabilities().isEmpty()
        || declared == TerminateInvocationOp.AVAILABILITY) {
      add(ofInstruction(declared), subject);
    } else {
      add(
          new Availability(Version.V1_0, declared.maxVersion(), declared.capabilities(), List.of()),
          subject);
    }
  }

  /** Returns how an error at an op names the subject of a need. */
  static String describe(@Nullable Object subject) {
    if (subject == null) {
      return "needs ";
    }
    String what =
        subject instanceof Type
            ? "the type '" + subject + "'"
            : subject instanceof EnumAttr
                ? "the " + subject.getClass().getSimpleName() + " " + subject
                : subject.toString();
    return "uses " + what + ", which needs ";
  }
}
