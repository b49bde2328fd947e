package dev.opforge.cli;

import dev.opforge.ir.Operation;
import dev.opforge.spirv.Spirv;
import dev.opforge.text.PrintOptions;
import java.util.ArrayList;
import java.util.List;

/** {@code opforge translate}, which stands in for {@code mlir-translate}. */
final class TranslateCommand implements Command {
  private static final String SERIALIZE = "serialize-spirv";
  private static final String DESERIALIZE = "deserialize-spirv";
  private static final String ROUND_TRIP = "test-spirv-roundtrip";
  private static final String STRUCTURIZE = "spirv-structurize-control-flow";

  @Override
  public String name() {
    return "translate";
  }

  @Override
  public String synopsis() {
    return "MODE [FLAGS] [INPUT...]";
  }

  @Override
  public String summary() {
    return "Turns text into a SPIR-V binary, or a binary into text. Every mode verifies.";
  }

  @Override
  public void declare(Flags flags, Dialects dialects) {
    flags.add(
        SERIALIZE, "Mode: text to binary. The module's 'requires' must allow all that it uses.");
    flags.add(DESERIALIZE, "Mode: binary to text.");
    flags.add(
        ROUND_TRIP, "Mode: text to binary and back, whatever the module's 'requires' allows.");
    flags.addWithOptionalValue(
        STRUCTURIZE,
        "BOOL",
        "true",
        "Whether reading turns merge instructions into regions. Default: true.");
    Jobs.declare(flags);
    TextConversion.declare(flags);
    Printing.declare(flags);
  }

  @Override
  public int run(Arguments arguments, Dialects dialects, Console console) throws UsageException {
    Reader reader =
        new Reader(
            dialects, arguments.booleanValue(STRUCTURIZE, true), Printing.options(arguments));
    Conversion conversion =
        switch (mode(arguments)) {
          case SERIALIZE ->
              new TextConversion(arguments, dialects, Format.BINARY) {
                @Override
                Content convert(Operation module) {
                  return Content.of(Spirv.writeVerified(SpirvModules.only(module)));
                }
              };
          case ROUND_TRIP ->
              new TextConversion(arguments, dialects, Format.TEXT) {
                @Override
                Content convert(Operation module) {
                  return reader.readBack(
                      Spirv.writeIgnoringAvailability(SpirvModules.only(module)));
                }
              };
          default -> reader;
        };
    return Jobs.run(arguments, conversion, console);
  }

  private static String mode(Arguments arguments) throws UsageException {
    List<String> given = new ArrayList<>();
    for (String mode : List.of(SERIALIZE, DESERIALIZE, ROUND_TRIP)) {
      if (arguments.has(mode)) {
        given.add(mode);
      }
    }
    if (given.size() != 1) {
      throw new UsageException(
          "give exactly one of --" + SERIALIZE + ", --" + DESERIALIZE + " and --" + ROUND_TRIP);
    }
    return given.get(0);
  }

  private record Reader(Dialects dialects, boolean structurize, PrintOptions printing)
      implements Conversion {
    Content readBack(byte[] bytes) {
      return new Content.Printed(
          Spirv.readLeniently(dialects.newContext(), "<round trip>", bytes, structurize),
          printing,
          false);
    }

    @Override
    public Format from() {
      return Format.BINARY;
    }

    @Override
    public Format to() {
      return Format.TEXT;
    }

    @Override
    public Content convert(String name, byte[] bytes, List<String> errors) {
      return new Content.Printed(
          Spirv.read(dialects.newContext(), name, bytes, structurize), printing, false);
    }
  }
}
