package dev.opforge.cli;

import dev.opforge.ir.Operation;
import dev.opforge.lowering.KernelCompiler;

/** {@code opforge compile}, which turns kernels into a binary that a driver can run. */
final class CompileCommand implements Command {
  @Override
  public String name() {
    return "compile";
  }

  @Override
  public String synopsis() {
    return "[FLAGS] [INPUT...]";
  }

  @Override
  public String summary() {
    return "Lowers a gpu.module for its spirv.target_env, and writes its SPIR-V binary.";
  }

  @Override
  public void declare(Flags flags, Dialects dialects) {
    Jobs.declare(flags);
    TextConversion.declare(flags);
  }

  @Override
  public int run(Arguments arguments, Dialects dialects, Console console) throws UsageException {
    Conversion conversion =
        new TextConversion(arguments, dialects, Format.BINARY) {
          @Override
          Content convert(Operation module) {
            return Content.of(KernelCompiler.compileVerified(module));
          }
        };
    return Jobs.run(arguments, conversion, console);
  }
}
