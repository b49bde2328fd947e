package dev.opforge.dialect;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.pass.PassKind;
import dev.opforge.text.TextParser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The registry of a dialect, or of a project's additions to one. Subclasses are generated, have no
 * state, and load an op's class only when it is asked for.
 */
public abstract class Dialect {
  private final String name;

  /** Creates a registry for the ops that start with a name. */
  protected Dialect(String name) {
    this.name = name;
  }

  /** Returns the prefix of the dialect's ops, types and attributes. */
  public final String name() {
    return name;
  }

  /** Returns the op with a name such as {@code IAdd}, or null. */
  public abstract @Nullable OpKind findOp(String shortName);

  /** Returns the names that {@link #findOp} knows. */
  public abstract List<String> opNames();

  /** Returns the dialects that must be loaded with this one. */
  public List<Dialect> dependencies() {
    return List.of();
  }

  /** Parses what follows a type's mnemonic; returns null if the mnemonic is unknown. */
  public @Nullable Type parseType(String mnemonic, TextParser parser) {
    return null;
  }

  /** Parses what follows an attribute's mnemonic; returns null if the mnemonic is unknown. */
  public @Nullable Attribute parseAttribute(String mnemonic, TextParser parser) {
    return null;
  }

  /** Tells whether any op may carry an attribute, named here without the dialect's prefix. */
  public boolean hasDialectAttribute(String shortName) {
    return false;
  }

  /** Returns what is wrong with the value of such an attribute, or null. */
  public @Nullable Diagnostic verifyDialectAttribute(
      Operation op, String shortName, Attribute value) {
    return null;
  }

  /** Returns the cases that this project adds to another's enums. */
  public List<EnumAttr> addedCases() {
    return List.of();
  }

  /** Returns the passes. */
  public List<PassKind> passes() {
    return List.of();
  }
}
