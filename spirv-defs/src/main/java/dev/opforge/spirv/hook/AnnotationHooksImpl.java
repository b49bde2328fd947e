package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.ArrayAttr;
import dev.opforge.builtin.attr.StringAttr;
import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.spirv.op.AnnotateTypeOp;
import dev.opforge.spirv.op.DebugNames;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.SampledImageType;
import dev.opforge.spirv.type.StructType;
import dev.opforge.text.OpPrinter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

final class AnnotationHooksImpl implements AnnotationHooks {
  /** Has the types that a module annotates print as aliases, unless they are short anyway. */
  static void suggestAliases(OpPrinter printer, SpirvModuleOp module) {
    for (Operation op = module.body().entry().first(); op != null; op = op.next()) {
      if (op instanceof AnnotateTypeOp annotation) {
        Type type = annotation.type();
        String name =
            annotation.attribute(DebugNames.ATTRIBUTE) instanceof StringAttr given
                ? given.value()
                : "";
        if (type instanceof StructType struct) {
          printer.suggestAlias(type, Objects.requireNonNullElse(struct.identifier(), "struct"));
        } else if (!name.isEmpty()
            && (type instanceof ImageType || type instanceof SampledImageType)) {
          printer.suggestAlias(type, name);
        }
      }
    }
  }

  @Override
  public @Nullable Diagnostic verifyMemberNames(AnnotateTypeOp op, SymbolTables symbols) {
    ArrayAttr names = op.memberNames();
    if (names == null) {
      return null;
    }
    if (!(op.type() instanceof StructType struct)
        || struct.members().size() != names.elements().size()) {
      return op.error(
          "has "
              + names.elements().size()
              + " member names, so its type must be a struct of as many members");
    }
    for (Attribute name : names.elements()) {
      if (DebugNames.in(name) == null) {
        return op.error("takes a string, a list of strings or 'unit' per member, not " + name);
      }
    }
    return null;
  }
}
