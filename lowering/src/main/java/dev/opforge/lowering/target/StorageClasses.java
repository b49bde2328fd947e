package dev.opforge.lowering.target;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.attr.TypeAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.dialect.Trait;
import dev.opforge.ir.Attribute;
import dev.opforge.ir.Block;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.ir.Walk;
import dev.opforge.lowering.gpu.enums.AddressSpace;
import dev.opforge.spirv.attr.TargetEnvAttr;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.target.TargetEnvironment;
import dev.opforge.text.FunctionSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The storage classes that memory spaces stand for. */
public final class StorageClasses {
  private StorageClasses() {}

  /** Returns the storage class of a memref for OpenCL or Vulkan, or null if it has none. */
  public static @Nullable StorageClass of(MemRefType type, boolean openCl) {
    Attribute space = type.memorySpace();
    if (space == null || space == AddressSpace.global) {
      return openCl ? StorageClass.CrossWorkgroup : StorageClass.StorageBuffer;
    }
    if (space instanceof AddressSpace) {
      return space == AddressSpace.workgroup ? StorageClass.Workgroup : StorageClass.Function;
    }
    if (space instanceof IntegerAttr number && number.value() == (int) number.value()) {
      return switch ((int) number.value()) {
        case 1 -> StorageClass.Generic;
        case 3 -> StorageClass.Workgroup;
        case 4 -> openCl ? StorageClass.UniformConstant : StorageClass.Uniform;
        case 5 -> StorageClass.Private;
        case 6 -> StorageClass.Function;
        case 7 -> openCl ? null : StorageClass.PushConstant;
        default -> null;
      };
    }
    return space instanceof StorageClass storageClass ? storageClass : null;
  }

  /** Like {@link #of}, but reports at an op that a memref has no storage class. */
  public static StorageClass require(MemRefType type, boolean openCl, Operation user) {
    StorageClass storageClass = of(type, openCl);
    if (storageClass == null) {
      throw new DiagnosticException(
          user.error("uses '" + type + "', whose memory space stands for no storage class"));
    }
    return storageClass;
  }

  /** Gives every memref inside an op its storage class. A target environment overrides the flag. */
  public static void mapAll(Operation root, boolean openClByDefault) {
    Map<TargetEnvAttr, Boolean> isOpenCl = new HashMap<>();
    for (Operation op = root; op != null; op = Walk.next(op, root)) {
      TargetEnvAttr target =
          op.regionCount() > 0 || hasMemRefResult(op) ? Target.findAttribute(op) : null;
      map(
          op,
          target == null
              ? openClByDefault
              : isOpenCl.computeIfAbsent(
                  target, key -> Target.isKernel(TargetEnvironment.of(key.vce()))));
    }
  }

  private static boolean hasMemRefResult(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      if (op.result(i).type() instanceof MemRefType) {
        return true;
      }
    }
    return false;
  }

  private static void map(Operation op, boolean openCl) {
    mapValues(op.results(), openCl, op);
    for (int i = 0; i < op.regionCount(); i++) {
      for (Block block : op.region(i)) {
        mapValues(block.arguments(), openCl, op);
      }
    }
    if (op.kind().has(Trait.FunctionLike)) {
      FunctionType old = FunctionSyntax.typeOf(op);
      Type type =
          FunctionType.get(
              op.context(),
              mapTypes(old.inputs(), openCl, op),
              mapTypes(old.results(), openCl, op));
      op.setAttribute(FunctionSyntax.TYPE, TypeAttr.get(op.context(), type));
    }
  }

  private static void mapValues(List<Value> values, boolean openCl, Operation user) {
    for (Value value : values) {
      value.setType(mapType(value.type(), openCl, user));
    }
  }

  private static List<Type> mapTypes(List<Type> types, boolean openCl, Operation user) {
    List<Type> mapped = new ArrayList<>(types);
    mapped.replaceAll(type -> mapType(type, openCl, user));
    return mapped;
  }

  private static Type mapType(Type type, boolean openCl, Operation user) {
    return type instanceof MemRefType memref
        ? MemRefType.get(
            user.context(), memref.shape(), memref.elementType(), require(memref, openCl, user))
        : type;
  }
}
