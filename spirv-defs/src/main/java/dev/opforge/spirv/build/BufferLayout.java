package dev.opforge.spirv.build;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructDecoration;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.TypeOperands;
import java.util.ArrayList;
import java.util.List;

/** The standard ways to lay out a buffer, which give its types their offsets and strides. */
enum BufferLayout {
  /** Rounds the alignment of arrays, matrices and structs up to that of four floats. */
  STD140(16),
  STD430(1);

  /**
   * A type with its offsets and strides; {@code matrixStride} is 0 unless it is made of matrices.
   */
  private record Placed(Type type, long size, long alignment, long matrixStride) {}

  private final int leastCompositeAlignment;

  BufferLayout(int leastCompositeAlignment) {
    this.leastCompositeAlignment = leastCompositeAlignment;
  }

  /** Returns the struct of a whole buffer. */
  Type block(Context context, List<Type> members) {
    return placeStruct(context, members, List.of(new StructDecoration(Decoration.Block))).type;
  }

  private Placed place(Context context, Type type) {
    if (type instanceof StructType struct) {
      return placeStruct(context, struct.memberTypes(), List.of());
    }
    if (type instanceof ArrayType array && array.length() instanceof IntegerAttr length) {
      Placed slot = asElement(place(context, array.elementType()));
      Type strided = ArrayType.get(context, slot.type, length, Math.toIntExact(slot.size), null, 0);
      return new Placed(
          strided, slot.size * TypeOperands.valueOf(length), slot.alignment, slot.matrixStride);
    }
    if (type instanceof RuntimeArrayType array) {
      Placed slot = asElement(place(context, array.elementType()));
      return new Placed(
          RuntimeArrayType.get(context, slot.type, Math.toIntExact(slot.size), null),
          0,
          slot.alignment,
          slot.matrixStride);
    }
    if (type instanceof MatrixType matrix) {
      Placed column = asElement(place(context, matrix.columnType()));
      return new Placed(type, column.size * matrix.columnCount(), column.alignment, column.size);
    }
    if (type instanceof VectorType vector) {
      long component = place(context, vector.elementType()).size;
      return new Placed(
          type,
          component * vector.length(),
          component * (vector.length() == 3 ? 4 : vector.length()),
          0);
    }
    int width =
        type instanceof IntegerType integer
            ? integer.width()
            : type instanceof FloatType real ? real.width() : 0;
    if (width < Byte.SIZE) {
      throw new IllegalArgumentException("a buffer cannot hold '" + type + "'");
    }
    return new Placed(type, width / Byte.SIZE, width / Byte.SIZE, 0);
  }

  /** Pads an element of an array, so that its size is the array's stride. */
  private Placed asElement(Placed element) {
    long alignment = Math.max(element.alignment, leastCompositeAlignment);
    return new Placed(
        element.type, roundUp(element.size, alignment), alignment, element.matrixStride);
  }

  private Placed placeStruct(
      Context context, List<Type> types, List<StructDecoration> decorations) {
    List<StructMember> members = new ArrayList<>();
    long end = 0;
    long alignment = leastCompositeAlignment;
    for (Type type : types) {
      Placed member = place(context, type);
      long offset = roundUp(end, member.alignment);
      List<StructDecoration> order =
          member.matrixStride == 0
              ? List.of()
              : List.of(
                  new StructDecoration(Decoration.ColMajor),
                  StructDecoration.of(context, Decoration.MatrixStride, (int) member.matrixStride));
      members.add(new StructMember(member.type, offset, order));
      end = offset + member.size;
      alignment = Math.max(alignment, member.alignment);
    }
    return new Placed(
        StructType.get(context, members, decorations), roundUp(end, alignment), alignment, 0);
  }

  private static long roundUp(long size, long alignment) {
    return (size + alignment - 1) / alignment * alignment;
  }
}
