package dev.opforge.generator.model;

import com.palantir.javapoet.ClassName;
import dev.opforge.generator.yaml.Scalar;
import org.jspecify.annotations.Nullable;

/** A hand-written method that a definition names; the subject is the class of what it is given. */
public record Hook(Origin origin, Scalar name, ClassName subject) {
  /** Returns the hook with a name, or null if there is no name. */
  public static @Nullable Hook of(Origin origin, @Nullable Scalar name, ClassName subject) {
    return name == null ? null : new Hook(origin, name, subject);
  }
}
