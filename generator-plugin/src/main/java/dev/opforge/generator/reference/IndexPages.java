package dev.opforge.generator.reference;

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

/** The pages that list a unit's definitions. Javadoc takes them from {@code doc-files}. */
public final class IndexPages {
  static final String BY_FAMILY = "doc-files/ops-by-family.html";
  static final String BY_CAPABILITY = "doc-files/ops-by-capability.html";
  private static final String OTHERS = "doc-files/types-enums-passes.html";

  private IndexPages() {}

  /** Returns the titles of a unit's pages, by their paths in its package. */
  static Map<String, String> titles(Unit unit) {
    Map<String, String> titles = new LinkedHashMap<>();
    titles.put(BY_FAMILY, "Ops by family");
    if (unit.baseHeader().backend() != null) {
      titles.put(BY_CAPABILITY, "Ops by capability");
    }
    titles.put(OTHERS, "Types, attributes, enums and passes");
    return titles;
  }

  /** Returns a unit's pages by their paths among the sources. */
  public static Map<String, String> of(Unit unit) {
    Map<String, String> pages = new TreeMap<>();
    titles(unit).forEach((path, title) -> {
      Map<String, Table> sections =
          switch (path) {
            case BY_FAMILY -> groupOps(unit, IndexPages::family);
            case BY_CAPABILITY -> groupOps(unit, IndexPages::capabilities);
            default -> others(unit);
          };
      pages.put(unit.javaPackage().replace('.', '/') + "/" + path, render(unit.dialect() + ": " + title, sections));
    });
    return pages;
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
    Map<String, Table> sections = new TreeMap<>(Comparator.comparing((String name) -> name.contains(" ")).thenComparing(Comparator.naturalOrder()));
    for (Op op : unit.ops) {
      for (String group : groups.apply(op)) {
        Cell mark = op.definition().unchecked() == null ? Cell.EMPTY : Cell.text("(Not fully checked.)");
        row(sections, group, Cell.link(op.fullName(), op.className()), Cell.words(Cell.text(op.summary()), mark));
      }
    }
    return sections;
  }

  private static Map<String, Table> others(Unit unit) {
    Map<String, Table> sections = new LinkedHashMap<>();
    Stream.concat(unit.types.stream(), unit.attributes.stream())
        .forEach(data -> row(sections, data.isType() ? "Types" : "Attributes", Cell.link(data.prefix(), data.className()), Cell.text(data.definition().summary())));
    unit.dialectAttributes.forEach(each -> row(sections, "Dialect attributes", Cell.code(unit.dialect() + "." + each.name()), Cell.text(each.summary())));
    unit.enums.forEach(each -> row(sections, "Enums", Cell.link(each.name(), each.className()), Cell.optional(each.definition().summary())));
    unit.passes.forEach(each -> row(sections, "Passes", Cell.link("--" + each.name(), each.className()), Cell.text(each.definition().summary())));
    unit.otherInstructions.forEach(each -> row(sections, "Instructions modelled otherwise", Cell.code(each.name()), Cell.words(Cell.text(each.summary()), Catalog.model(each))));
    return sections;
  }

  private static void row(Map<String, Table> sections, String section, Cell name, Cell summary) {
    sections.computeIfAbsent(section, key -> new Table(key, "Name", "Summary")).add(name, summary);
  }

  private static String render(String title, Map<String, Table> sections) {
    StringBuilder contents = new StringBuilder();
    StringBuilder tables = new StringBuilder();
    Set<String> anchors = new HashSet<>();
    sections.forEach((name, table) -> {
      String anchor = name.replaceAll("\\W+", "-");
      while (!anchors.add(anchor)) {
        anchor += "-";
      }
      contents.append(contents.isEmpty() ? "<p>" : " &middot; ").append("<a href=\"#" + anchor + "\">" + Html.escape(name) + "</a>\n");
      tables.append("<div id=\"" + anchor + "\">\n").append(Html.render(table)).append("</div>\n");
    });
    return """
        <!DOCTYPE html>
        <html lang="en">
        <head><title>%1$s</title></head>
        <body>
        <h1>%1$s</h1>
        %2$s%3$s</body>
        </html>
        """.formatted(title, contents, tables);
  }
}
