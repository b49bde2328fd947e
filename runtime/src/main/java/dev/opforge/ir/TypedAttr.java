package dev.opforge.ir;

/** An attribute that is a value of some type. */
public interface TypedAttr extends Attribute {
  /** Returns the value's type. */
  Type type();
}
