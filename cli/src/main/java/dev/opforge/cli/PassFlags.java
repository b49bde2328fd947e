package dev.opforge.cli;

import dev.opforge.pass.Pass;
import dev.opforge.pass.PassKind;
import dev.opforge.pass.PassManager;
import dev.opforge.pass.PassRegistry;

/** The flags that name passes: one per declared pass, and {@code --pass-pipeline}. */
final class PassFlags {
  private static final String PIPELINE = "pass-pipeline";

  private PassFlags() {}

  static void declare(Flags flags, Dialects dialects) {
    flags.addWithValue(
        PIPELINE,
        "PIPELINE",
        "Runs passes given as in 'builtin.module(a, spirv.module(b{option=1}))'.");
    for (PassKind pass : dialects.passes().kinds()) {
      StringBuilder summary = new StringBuilder(pass.summary());
      for (PassKind.Option option : pass.options()) {
        summary.append("\n  ").append(option.name()).append('=').append(option.type());
        summary.append(": ").append(option.summary());
        summary.append(
            option.defaultValue().isEmpty() ? "" : " Default: " + option.defaultValue() + ".");
      }
      flags.addWithOptionalValue(
          pass.name(),
          pass.options().isEmpty() ? "" : "'OPTION=VALUE ...'",
          "",
          summary.toString());
    }
  }

  /** Returns the passes in the order of their flags. */
  static Pass parse(Arguments arguments, Dialects dialects) throws UsageException {
    PassRegistry registry = dialects.passes();
    PassManager passes = new PassManager();
    try {
      for (Arguments.Given given : arguments.inOrder()) {
        if (given.flag().equals(PIPELINE)) {
          passes.add(registry.parsePipeline(given.value()));
        } else if (registry.find(given.flag()) != null) {
          passes.add(registry.create(given.flag(), given.value()));
        }
      }
    } catch (IllegalArgumentException e) {
      throw new UsageException(e.getMessage());
    }
    return passes;
  }
}
