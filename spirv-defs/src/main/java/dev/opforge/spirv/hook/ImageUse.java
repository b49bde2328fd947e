package dev.opforge.spirv.hook;

/** The ways in which an op reaches the texels of an image. */
enum ImageUse {
  IMPLICIT_SAMPLE,
  EXPLICIT_SAMPLE,
  IMPLICIT_COMPARE,
  EXPLICIT_COMPARE,
  GATHER,
  FETCH,
  READ,
  WRITE;

  /** Tests whether derivatives decide the level of detail. */
  boolean hasImplicitLod() {
    return this == IMPLICIT_SAMPLE || this == IMPLICIT_COMPARE;
  }

  /** Tests whether an image operand must give the level of detail. */
  boolean hasExplicitLod() {
    return this == EXPLICIT_SAMPLE || this == EXPLICIT_COMPARE;
  }

  /** Tests whether the op gives one comparison's outcome in place of a texel. */
  boolean compares() {
    return this == IMPLICIT_COMPARE || this == EXPLICIT_COMPARE;
  }

  boolean hasSampler() {
    return this != FETCH && !isStorage();
  }

  boolean isStorage() {
    return this == READ || this == WRITE;
  }
}
