package dev.opforge.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Context;
import dev.opforge.spirv.Spirv;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.target.AvailabilityCheck;
import dev.opforge.spirv.target.VceDeduction;
import dev.opforge.tests.support.Outside;
import dev.opforge.tests.support.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Holds the availability check and the deduction of requirements against {@code spirv-val}, on real
 * modules.
 */
class AvailabilityTest {
  @Test
  void realModulesPassAndTheirDeducedRequirementsSuffice() throws IOException {
    Set<String> seen = new HashSet<>();
    for (Path file : Outside.files(Outside.shared("corpus"), ".spv")) {
      SpirvModuleOp module = Spirv.read(file);
      assertThat(AvailabilityCheck.check(module)).as("%s", file).isNull();
      String listed = String.valueOf(module.vceTriple());
      module.setVceTriple(null);
      VceDeduction.update(module);
      if (seen.add(listed + module.vceTriple())) {
        Run verdict = validate(Spirv.write(module));
        assertThat(verdict.exitCode())
            .as("%s with %s: %s", file, module.vceTriple(), verdict.err())
            .isZero();
      }
    }
    assertThat(seen).hasSizeGreaterThan(10);
  }

  @Test
  void whatTheCheckRefusesTheValidatorRefuses() throws IOException {
    Set<String> refusals = new HashSet<>();
    for (Path file : Outside.files(Outside.shared("corpus"), ".spv")) {
      SpirvModuleOp module = Spirv.read(file);
      for (VceAttr lesser : withOneThingLess(module.context(), module.vceTriple())) {
        module.setVceTriple(lesser);
        Diagnostic refusal = AvailabilityCheck.check(module);
        if (refusal != null && refusals.add(refusal.message())) {
          assertThat(validate(Spirv.writeIgnoringAvailability(module)).exitCode())
              .as("%s: %s", file, refusal)
              .isNotZero();
        }
      }
    }
    assertThat(refusals).hasSizeGreaterThan(10);
  }

  private static List<VceAttr> withOneThingLess(Context context, VceAttr vce) {
    List<VceAttr> lesser =
        new ArrayList<>(
            List.of(VceAttr.get(context, Version.V1_0, vce.capabilities(), vce.extensionNames())));
    for (Capability capability : vce.capabilities()) {
      lesser.add(
          VceAttr.get(
              context,
              vce.version(),
              without(vce.capabilities(), capability),
              vce.extensionNames()));
    }
    for (String extension : vce.extensionNames()) {
      lesser.add(
          VceAttr.get(
              context,
              vce.version(),
              vce.capabilities(),
              without(vce.extensionNames(), extension)));
    }
    return lesser;
  }

  private static <T> List<T> without(List<T> items, T dropped) {
    return items.stream().filter(item -> !item.equals(dropped)).toList();
  }

  private static Run validate(byte[] binary) {
    int minorVersion = binary[5];
    return Run.peer(binary, "spirv-val", "--target-env", "spv1." + minorVersion, "-");
  }
}
