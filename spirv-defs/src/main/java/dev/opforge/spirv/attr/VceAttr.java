package dev.opforge.spirv.attr;

import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.dialect.AttrKind;
import dev.opforge.dialect.ClassKind;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Context;
import dev.opforge.ir.InternedAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.Version;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import dev.opforge.text.Token;
import java.util.ArrayList;
import java.util.List;

/**
 * A version of SPIR-V, with capabilities and extensions: {@code #spirv.vce<v1.3, [Shader],
 * [SPV_KHR_multiview]>}. An extension that {@link Extension} does not know is written in quotes.
 */
public final class VceAttr extends InternedAttr {
  /** The kind of these attributes. */
  public static final AttrKind<VceAttr> KIND = new ClassKind<>(VceAttr.class, "a #spirv.vce");

  private final Version version;
  private final List<Capability> capabilities;
  private final List<Attribute> extensions;

  private VceAttr(Version version, List<Capability> capabilities, List<Attribute> extensions) {
    this.version = version;
    this.capabilities = List.copyOf(capabilities);
    this.extensions = List.copyOf(extensions);
  }

  /**
   * Returns the attribute for a version, capabilities and the names of extensions, in their order.
   */
  public static VceAttr get(
      Context context,
      Version version,
      List<Capability> capabilities,
      List<String> extensionNames) {
    List<Attribute> extensions = new ArrayList<>(extensionNames.size());
    for (String name : extensionNames) {
      Extension known = Extension.KIND.byName(context, name);
      extensions.add(known != null ? known : StringAttr.get(context, name));
    }
    return context.intern(new VceAttr(version, capabilities, extensions));
  }

  /** Parses what follows the mnemonic. */
  public static VceAttr parse(TextParser parser) {
    parser.expect("<");
    Version version = Version.KIND.parseBare(parser);
    parser.expect(",");
    parser.expect("[");
    List<Capability> capabilities = new ArrayList<>();
    while (parser.hasListItem("]", capabilities.size())) {
      capabilities.add(Capability.KIND.parseBare(parser));
    }
    parser.expect(",");
    parser.expect("[");
    List<String> extensions = new ArrayList<>();
    while (parser.hasListItem("]", extensions.size())) {
      extensions.add(
          parser.at(Token.STRING)
              ? parser.parseString()
              : Extension.KIND.parseBare(parser).toString());
    }
    parser.expect(">");
    return get(parser.context(), version, capabilities, extensions);
  }

  /** Returns the version. */
  public Version version() {
    return version;
  }

  /** Returns the capabilities that are listed, without those that they imply. */
  public List<Capability> capabilities() {
    return capabilities;
  }

  /** Returns the names of the extensions, known or not. */
  public List<String> extensionNames() {
    List<String> names = new ArrayList<>(extensions.size());
    for (Attribute extension : extensions) {
      names.add(extension instanceof StringAttr unknown ? unknown.value() : extension.toString());
    }
    return names;
  }

  /** Returns the extensions that are known. */
  public List<Extension> extensions() {
    List<Extension> known = new ArrayList<>(extensions.size());
    for (Attribute each : extensions) {
      if (each instanceof Extension extension) {
        known.add(extension);
      }
    }
    return known;
  }

  @Override
  public Object[] parameters() {
    return new Object[] {version, capabilities, extensions};
  }

  @Override
  public void print(TextPrinter printer) {
    printer.print("#spirv.vce<").print(version.toString()).print(", [");
    for (int i = 0; i < capabilities.size(); i++) {
      printer.separate(i).print(capabilities.get(i).toString());
    }
    printer.print("], [");
    for (int i = 0; i < extensions.size(); i++) {
      printer.separate(i).print(extensions.get(i).toString());
    }
    printer.print("]>");
  }
}
