package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.ScalarAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.attr.InterfaceVarAbiAttr;
import dev.opforge.spirv.attr.OpcodeAttr;
import dev.opforge.spirv.attr.ResourceLimitsAttr;
import dev.opforge.spirv.attr.TargetEnvAttr;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.ClientAPI;
import dev.opforge.spirv.enums.DeviceType;
import dev.opforge.spirv.enums.Vendor;
import dev.opforge.spirv.op.ARMGraphOp;
import dev.opforge.text.FunctionSyntax;
import dev.opforge.text.TextParser;
import dev.opforge.text.TextPrinter;
import dev.opforge.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text and the rules of attributes. */
final class AttributesHooksImpl implements AttributesHooks {
  @Override
  public TargetEnvAttr parseTargetEnv(TextParser parser) {
    parser.expect("<");
    VceAttr vce = VceAttr.KIND.parseQualified(parser);
    parser.expect(",");
    ClientAPI api = ClientAPI.Unknown;
    if (parser.accept("api")) {
      parser.expect("=");
      api = ClientAPI.KIND.parseBare(parser);
      parser.expect(",");
    }
    Vendor vendor = Vendor.Unknown;
    DeviceType type = DeviceType.Unknown;
    Integer id = null;
    if (parser.at(Token.KEYWORD)) {
      vendor = Vendor.KIND.parseBare(parser);
      if (parser.accept(":")) {
        type = DeviceType.KIND.parseBare(parser);
        id = parser.accept(":") ? Integer.valueOf(parser.parseInt()) : null;
      }
      parser.expect(",");
    }
    ResourceLimitsAttr limits = ResourceLimitsAttr.KIND.parseQualified(parser);
    parser.expect(">");
    // Each part narrows the one before it, so nothing after an unknown one counts.
    type = vendor == Vendor.Unknown ? DeviceType.Unknown : type;
    id = type == DeviceType.Unknown ? null : id;
    return TargetEnvAttr.get(parser.context(), vce, limits, api, vendor, type, id);
  }

  @Override
  public void printTargetEnv(TextPrinter printer, TargetEnvAttr target) {
    printer.print('<').printAttribute(target.vce());
    if (target.clientApi() != ClientAPI.Unknown) {
      printer.print(", api=").print(target.clientApi().toString());
    }
    if (target.vendor() != Vendor.Unknown) {
      printer.print(", ").print(target.vendor().toString());
    }
    if (target.deviceType() != DeviceType.Unknown) {
      printer.print(':').print(target.deviceType().toString());
    }
    Integer id = target.deviceId();
    if (id != null) {
      printer.print(':').print(Integer.toUnsignedLong(id));
    }
    printer.print(", ").printAttribute(target.limits()).print('>');
  }

  @Override
  public @Nullable String verifyTargetEnv(TargetEnvAttr target) {
    if (target.deviceType() == DeviceType.Unknown) {
      return target.deviceId() == null ? null : "a device's id needs the device's type";
    }
    return target.vendor() == Vendor.Unknown ? "a device's type needs the device's vendor" : null;
  }

  @Override
  public OpcodeAttr parseOpcode(TextParser parser) {
    parser.expect("<");
    String name = parser.parseKeyword();
    parser.expect(">");
    return OpcodeAttr.get(parser.context(), name);
  }

  @Override
  public void printOpcode(TextPrinter printer, OpcodeAttr opcode) {
    printer.print('<').print(opcode.name()).print('>');
  }

  @Override
  public @Nullable String verifyOpcode(OpcodeAttr opcode) {
    return opcode.name().matches("Op[A-Z]\\w*")
        ? null
        : "'" + opcode.name() + "' is not spelled like an instruction, such as 'OpNop'";
  }

  @Override
  public @Nullable Diagnostic verifyOnOp(Operation op, Attribute value) {
    return holds(op.extraAttributes(), value)
        ? null
        : op.error("has " + value + " on a parameter or result, but it belongs on an op");
  }

  @Override
  public @Nullable Diagnostic verifyOnParameter(Operation op, Attribute value) {
    boolean misplaced = holds(op.extraAttributes(), value);
    if (op.kind().has(Trait.FunctionLike) && !(op instanceof ARMGraphOp)) {
      for (int i = 0; i < FunctionSyntax.typeOf(op).results().size(); i++) {
        misplaced |= holds(FunctionSyntax.resultAttributes(op, i), value);
      }
    }
    return misplaced ? op.error("can have " + value + " only on a parameter") : null;
  }

  @Override
  public @Nullable Diagnostic verifyVariableAbi(Operation op, Attribute value) {
    Diagnostic error = verifyOnParameter(op, value);
    if (error != null
        || ((InterfaceVarAbiAttr) value).storageClass() == null
        || !op.kind().has(Trait.FunctionLike)) {
      return error;
    }
    List<Type> inputs = FunctionSyntax.typeOf(op).inputs();
    for (int i = 0; i < inputs.size(); i++) {
      if (holds(FunctionSyntax.argumentAttributes(op, i), value)
          && !ScalarAttr.isScalar(inputs.get(i))) {
        return op.error(
            "parameter #"
                + i
                + " is no scalar, so its 'spirv.interface_var_abi' cannot choose a storage class");
      }
    }
    return null;
  }

  private static boolean holds(DictionaryAttr attributes, Attribute value) {
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.value(i).equals(value) && attributes.name(i).startsWith("spirv.")) {
        return true;
      }
    }
    return false;
  }
}
