package dev.opforge.spirv.binary.write;

/** The parts of a binary, in their order. */
enum Section {
  CAPABILITIES,
  EXTENSIONS,
  IMPORTS,
  MEMORY_MODEL,
  ENTRY_POINTS,
  EXECUTION_MODES,
  STRINGS,
  SOURCES,
  NAMES,
  PROCESSES,
  DECORATIONS,
  GLOBALS,
  DECLARATIONS,
  FUNCTIONS,
  GRAPHS
}
