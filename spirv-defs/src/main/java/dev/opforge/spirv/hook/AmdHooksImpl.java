package dev.opforge.spirv.hook;

import dev.opforge.diagnostic.Diagnostic;
import dev.opforge.ir.SymbolTables;
import dev.opforge.spirv.op.AMDXIsNodePayloadValidOp;
import dev.opforge.spirv.type.NodePayloadArrayAMDXType;
import dev.opforge.verify.Checks;
import org.jspecify.annotations.Nullable;

/** The rules of AMD's work graphs. */
final class AmdHooksImpl implements AmdHooks {
  @Override
  public @Nullable Diagnostic verifyPayloadType(AMDXIsNodePayloadValidOp op, SymbolTables symbols) {
    return op.payloadType() instanceof NodePayloadArrayAMDXType
        ? null
        : Checks.wrongType(
            op, "attribute 'payload_type'", "a node payload array", op.payloadType());
  }
}
