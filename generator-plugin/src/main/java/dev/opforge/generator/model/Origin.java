package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.definition.FileDef;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The file that a definition stands in; its path is relative to the folder of definitions. */
public record Origin(Unit unit, String path, FileDef file) {
  /** Returns the interface that has the file's hooks. */
  public ClassName hooksInterface() {
    return unit.className("hook", stem() + "Hooks");
  }

  /** Returns the instruction set that the file's opcodes belong to. */
  public String instructionSet() {
    return Objects.toString(file.instructionSet(), Instruction.CORE);
  }

  /** Returns the file's name as the start of a class's. */
  public String stem() {
    return Names.upperCamel(path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.')));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }
}
