package dev.opforge.spirv.hook;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.type.ArrayType;

/** The types and rules of ray tracing. */
final class RayTracingHooksImpl implements RayTracingHooks {
  @Override
  public boolean isTrianglePositions(Type type) {
    return isArrayOf(3, type) && SpirvConstraints.isFloat32x3(((ArrayType) type).elementType());
  }

  @Override
  public boolean isSegmentPositions(Type type) {
    return isArrayOf(2, type) && SpirvConstraints.isFloat32x3(((ArrayType) type).elementType());
  }

  @Override
  public boolean isSegmentRadii(Type type) {
    return isArrayOf(2, type) && ((ArrayType) type).elementType() == FloatType.F32;
  }

  private static boolean isArrayOf(int length, Type type) {
    return type instanceof ArrayType && Components.agree(Composites.partCount(type), length);
  }
}
