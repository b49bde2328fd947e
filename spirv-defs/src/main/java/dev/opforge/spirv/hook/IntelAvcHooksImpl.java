package dev.opforge.spirv.hook;

import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.spirv.type.ImageType;
import dev.opforge.spirv.type.VmeImageINTELType;
import org.jspecify.annotations.Nullable;

/** The types of motion estimation. */
final class IntelAvcHooksImpl implements IntelAvcHooks {
  @Override
  public @Nullable Type vmeImageOf(Context context, Type type) {
    return type instanceof ImageType ? VmeImageINTELType.get(context, type) : null;
  }
}
