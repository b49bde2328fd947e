package dev.opforge.spirv.binary.write;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Parallel;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.target.AvailabilityCheck;
import java.util.ArrayList;
import java.util.List;

/** Writes a module and checks it against what it requires; for a large one, both at once. */
public final class CheckedWriter {
  private CheckedWriter() {}

  private record Check(SpirvModuleOp module) implements Runnable {
    @Override
    public void run() {
      Diagnostic missing = AvailabilityCheck.check(module);
      if (missing != null) {
        throw new DiagnosticException(missing);
      }
    }
  }

  private record Write(SpirvModuleOp module, List<byte[]> result) implements Runnable {
    @Override
    public void run() {
      result.add(ModuleWriter.write(module, true));
    }
  }

  /** Returns the binary of a verified module. */
  public static byte[] write(SpirvModuleOp module) {
    Check check = new Check(module);
    if (!Parallel.isLarge(module.body().entry())) {
      check.run();
      return ModuleWriter.write(module, true);
    }
    Write write = new Write(module, new ArrayList<>());
    Parallel.run(List.of(check, write));
    return write.result.get(0);
  }
}
