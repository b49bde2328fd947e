package dev.opforge.spirv.build;

import dev.opforge.builtin.attr.IntegerAttr;
import dev.opforge.builtin.type.FunctionType;
import dev.opforge.builtin.type.IntegerType;
import dev.opforge.builtin.type.VectorType;
import dev.opforge.diagnostic.DiagnosticException;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Context;
import dev.opforge.ir.Type;
import dev.opforge.spirv.SpirvDialect;
import dev.opforge.spirv.attr.ResourceLimitsAttr;
import dev.opforge.spirv.attr.TargetEnvAttr;
import dev.opforge.spirv.attr.VceAttr;
import dev.opforge.spirv.enums.AddressingModel;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.Capability;
import dev.opforge.spirv.enums.ExecutionMode;
import dev.opforge.spirv.enums.ExecutionModel;
import dev.opforge.spirv.enums.Extension;
import dev.opforge.spirv.enums.FunctionControl;
import dev.opforge.spirv.enums.MemoryModel;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.enums.Version;
import dev.opforge.spirv.op.EntryPointOp;
import dev.opforge.spirv.op.ExecutionModeOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.SpecConstantOp;
import dev.opforge.spirv.op.SpirvModuleOp;
import dev.opforge.spirv.target.TargetEnvironment;
import dev.opforge.spirv.target.VceDeduction;
import dev.opforge.spirv.type.ArrayType;
import dev.opforge.spirv.type.PointerType;
import dev.opforge.spirv.type.RuntimeArrayType;
import dev.opforge.spirv.type.StructType;
import dev.opforge.spirv.type.TypeOperands;
import dev.opforge.verify.Verifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds one module. Declare its variables and functions in any order, then call {@link #finish}.
 *
 * <p>Each method returns the op that it made, which may be decorated or edited further. Like the
 * rest of its context, a builder belongs to one thread at a time.
 */
public final class SpirvBuilder {
  private final Context context;
  private final SpirvModuleOp module;
  private final Builder globals;
  private final Map<BuiltIn, GlobalVariableOp> builtIns = new HashMap<>();

  /** Starts a module in a context that has the SPIR-V dialect. */
  public SpirvBuilder(Context context, AddressingModel addressingModel, MemoryModel memoryModel) {
    this.context = context;
    module = SpirvModuleOp.create(new Builder(context), addressingModel, memoryModel);
    globals = Builder.atEnd(module.body().addBlock());
  }

  /** Starts a module for Vulkan, in a context of its own. */
  public static SpirvBuilder forVulkan() {
    return new SpirvBuilder(
        new Context(new SpirvDialect()), AddressingModel.Logical, MemoryModel.GLSL450);
  }

  /** Starts a module for OpenCL with 64-bit addresses, in a context of its own. */
  public static SpirvBuilder forOpenCl() {
    return new SpirvBuilder(
        new Context(new SpirvDialect()), AddressingModel.Physical64, MemoryModel.OpenCL);
  }

  /** Returns the context, which owns the module's types and attributes. */
  public Context context() {
    return context;
  }

  /**
   * Returns the builder that appends to the module, for the {@code create} method of any
   * module-level op.
   */
  public Builder globals() {
    return globals;
  }

  /** Has {@link #finish} refuse a module that needs more than a device offers. */
  public SpirvBuilder target(
      Version version, List<Capability> capabilities, List<Extension> extensions) {
    VceAttr vce =
        VceAttr.get(
            context, version, capabilities, extensions.stream().map(Extension::toString).toList());
    module.setAttribute(
        TargetEnvironment.ATTRIBUTE,
        TargetEnvAttr.get(context, vce, ResourceLimitsAttr.get(context)));
    return this;
  }

  // Types

  /** Returns a vector type. */
  public VectorType vector(int length, Type element) {
    return VectorType.get(context, length, element);
  }

  /** Returns an array type. */
  public ArrayType array(int length, Type element) {
    return ArrayType.get(context, element, TypeOperands.size(context, length));
  }

  /** Returns a struct type. */
  public StructType struct(Type... members) {
    return StructType.get(context, List.of(members));
  }

  /** Returns a pointer type. */
  public PointerType pointer(Type pointee, StorageClass storageClass) {
    return PointerType.get(context, pointee, storageClass);
  }

  // Variables

  /**
   * Declares a storage buffer of any number of elements in std430 layout; see {@link
   * FunctionBuilder#element}.
   */
  public GlobalVariableOp storageBuffer(String name, int set, int binding, Type element) {
    Type block =
        BufferLayout.STD430.block(context, List.of(RuntimeArrayType.get(context, element)));
    return bind(global(name, block, StorageClass.StorageBuffer), set, binding);
  }

  /** Declares a uniform buffer in std140 layout; see {@link FunctionBuilder#member}. */
  public GlobalVariableOp uniformBuffer(String name, int set, int binding, Type... members) {
    return bind(
        global(name, BufferLayout.STD140.block(context, List.of(members)), StorageClass.Uniform),
        set,
        binding);
  }

  /** Declares push constants in std430 layout; see {@link FunctionBuilder#member}. */
  public GlobalVariableOp pushConstants(String name, Type... members) {
    return global(
        name, BufferLayout.STD430.block(context, List.of(members)), StorageClass.PushConstant);
  }

  /** Declares an image, a sampler or another resource that is no buffer. */
  public GlobalVariableOp resource(String name, int set, int binding, Type type) {
    return bind(global(name, type, StorageClass.UniformConstant), set, binding);
  }

  /** Declares an input of a graphics stage. */
  public GlobalVariableOp input(String name, int location, Type type) {
    return locate(global(name, type, StorageClass.Input), location);
  }

  /** Declares an output of a graphics stage. */
  public GlobalVariableOp output(String name, int location, Type type) {
    return locate(global(name, type, StorageClass.Output), location);
  }

  /**
   * Returns the variable of a built-in, which is declared the first time that it is asked for.
   *
   * @throws IllegalArgumentException if it was declared with another type or storage class
   */
  public GlobalVariableOp builtIn(BuiltIn builtIn, Type type, StorageClass storageClass) {
    GlobalVariableOp variable =
        builtIns.computeIfAbsent(builtIn, key -> global(key.toString(), type, storageClass));
    if (variable.type() != pointer(type, storageClass)) {
      throw new IllegalArgumentException(
          builtIn + " is declared as '" + variable.type() + "' already");
    }
    variable.setBuiltIn(builtIn.toString());
    return variable;
  }

  /** Declares any global variable, such as one in Workgroup memory. */
  public GlobalVariableOp global(String name, Type type, StorageClass storageClass) {
    return GlobalVariableOp.create(globals, name, pointer(type, storageClass));
  }

  /** Declares a scalar that the host may replace by its id; see {@link FunctionBuilder#value}. */
  public SpecConstantOp specConstant(String name, int id, Type type, Number defaultValue) {
    SpecConstantOp constant =
        SpecConstantOp.create(globals, name, Numbers.scalar(context, type, defaultValue));
    constant.setAttribute("spec_id", IntegerAttr.get(context, IntegerType.I32, id));
    return constant;
  }

  private static GlobalVariableOp bind(GlobalVariableOp variable, int set, int binding) {
    variable.setDescriptorSet(set);
    variable.setBinding(binding);
    return variable;
  }

  private static GlobalVariableOp locate(GlobalVariableOp variable, int location) {
    variable.setLocationAttr(location);
    return variable;
  }

  // Functions

  /**
   * Defines a function. If its result type is null, it returns nothing and its body may simply end.
   */
  public FuncOp function(
      String name, @Nullable Type result, List<Type> parameters, Consumer<FunctionBuilder> body) {
    FunctionType type =
        FunctionType.get(context, parameters, result == null ? List.of() : List.of(result));
    FuncOp function = FuncOp.create(new Builder(context), name, type, FunctionControl.None);
    FunctionBuilder code = new FunctionBuilder(this, function);
    body.accept(code);
    code.finish();
    // Added last, so that it follows whatever its body has declared.
    globals.insert(function);
    return function;
  }

  /**
   * Defines the entry point of a pipeline stage. A fragment shader has its origin at the upper
   * left.
   */
  public FuncOp entryPoint(ExecutionModel stage, String name, Consumer<FunctionBuilder> body) {
    FuncOp function = function(name, null, List.of(), body);
    EntryPointOp.create(globals, stage, name, List.of());
    if (stage == ExecutionModel.Fragment) {
      executionMode(function, ExecutionMode.OriginUpperLeft);
    }
    return function;
  }

  /** Defines a compute shader, with the size of its workgroups. */
  public FuncOp compute(
      String name, int sizeX, int sizeY, int sizeZ, Consumer<FunctionBuilder> body) {
    FuncOp function = entryPoint(ExecutionModel.GLCompute, name, body);
    executionMode(function, ExecutionMode.LocalSize, sizeX, sizeY, sizeZ);
    return function;
  }

  /** Defines an OpenCL kernel. */
  public FuncOp kernel(String name, List<Type> parameters, Consumer<FunctionBuilder> body) {
    FuncOp function = function(name, null, parameters, body);
    EntryPointOp.create(globals, ExecutionModel.Kernel, name, List.of());
    return function;
  }

  /** Sets an option of an entry point. */
  public ExecutionModeOp executionMode(FuncOp entryPoint, ExecutionMode mode, Integer... values) {
    return ExecutionModeOp.create(globals, entryPoint.symName(), mode, List.of(values));
  }

  /**
   * Returns the type of the built-ins that count invocations, which is as wide as an address in
   * kernels.
   */
  VectorType invocationIdType() {
    return vector(
        3,
        module.addressingModel() == AddressingModel.Physical64 ? IntegerType.I64 : IntegerType.I32);
  }

  /**
   * Verifies the module, works out what it requires and what its entry points use, and returns it.
   *
   * @throws DiagnosticException if it is invalid, or needs more than its {@link #target}
   */
  public SpirvModuleOp finish() {
    Verifier.verify(module);
    VceDeduction.update(module);
    return module;
  }
}
