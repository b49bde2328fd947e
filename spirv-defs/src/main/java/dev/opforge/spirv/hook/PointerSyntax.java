package dev.opforge.spirv.hook;

import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.text.OpParser;
import dev.opforge.text.OpPrinter;
import dev.opforge.text.OperandRef;
import org.jspecify.annotations.Nullable;

/**
 * A pointer operand. Where the pointee and the storage class determine its type, the text is {@code
 * "Function" %p} and later the pointee; otherwise it is {@code %p} and later the whole type.
 */
final class PointerSyntax {
  private PointerSyntax() {}

  static Type parseType(OpParser parser) {
    int position = parser.position();
    Type type = parser.parseType();
    if (Pointers.storageClass(type) == null) {
      throw parser.errorAt(position, "expected a pointer type, found '" + type + "'");
    }
    return type;
  }

  /** Reads the storage class that starts the short form, or returns null for the long form. */
  static @Nullable StorageClass parseStorageClass(OpParser parser) {
    return parser.atOperand() ? null : StorageClass.KIND.parseQuoted(parser);
  }

  /** Returns the pointer that the short form stands for. */
  static Value resolve(
      OpParser parser, OperandRef pointer, Type pointee, StorageClass storageClass) {
    // Most pointers are defined before their use, which saves looking their type up.
    Type type =
        parser.typeOf(pointer) instanceof PointerType known
                && known.pointee() == pointee
                && known.storageClass() == storageClass
                && known.stride() == 0
            ? known
            : PointerType.get(parser.context(), pointee, storageClass, 0);
    return parser.resolve(pointer, type);
  }

  /** Tells whether the short form can say a pointer's type. */
  static boolean isShort(Type pointer) {
    return pointer instanceof PointerType typed && typed.stride() == 0;
  }

  /** Prints a space and a pointer, with its storage class in the short form. */
  static void print(OpPrinter printer, Value pointer, boolean shortForm) {
    printer.print(' ');
    if (shortForm && pointer.type() instanceof PointerType type) {
      printer.print('"').print(type.storageClass().toString()).print("\" ");
    }
    printer.printValue(pointer);
  }
}
