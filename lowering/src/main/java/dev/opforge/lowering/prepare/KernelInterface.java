package dev.opforge.lowering.prepare;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.UnitAttr;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.MemRefType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.BlockArgument;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.ir.Use;
import dev.opforge.ir.Value;
import dev.opforge.lowering.arith.Numbers;
import dev.opforge.lowering.arith.op.TrunciOp;
import dev.opforge.lowering.gpu.op.GpuFuncOp;
import dev.opforge.lowering.memref.op.DimOp;
import dev.opforge.lowering.memref.op.LoadOp;
import dev.opforge.lowering.target.StorageClasses;
import dev.opforge.lowering.target.Target;
import dev.opforge.spirv.attr.EntryPointAbiAttr;
import dev.opforge.spirv.attr.InterfaceVarAbiAttr;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.text.FunctionSyntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Says how a kernel is launched, in the attributes that {@code spirv-lower-abi-attrs} reads. */
public final class KernelInterface {
  /** The attribute that makes a function an entry point. */
  public static final String ENTRY_POINT = "spirv.entry_point_abi";

  private static final String VARIABLE = "spirv.interface_var_abi";

  private KernelInterface() {}

  /**
   * With barriers in its module, a kernel may pass data between invocations through its buffers.
   */
  static void describe(GpuFuncOp kernel, Target target, boolean synchronizes) {
    describeSize(kernel, target);
    List<DictionaryAttr> attributes = new ArrayList<>();
    for (int i = 0; i < kernel.functionType().inputs().size(); i++) {
      BlockArgument argument = kernel.body().entry().argument(i);
      DictionaryAttr given = FunctionSyntax.argumentAttributes(kernel, i);
      checkStorage(kernel, argument, target);
      if (!target.isShader()) {
        passByValue(kernel, argument, target);
      }
      attributes.add(
          target.isShader()
              ? bind(kernel, argument, given, synchronizes)
              : given.with(kernel.context(), VARIABLE, null));
    }
    kernel.setArgAttrs(
        Collections.frequency(attributes, DictionaryAttr.EMPTY) == attributes.size()
            ? null
            : attributes);
  }

  private static void describeSize(GpuFuncOp kernel, Target target) {
    Context context = kernel.context();
    EntryPointAbiAttr abi =
        kernel.attribute(ENTRY_POINT) instanceof EntryPointAbiAttr given
            ? given
            : EntryPointAbiAttr.get(context);
    List<Integer> size =
        abi.workgroupSize() != null ? abi.workgroupSize() : kernel.knownBlockSize();
    if (size == null ? target.isShader() : size.size() != 3 || Collections.min(size) < 1) {
      throw new DiagnosticException(
          kernel.error(
              "needs a workgroup size of three positive numbers, as in "
                  + ENTRY_POINT
                  + " = #"
                  + ENTRY_POINT
                  + "<workgroup_size = [64, 1, 1]>"));
    }
    kernel.setAttribute(
        ENTRY_POINT, EntryPointAbiAttr.get(context, size, abi.subgroupSize(), abi.targetWidth()));
  }

  private static void checkStorage(GpuFuncOp kernel, BlockArgument argument, Target target) {
    if (argument.type() instanceof MemRefType type) {
      StorageClass storageClass = StorageClasses.require(type, !target.isShader(), kernel);
      if (storageClass == StorageClass.Function
          || storageClass == StorageClass.Private
          || (storageClass == StorageClass.Workgroup && target.isShader())) {
        throw new DiagnosticException(
            kernel.error(
                "cannot take argument "
                    + argument.index()
                    + " in "
                    + storageClass
                    + " storage, which no host can fill"));
      }
    }
  }

  /** OpenCL's host passes just an argument's bytes, and has no Booleans: an i1 takes one byte. */
  private static void passByValue(GpuFuncOp kernel, BlockArgument argument, Target target) {
    Type type = argument.type();
    int width =
        Numbers.element(type) instanceof IntegerType integer ? integer.width() : Integer.SIZE;
    boolean isByte = width == Byte.SIZE || type == IntegerType.I1;
    if (!(isByte
        ? target.has(Capability.Int8)
        : width == Short.SIZE ? target.has(Capability.Int16) : width % Integer.SIZE == 0)) {
      throw new DiagnosticException(
          kernel.error(
              "cannot take argument "
                  + argument.index()
                  + ": the target has no integer for '"
                  + type
                  + "'"));
    }
    if (type == IntegerType.I1) {
      retype(
          kernel,
          argument,
          IntegerType.I8,
          builder -> TrunciOp.create(builder, type, argument).result());
    }
  }

  private static DictionaryAttr bind(
      GpuFuncOp kernel, BlockArgument argument, DictionaryAttr given, boolean synchronizes) {
    Context context = kernel.context();
    InterfaceVarAbiAttr abi =
        given.get(VARIABLE) instanceof InterfaceVarAbiAttr stated
            ? stated
            : InterfaceVarAbiAttr.get(context, 0, argument.index());
    StorageClass storageClass =
        Objects.requireNonNullElse(abi.storageClass(), StorageClass.StorageBuffer);
    if (Numbers.element(argument.type()) instanceof IntegerType
        || Numbers.isFloat(argument.type())) {
      int width = Numbers.width(argument.type());
      if (width != Integer.SIZE && width != Long.SIZE) {
        // The lowering of memrefs knows how the target can load narrow scalars.
        Type buffer = MemRefType.get(context, List.of(), argument.type(), storageClass);
        retype(
            kernel,
            argument,
            buffer,
            builder -> LoadOp.create(builder, argument, List.of()).result());
      }
    }
    boolean isValue =
        !(argument.type() instanceof MemRefType || argument.type() instanceof PointerType);
    DictionaryAttr attributes =
        given.with(
            context,
            VARIABLE,
            InterfaceVarAbiAttr.get(
                context, abi.descriptorSet(), abi.binding(), isValue ? storageClass : null));
    if (synchronizes && !isValue && isReadAndWritten(argument)) {
      DictionaryAttr decorations =
          given.get("spirv.decorations") instanceof DictionaryAttr stated
              ? stated
              : DictionaryAttr.EMPTY;
      return attributes.with(
          context, "spirv.decorations", decorations.with(context, "coherent", UnitAttr.UNIT));
    }
    return attributes;
  }

  /** Changes an argument's type, and gives its users a value that is computed from it. */
  private static void retype(
      GpuFuncOp kernel, Value argument, Type type, Function<Builder, Value> original) {
    List<Use> uses = argument.uses();
    argument.setType(type);
    Value value =
        original.apply(
            new Builder(kernel.context())
                .moveToStart(kernel.body().entry())
                .setLocation(kernel.location()));
    for (Use use : uses) {
      use.set(value);
    }
  }

  private static boolean isReadAndWritten(Value memref) {
    boolean read = false;
    boolean written = false;
    for (Use use = memref.firstUse(); use != null; use = use.next()) {
      read |= use.user() instanceof LoadOp;
      written |= !(use.user() instanceof LoadOp || use.user() instanceof DimOp);
    }
    return read && written;
  }
}
