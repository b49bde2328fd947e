package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.op.EXTColorAttachmentReadOp;
import dev.opforge.spirv.type.ImageType;
import org.jspecify.annotations.Nullable;

/** The rule of tile images. */
final class GraphicsHooksImpl implements GraphicsHooks {
  @Override
  public @Nullable Diagnostic verifyColorAttachmentRead(
      EXTColorAttachmentReadOp op, SymbolTables symbols) {
    return ImageRules.texelComponents(op, (ImageType) op.attachment().type(), op.result().type());
  }
}
