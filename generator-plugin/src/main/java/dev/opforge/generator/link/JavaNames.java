package dev.opforge.generator.link;

import dev.opforge.generator.definition.FileDef;
import dev.opforge.generator.definition.OpDef;
import dev.opforge.generator.model.Names;
import dev.opforge.generator.model.Origin;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.problem.Problems;
import dev.opforge.generator.yaml.Scalar;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks that a unit's definitions get Java names that are legal, and that differ. */
final class JavaNames {
  private final Problems problems;
  private final Map<String, String> owners = new HashMap<>();

  private JavaNames(Problems problems) {
    this.problems = problems;
  }

  static void check(Unit unit, Problems problems) {
    JavaNames names = new JavaNames(problems);
    for (Origin origin : unit.files) {
      FileDef file = origin.file();
      file.families()
          .forEach(
              (name, family) -> names.claimOp("family", new Table.Entry<>(origin, name, family)));
      file.ops().forEach((name, op) -> names.claimOp("op", new Table.Entry<>(origin, name, op)));
      names.claimAll("type", file.types(), "", "Type");
      names.claimAll("attribute", file.attributes(), "", "Attr");
      names.claimAll("enum", file.enums(), "", "");
      names.claimAll("pass", file.passes(), "", "Pass");
      names.claimAll("constraint", file.constraints(), "is", "");
      names.claimAll("relation", file.relations(), "holds", "");
    }
  }

  /** Reports a hook whose name cannot follow a prefix in that of a method. */
  static void checkHook(@Nullable Scalar hook, String prefix, Problems problems) {
    String name = prefix + hook;
    if (hook != null
        && (!Linker.IDENTIFIER.matcher(name).matches()
            || Names.isReserved(name)
            || hook.text().isEmpty())) {
      problems.add(
          hook.position(),
          "'" + hook + "' cannot be in the name of a Java method; rename the hook");
    }
  }

  private void claimOp(String noun, Table.Entry<OpDef> entry) {
    claim(
        "op",
        noun,
        entry.name(),
        OpLinker.classOf(entry).simpleName(),
        "rename one, or give it a 'className'");
  }

  private void claimAll(String noun, Map<Scalar, ?> definitions, String prefix, String suffix) {
    definitions
        .keySet()
        .forEach(
            name ->
                claim(
                    noun,
                    noun,
                    name,
                    prefix + Names.upperCamel(name.text()) + suffix,
                    "rename one of the two"));
  }

  private void claim(String space, String noun, Scalar name, String javaName, String advice) {
    String owner = noun + " '" + name + "'";
    // Some file systems ignore case.
    String earlier = owners.putIfAbsent(space + " " + javaName.toLowerCase(Locale.ROOT), owner);
    if (earlier != null && !earlier.equals(owner)) {
      problems
          .about(noun, name)
          .add(
              name.position(),
              "its Java name " + javaName + " is also that of " + earlier + "; " + advice);
    }
  }
}
