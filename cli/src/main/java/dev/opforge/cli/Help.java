package dev.opforge.cli;

import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Option;

/** The texts of {@code --help}. */
final class Help {
  private Help() {}

  static String overview(List<Command> commands) {
    StringBuilder text = new StringBuilder("Usage: opforge COMMAND [ARGUMENTS]\n\nCommands:\n");
    for (Command command : commands) {
      text.append(String.format(Locale.ROOT, "  %-11s%s", command.name(), command.summary()))
          .append('\n');
    }
    return text
        + "\n'opforge COMMAND --help' lists a command's flags; 'opforge --version' prints the version.\n";
  }

  static String of(Command command, Flags flags) {
    StringBuilder text = new StringBuilder("Usage: opforge ");
    text.append(command.name()).append(' ').append(command.synopsis()).append("\n\n");
    text.append(command.summary()).append("\n\nFlags (long ones take one dash or two):\n");
    for (Option option : flags.options().getOptions()) {
      String name = option.hasLongOpt() ? option.getLongOpt() : option.getOpt();
      text.append("  ").append(Arguments.spell(name));
      if (flags.implicitValue(name) == null) {
        text.append(option.hasArg() ? " " + option.getArgName() : "");
      } else if (option.hasArgName()) {
        text.append("[=").append(option.getArgName()).append(']');
      }
      text.append('\n').append(option.getDescription().indent(6));
    }
    return text.toString();
  }
}
