package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.text.FunctionSyntax;
import org.jspecify.annotations.Nullable;

/** The rule that pointers into PhysicalStorageBuffer memory say whether they may alias. */
final class Aliasing {
  private Aliasing() {}

  /** Checks the decorations of a {@code spirv.Variable} or {@code spirv.GlobalVariable}. */
  static @Nullable Diagnostic checkVariable(Operation variable) {
    Type pointer =
        variable instanceof GlobalVariableOp global ? global.type() : variable.result().type();
    if (!holdsAddresses(Pointers.pointee(pointer))
        || variable.attribute(Waivers.ALIASING) != null) {
      return null;
    }
    boolean aliased = variable.attribute("aliased_pointer") != null;
    boolean restrict = variable.attribute("restrict_pointer") != null;
    if (aliased != restrict) {
      return null;
    }
    return variable.error(
        aliased
            ? "holds a PhysicalStorageBuffer pointer, so it must have exactly one aliasing decoration"
            : "holds a PhysicalStorageBuffer pointer, so it must be decorated either 'AliasedPointer' or 'RestrictPointer'");
  }

  /** Checks the decorations of one parameter. */
  static @Nullable Diagnostic checkParameter(FuncOp function, int index) {
    Type type = function.functionType().inputs().get(index);
    Type pointee = Pointers.pointee(type);
    boolean indirect = isAddress(pointee);
    boolean direct =
        pointee instanceof ArrayType
            ? holdsAddresses(pointee)
            : isAddress(type) && !(pointee instanceof PointerType);
    if (!indirect && !direct) {
      return null;
    }
    DictionaryAttr attributes = FunctionSyntax.argumentAttributes(function, index);
    DictionaryAttr decorations = FunctionHooksImpl.decorations(function, index);
    Decoration aliased = indirect ? Decoration.AliasedPointer : Decoration.Aliased;
    Decoration restrict = indirect ? Decoration.RestrictPointer : Decoration.Restrict;
    Attribute only = attributes.get("spirv.decoration");
    return aliased.equals(only)
            || restrict.equals(only)
            || decorations.get(indirect ? "aliased_pointer" : "aliased") != null
            || decorations.get(indirect ? "restrict_pointer" : "restrict") != null
            || decorations.get(Waivers.ALIASING) != null
        ? null
        : function.error(
            "parameter #"
                + index
                + " leads to PhysicalStorageBuffer memory, so it must be decorated either '"
                + aliased
                + "' or '"
                + restrict
                + "'");
  }

  private static boolean holdsAddresses(@Nullable Type object) {
    Type element = object;
    while (element instanceof ArrayType array) {
      element = array.elementType();
    }
    return isAddress(element);
  }

  private static boolean isAddress(@Nullable Type type) {
    return type instanceof PointerType pointer
        && pointer.storageClass().equals(StorageClass.PhysicalStorageBuffer);
  }
}
