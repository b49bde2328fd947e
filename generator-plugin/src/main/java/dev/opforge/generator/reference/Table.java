package dev.opforge.generator.reference;

import java.util.ArrayList;
import java.util.List;

/** A table of a page. Without headings, the first cell of each row heads it. */
record Table(String caption, List<String> headings, List<List<Cell>> rows) {
  Table(String caption, String... headings) {
    this(caption, List.of(headings), new ArrayList<>());
  }

  void add(Cell... row) {
    rows.add(List.of(row));
  }

  /** Adds a named fact, unless it is empty. */
  void fact(String name, Cell value) {
    if (!value.text().isEmpty()) {
      add(Cell.text(name), value);
    }
  }
}
