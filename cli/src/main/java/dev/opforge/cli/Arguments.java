package dev.opforge.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** A parsed command line. */
final class Arguments {
  /** One use of a flag; the value is empty if it takes none. */
  record Given(String flag, String value) {}

  private final CommandLine line;

  private Arguments(CommandLine line) {
    this.line = line;
  }

  static Arguments parse(Flags flags, List<String> args) throws UsageException {
    return parse(flags, args, DefaultParser.NonOptionAction.THROW);
  }

  /** Finds the {@code --load} flags, on which the other flags depend. */
  static List<Path> jarsToLoad(List<String> args) throws UsageException {
    List<Path> jars = new ArrayList<>();
    for (Given given : parse(new Flags(), args, DefaultParser.NonOptionAction.IGNORE).inOrder()) {
      if (given.flag().equals(Flags.LOAD)) {
        jars.add(path(given.value()));
      }
    }
    return jars;
  }

  private static Arguments parse(
      Flags flags, List<String> args, DefaultParser.NonOptionAction onUnknown)
      throws UsageException {
    DefaultParser parser =
        DefaultParser.builder()
            .setAllowPartialMatching(false)
            .setStripLeadingAndTrailingQuotes(false)
            .get();
    try {
      return new Arguments(parser.parse(flags.options(), null, onUnknown, spellOut(flags, args)));
    } catch (UnrecognizedOptionException e) {
      throw new UsageException("unknown flag '" + e.getOption() + "'");
    } catch (MissingArgumentException e) {
      throw new UsageException(spell(e.getOption().getKey()) + " needs a value");
    } catch (ParseException e) {
      throw new UsageException(e.getMessage());
    }
  }

  /** Gives long flags two dashes and their implicit values, so that none swallows an input. */
  private static String[] spellOut(Flags flags, List<String> args) {
    String[] spelled = args.toArray(new String[0]);
    for (int i = 0; i < spelled.length && !spelled[i].equals("--"); i++) {
      String arg = spelled[i];
      if (arg.length() > 2 && arg.charAt(0) == '-' && arg.charAt(2) != '=') {
        String name = arg.substring(arg.charAt(1) == '-' ? 2 : 1);
        String value = flags.implicitValue(name);
        spelled[i] = "--" + name + (value == null ? "" : "=" + value);
      }
    }
    return spelled;
  }

  static String spell(String flag) {
    return (flag.length() == 1 ? "-" : "--") + flag;
  }

  static Path path(String name) throws UsageException {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new UsageException("'" + name + "' is not a valid path: " + e.getReason());
    }
  }

  boolean has(String flag) {
    return line.hasOption(flag);
  }

  /** Returns the value of a flag that may be given once, or null. */
  @Nullable String value(String flag) throws UsageException {
    String[] values = line.getOptionValues(flag);
    if (values != null && values.length > 1) {
      throw new UsageException(spell(flag) + " may be given only once");
    }
    return values == null ? null : values[0];
  }

  boolean booleanValue(String flag, boolean ifAbsent) throws UsageException {
    String value = value(flag);
    if (value == null) {
      return ifAbsent;
    }
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default ->
          throw new UsageException(spell(flag) + " takes true or false, not '" + value + "'");
    };
  }

  List<Given> inOrder() {
    List<Given> given = new ArrayList<>();
    for (Option option : line.getOptions()) {
      String flag = option.hasLongOpt() ? option.getLongOpt() : option.getOpt();
      given.add(new Given(flag, option.getValue("")));
    }
    return given;
  }

  /** Returns the arguments that are not flags. */
  List<String> operands() {
    return line.getArgList();
  }
}
