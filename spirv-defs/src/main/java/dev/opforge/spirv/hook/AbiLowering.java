package dev.opforge.spirv.hook;

import dev.opforge.builtin.attr.DictionaryAttr;
import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Operation;
import dev.opforge.ir.SymbolTables;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.SpirvConstraints;
import dev.opforge.spirv.attr.EntryPointAbiAttr;
import dev.opforge.spirv.attr.InterfaceVarAbiAttr;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.ExecutionMode;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.AccessChainOp;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.ConstantOp;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.ExecutionModeOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.op.VariableOp;
import dev.opforge.spirv.target.Interfaces;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.Pointers;
import dev.opforge.spirv.type.StructMember;
import dev.opforge.spirv.type.StructType;
import dev.opforge.text.FunctionSyntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Turns the ABI attributes of one module's functions into entry points and global variables. */
final class AbiLowering {
  private static final String ENTRY_POINT = "spirv.entry_point_abi";
  private static final String INTERFACE_VARIABLE = "spirv.interface_var_abi";

  private final SpirvModuleOp module;
  private final Context context;
  private final Set<String> names = new HashSet<>();

  AbiLowering(SpirvModuleOp module) {
    this.module = module;
    context = module.context();
  }

  void run() {
    List<FuncOp> entries = new ArrayList<>();
    for (Operation op : module.body().entry()) {
      String name = SymbolTables.nameOf(op);
      if (name != null) {
        names.add(name);
      }
      if (op instanceof FuncOp function && op.attribute(ENTRY_POINT) != null) {
        entries.add(function);
      }
    }
    for (FuncOp function : entries) {
      lower(function, (EntryPointAbiAttr) Objects.requireNonNull(function.attribute(ENTRY_POINT)));
    }
    VceAttr vce = module.vceTriple();
    Interfaces.complete(module, vce == null ? Version.V1_0 : vce.version());
  }

  private void lower(FuncOp function, EntryPointAbiAttr abi) {
    if (function.body().isEmpty() || !function.functionType().results().isEmpty()) {
      throw new DiagnosticException(
          function.error("needs a body and no result to be an entry point"));
    }
    boolean isShader = module.memoryModel() != MemoryModel.OpenCL;
    List<Integer> size = abi.workgroupSize();
    if (size == null ? isShader : size.size() != 3 || Collections.min(size) < 1) {
      throw new DiagnosticException(
          function.error("needs a workgroup_size of three positive numbers in its " + ENTRY_POINT));
    }
    if (isShader) {
      replaceArguments(function);
    }
    Builder builder = Builder.atEnd(module.body().entry());
    builder.setLocation(function.location());
    String name = function.symName();
    EntryPointOp.create(
        builder, isShader ? ExecutionModel.GLCompute : ExecutionModel.Kernel, name, List.of());
    if (size != null) {
      ExecutionModeOp.create(builder, name, ExecutionMode.LocalSize, size);
    }
    // A shader's subgroup size is the host's to choose, when it creates the pipeline.
    Integer subgroupSize = abi.subgroupSize();
    if (subgroupSize != null && !isShader) {
      ExecutionModeOp.create(builder, name, ExecutionMode.SubgroupSize, List.of(subgroupSize));
    }
    function.setAttribute(ENTRY_POINT, null);
  }

  private void replaceArguments(FuncOp function) {
    Block entry = function.body().entry();
    Operation start = entry.first();
    while (start instanceof VariableOp || start instanceof ConstantOp) {
      start = start.next();
    }
    Builder body = new Builder(context).moveTo(entry, start).setLocation(function.location());
    int pushConstants = 0;
    for (int i = 0; i < entry.argumentCount(); i++) {
      Value argument = entry.argument(i);
      GlobalVariableOp variable = declare(function, i);
      if (Pointers.storageClass(variable.type()) == StorageClass.PushConstant
          && ++pushConstants > 1) {
        throw refuse(
            function, i, "is a second push constant, but an entry point can have only one");
      }
      Value value = AddressOfOp.create(body, variable.type(), variable.symName()).result();
      if (value.type() != argument.type()) {
        Value zero = ConstantOp.create(body, IntegerAttr.get(context, IntegerType.I32, 0)).result();
        value =
            LoadOp.create(body, AccessChainOp.create(body, value, List.of(zero)).result()).result();
      }
      argument.replaceAllUsesWith(value);
    }
    for (int i = entry.argumentCount() - 1; i >= 0; i--) {
      entry.eraseArgument(i);
    }
    function.setFunctionType(FunctionType.get(context, List.of(), List.of()));
    function.setArgAttrs(null);
  }

  private GlobalVariableOp declare(FuncOp function, int index) {
    DictionaryAttr attributes = FunctionSyntax.argumentAttributes(function, index);
    if (!(attributes.get(INTERFACE_VARIABLE) instanceof InterfaceVarAbiAttr abi)) {
      throw refuse(function, index, "has no " + INTERFACE_VARIABLE);
    }
    PointerType type = variableType(function, index, abi);
    String name = function.symName() + "_arg_" + index;
    while (!names.add(name)) {
      name += "_";
    }
    GlobalVariableOp variable = GlobalVariableOp.create(Builder.before(function), name, type);
    if (type.storageClass() != StorageClass.PushConstant) {
      variable.setDescriptorSet(abi.descriptorSet());
      variable.setBinding(abi.binding());
    }
    if (attributes.get("spirv.decorations") instanceof DictionaryAttr decorations) {
      for (int i = 0; i < decorations.size(); i++) {
        variable.setAttribute(decorations.name(i), decorations.value(i));
      }
    }
    return variable;
  }

  /** A pointer is the variable itself. A scalar or vector is the one member of a buffer. */
  private PointerType variableType(FuncOp function, int index, InterfaceVarAbiAttr abi) {
    Type type = function.functionType().inputs().get(index);
    if (type instanceof PointerType pointer) {
      boolean fits =
          isBuffer(pointer.storageClass())
              ? pointer.pointee() instanceof StructType block
                  && !block.members().isEmpty()
                  && block.members().get(0).hasOffset()
              : pointer.storageClass() == StorageClass.UniformConstant;
      if (!fits) {
        throw refuse(
            function,
            index,
            "must point to a struct with offsets in a buffer, or to an image or sampler, but is '"
                + type
                + "'");
      }
      return pointer;
    }
    StorageClass storageClass =
        Objects.requireNonNullElse(abi.storageClass(), StorageClass.StorageBuffer);
    if (!SpirvConstraints.isNumberScalarOrVector(type) || !isBuffer(storageClass)) {
      throw refuse(
          function, index, "of type '" + type + "' cannot arrive in " + storageClass + " storage");
    }
    return PointerType.get(
        context,
        StructType.get(context, List.of(new StructMember(type, 0)), List.of()),
        storageClass);
  }

  private static boolean isBuffer(StorageClass storageClass) {
    return storageClass == StorageClass.StorageBuffer
        || storageClass == StorageClass.Uniform
        || storageClass == StorageClass.PushConstant;
  }

  private static DiagnosticException refuse(FuncOp function, int index, String reason) {
    return new DiagnosticException(
        function.error("cannot be an entry point: argument " + index + " " + reason));
  }
}
