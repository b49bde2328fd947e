package dev.opforge.generator.model;

/** How many things a part stands for. */
public enum Arity {
  SINGLE,
  OPTIONAL,
  VARIADIC
}
