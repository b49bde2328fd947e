package dev.opforge.spirv.target;

import dev.opforge.builtin.type.FloatType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.ShapedType;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.Decoration;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AnnotateOp;
import dev.opforge.spirv.op.CopyObjectOp;
import dev.opforge.spirv.op.ExtInstOp;
import dev.opforge.spirv.op.FConvertOp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.SConvertOp;
import dev.opforge.spirv.op.StoreOp;
import dev.opforge.spirv.op.UConvertOp;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.MatrixType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** 8- and 16-bit scalars, which have one capability for arithmetic and others for mere storage. */
final class SmallScalars {
  static final int INT8 = 1;
  static final int INT16 = 2;
  static final int FLOAT16 = 4;

  /** What lets a module declare {@code i8}. */
  static final Availability DECLARES_INT8 =
      Availability.ALWAYS.withAnyOf(
          Capability.Int8,
          Capability.StorageBuffer8BitAccess,
          Capability.StoragePushConstant8,
          Capability.WorkgroupMemoryExplicitLayout8BitAccessKHR);

  /** What lets a module declare {@code i16}. */
  static final Availability DECLARES_INT16 = orStorage16(Capability.Int16);

  /** What lets a module declare {@code f16}. */
  static final Availability DECLARES_FLOAT16 =
      orStorage16(Capability.Float16, Capability.Float16Buffer);

  private final Map<Type, Integer> structs = new HashMap<>();

  private static Availability orStorage16(Capability... first) {
    List<Capability> all = new ArrayList<>(List.of(first));
    Collections.addAll(
        all,
        Capability.StorageBuffer16BitAccess,
        Capability.StoragePushConstant16,
        Capability.StorageInputOutput16,
        Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR);
    return Availability.ALWAYS.withAnyOf(all.toArray(new Capability[0]));
  }

  /** Returns the bits of the small scalars that a type holds, without following pointers. */
  int within(@Nullable Type type) {
    if (type instanceof IntegerType integer) {
      return integer.width() == 8 ? INT8 : integer.width() == 16 ? INT16 : 0;
    }
    if (type instanceof StructType struct) {
      Integer known = structs.get(struct);
      if (known == null) {
        known = 0;
        for (Type member : struct.memberTypes()) {
          known |= within(member);
        }
        structs.put(struct, known);
      }
      return known;
    }
    Type element = elementOf(type);
    return type == FloatType.F16 ? FLOAT16 : element == null ? 0 : within(element);
  }

  static @Nullable Type elementOf(@Nullable Type type) {
    if (type instanceof ShapedType shaped) {
      return shaped.elementType();
    }
    if (type instanceof ArrayType array) {
      return array.elementType();
    }
    if (type instanceof RuntimeArrayType array) {
      return array.elementType();
    }
    return type instanceof MatrixType matrix ? matrix.columnType() : null;
  }

  /** Tells whether an op does more with a value of a type than the storage capabilities allow. */
  static boolean computesWith(Operation op, Type type) {
    boolean onlyMoves =
        op instanceof LoadOp
            || op instanceof StoreOp
            || op instanceof CopyObjectOp
            || op instanceof UConvertOp
            || op instanceof SConvertOp
            || op instanceof FConvertOp;
    return onlyMoves
        ? type instanceof StructType || type instanceof ArrayType
        : !(op instanceof AnnotateOp || op instanceof ExtInstOp);
  }

  /** Returns what computing with some small scalars needs. */
  static List<Availability> forArithmetic(int scalars) {
    List<Availability> needs = new ArrayList<>();
    addIf(needs, scalars & INT8, Capability.Int8);
    addIf(needs, scalars & INT16, Capability.Int16);
    addIf(needs, scalars & FLOAT16, Capability.Float16);
    return needs;
  }

  /** Returns what a shader needs to keep an object in a storage class. */
  List<Availability> forStorage(Type object, StorageClass storageClass) {
    int scalars = within(object);
    Type block = object;
    while (block instanceof ArrayType || block instanceof RuntimeArrayType) {
      block = elementOf(block);
    }
    Capability narrow;
    Capability half;
    if (storageClass == StorageClass.StorageBuffer
        || storageClass == StorageClass.PhysicalStorageBuffer) {
      narrow = Capability.StorageBuffer8BitAccess;
      half = Capability.StorageBuffer16BitAccess;
    } else if (storageClass == StorageClass.Uniform) {
      narrow = Capability.UniformAndStorageBuffer8BitAccess;
      half =
          block instanceof StructType struct && struct.has(Decoration.BufferBlock)
              ? Capability.StorageBuffer16BitAccess
              : Capability.StorageUniform16;
    } else if (storageClass == StorageClass.PushConstant) {
      narrow = Capability.StoragePushConstant8;
      half = Capability.StoragePushConstant16;
    } else if (storageClass == StorageClass.Input || storageClass == StorageClass.Output) {
      narrow = Capability.Int8;
      half = Capability.StorageInputOutput16;
    } else if (storageClass == StorageClass.Workgroup
        && block instanceof StructType struct
        && struct.has(Decoration.Block)) {
      List<Availability> layout =
          new ArrayList<>(
              List.of(Availability.ALWAYS.withAnyOf(Capability.WorkgroupMemoryExplicitLayoutKHR)));
      addIf(layout, scalars & INT8, Capability.WorkgroupMemoryExplicitLayout8BitAccessKHR);
      addIf(layout, scalars & ~INT8, Capability.WorkgroupMemoryExplicitLayout16BitAccessKHR);
      return layout;
    } else {
      return forArithmetic(scalars);
    }
    List<Availability> needs = new ArrayList<>();
    addIf(needs, scalars & INT8, narrow);
    addIf(needs, scalars & ~INT8, half);
    return needs;
  }

  private static void addIf(List<Availability> needs, int scalars, Capability capability) {
    if (scalars != 0) {
      needs.add(Availability.ALWAYS.withAnyOf(capability));
    }
  }
}
