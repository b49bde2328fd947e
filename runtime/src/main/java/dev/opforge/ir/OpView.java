package dev.opforge.ir;

import dev.opforge.diagnostic.Diagnostic;

/** What the interface of every op family extends. */
public interface OpView {
  /** Returns this object as an op. */
  Operation op();

  /** Returns an error at this op. Its message starts with the op's name. */
  Diagnostic error(String message);
}
