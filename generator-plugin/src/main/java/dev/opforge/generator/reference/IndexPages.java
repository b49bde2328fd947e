package dev.opforge.generator.reference;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.opforge.generator.definition.AvailabilityDef;
import dev.opforge.generator.model.Family;
import dev.opforge.generator.model.Op;
import dev.opforge.generator.model.Unit;
import dev.opforge.generator.yaml.Scalar;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * The pages that list a unit's definitions. They are the comments of empty classes, since Javadoc,
 * as Maven runs it on a module, finds no {@code doc-files} among generated sources.
 */
public final class IndexPages {
  static final String BY_FAMILY = "ByFamily";
  static final String BY_CAPABILITY = "ByCapability";

  private IndexPages() {}

  /** Returns the name of a unit's index. */
  public static ClassName name(Unit unit) {
    return ClassName.get(unit.javaPackage(), unit.stem() + "Index");
  }

  /** Returns the address of a section, as the page of an op sees it. */
  static String address(Unit unit, String page, String section) {
    return "../" + name(unit).simpleName() + "." + page + ".html#" + anchor(section);
  }

  /** Returns a unit's index. */
  public static TypeSpec.Builder of(Unit unit) {
    String dialect = "{@code " + unit.dialect() + "}";
    TypeSpec.Builder index =
        page(
            name(unit).simpleName(),
            "The index of " + dialect + ". Its nested classes list the ops.",
            others(unit));
    index.addType(
        page(BY_FAMILY, "The ops of " + dialect + " by family.", groupOps(unit, IndexPages::family))
            .addModifiers(Modifier.STATIC)
            .build());
    if (unit.baseHeader().backend() != null) {
      String title = "The ops of " + dialect + " by the capabilities that enable them.";
      index.addType(
          page(BY_CAPABILITY, title, groupOps(unit, IndexPages::capabilities))
              .addModifiers(Modifier.STATIC)
              .build());
    }
    return index;
  }

  private static List<String> family(Op op) {
    Family family = op.family();
    return List.of(family == null ? "No family: " + op.origin().path() : family.name().text());
  }

  private static List<String> capabilities(Op op) {
    AvailabilityDef availability = op.definition().availability();
    return availability == null || availability.capabilities().isEmpty()
        ? List.of("No capability")
        : availability.capabilities().stream().map(Scalar::text).toList();
  }

  private static Map<String, Table> groupOps(Unit unit, Function<Op, List<String>> groups) {
    Map<String, Table> sections =
        new TreeMap<>(
            Comparator.comparing((String name) -> name.contains(" "))
                .thenComparing(Comparator.naturalOrder()));
    for (Op op : unit.ops) {
      for (String group : groups.apply(op)) {
        Cell mark =
            op.definition().unchecked() == null ? Cell.EMPTY : Cell.text("(Not fully checked.)");
        row(
            sections,
            group,
            Cell.link(op.fullName(), op.className()),
            Cell.words(Cell.text(op.summary()), mark));
      }
    }
    return sections;
  }

  private static Map<String, Table> others(Unit unit) {
    Map<String, Table> sections = new LinkedHashMap<>();
    Stream.concat(unit.types.stream(), unit.attributes.stream())
        .forEach(
            data ->
                row(
                    sections,
                    data.isType() ? "Types" : "Attributes",
                    Cell.link(data.prefix(), data.className()),
                    Cell.text(data.definition().summary())));
    unit.dialectAttributes.forEach(
        each ->
            row(
                sections,
                "Dialect attributes",
                Cell.code(unit.dialect() + "." + each.name()),
                Cell.text(each.summary())));
    unit.enums.forEach(
        each ->
            row(
                sections,
                "Enums",
                Cell.link(each.name(), each.className()),
                Cell.optional(each.definition().summary())));
    unit.passes.forEach(
        each ->
            row(
                sections,
                "Passes",
                Cell.link("--" + each.name(), each.className()),
                Cell.text(each.definition().summary())));
    unit.otherInstructions.forEach(
        each ->
            row(
                sections,
                "Instructions modelled otherwise",
                Cell.code(each.name()),
                Cell.words(Cell.text(each.summary()), Catalog.model(each))));
    return sections;
  }

  private static void row(Map<String, Table> sections, String section, Cell name, Cell summary) {
    sections.computeIfAbsent(section, key -> new Table(key, "Name", "Summary")).add(name, summary);
  }

  private static String anchor(String section) {
    return "of-" + section.replaceAll("\\W+", "-");
  }

  private static TypeSpec.Builder page(
      String className, String title, Map<String, Table> sections) {
    StringBuilder contents = new StringBuilder();
    StringBuilder tables = new StringBuilder();
    Set<String> anchors = new HashSet<>();
    sections.forEach(
        (name, table) -> {
          String anchor = anchor(name);
          while (!anchors.add(anchor)) {
            anchor += "-";
          }
          contents
              .append(contents.isEmpty() ? "\n<p>" : "&middot; ")
              .append("<a href=\"#" + anchor + "\">" + Html.escape(name) + "</a>\n");
          tables
              .append("\n<h2 id=\"" + anchor + "\">" + Html.escape(name) + "</h2>\n")
              .append(Html.render(table));
        });
    return TypeSpec.classBuilder(className)
        .addJavadoc("$L\n$L$L", title, contents, tables)
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
  }
}
