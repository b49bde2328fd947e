package dev.opforge.spirv.build;

import dev.opforge.builtin.type.IntegerType;
import dev.opforge.ir.Block;
import dev.opforge.ir.Builder;
import dev.opforge.ir.Operation;
import dev.opforge.ir.Type;
import dev.opforge.ir.Value;
import dev.opforge.spirv.enums.BuiltIn;
import dev.opforge.spirv.enums.MemorySemantics;
import dev.opforge.spirv.enums.Scope;
import dev.opforge.spirv.enums.StorageClass;
import dev.opforge.spirv.op.AccessChainOp;
import dev.opforge.spirv.op.AddressOfOp;
import dev.opforge.spirv.op.ArrayLengthOp;
import dev.opforge.spirv.op.ControlBarrierOp;
import dev.opforge.spirv.op.FuncOp;
import dev.opforge.spirv.op.FunctionCallOp;
import dev.opforge.spirv.op.GlobalVariableOp;
import dev.opforge.spirv.op.InBoundsPtrAccessChainOp;
import dev.opforge.spirv.op.LoadOp;
import dev.opforge.spirv.op.ReferenceOfOp;
import dev.opforge.spirv.op.ReturnOp;
import dev.opforge.spirv.op.ReturnValueOp;
import dev.opforge.spirv.op.SpecConstantOp;
import dev.opforge.spirv.op.StoreOp;
import dev.opforge.spirv.op.VariableOp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds the body of one function: memory accesses and calls, besides expressions and control flow.
 */
public final class FunctionBuilder extends StructuredBuilder {
  private final SpirvBuilder module;
  private final FuncOp function;
  private @Nullable Operation lastVariable;

  FunctionBuilder(SpirvBuilder module, FuncOp function) {
    super(module.context());
    this.module = module;
    this.function = function;
    Block entry = function.body().addBlock();
    function.functionType().inputs().forEach(entry::addArgument);
    moveToEnd(entry);
  }

  /** Returns a parameter. */
  public Value parameter(int index) {
    return function.body().entry().argument(index);
  }

  /** Returns this invocation's place in the whole dispatch, along the axis 0, 1 or 2. */
  public Value globalId(int axis) {
    return coordinate(BuiltIn.GlobalInvocationId, axis);
  }

  /** Returns this invocation's place in its workgroup, along the axis 0, 1 or 2. */
  public Value localId(int axis) {
    return coordinate(BuiltIn.LocalInvocationId, axis);
  }

  /** Returns the workgroup's place in the dispatch, along the axis 0, 1 or 2. */
  public Value workgroupId(int axis) {
    return coordinate(BuiltIn.WorkgroupId, axis);
  }

  private Value coordinate(BuiltIn builtIn, int axis) {
    return extract(
        load(address(module.builtIn(builtIn, module.invocationIdType(), StorageClass.Input))),
        axis);
  }

  /** Returns the value of a specialization constant. */
  public Value value(SpecConstantOp constant) {
    return ReferenceOfOp.create(this, constant.defaultValue().type(), constant.symName()).result();
  }

  // Pointers

  /**
   * Returns a pointer to a new variable, which gets a value here and lives until the function
   * returns.
   */
  public Value variable(Value initial) {
    Value pointer = variable(initial.type());
    store(pointer, initial);
    return pointer;
  }

  /** Returns a pointer to a new variable without a value. */
  public Value variable(Type type) {
    Block entry = function.body().entry();
    Builder start =
        lastVariable == null
            ? new Builder(context()).moveToStart(entry)
            : Builder.after(lastVariable);
    lastVariable =
        VariableOp.create(
            start.setLocation(location()),
            module.pointer(type, StorageClass.Function),
            StorageClass.Function);
    return lastVariable.result();
  }

  /** Returns a pointer to a global variable. */
  public Value address(GlobalVariableOp variable) {
    return AddressOfOp.create(this, variable.type(), variable.symName()).result();
  }

  /**
   * Returns a pointer to a part of what another points to. An index into a struct must be a
   * constant.
   */
  public Value at(Value pointer, Value... indices) {
    return AccessChainOp.create(this, pointer, List.of(indices)).result();
  }

  /** Returns a kernel's pointer, moved by a number of the objects that it points to. */
  public Value offset(Value pointer, Value count) {
    return InBoundsPtrAccessChainOp.create(this, pointer, count, List.of()).result();
  }

  /** Returns a pointer to a member of a uniform buffer or of push constants. */
  public Value member(GlobalVariableOp block, int index) {
    return at(address(block), constant(index));
  }

  /** Returns a pointer to an element of a storage buffer. */
  public Value element(GlobalVariableOp buffer, Value index) {
    return at(address(buffer), constant(0), index);
  }

  /** Returns the number of elements of a storage buffer. */
  public Value length(GlobalVariableOp buffer) {
    return ArrayLengthOp.create(this, IntegerType.I32, address(buffer), 0).result();
  }

  /** Returns what a pointer points to. */
  public Value load(Value pointer) {
    return LoadOp.create(this, pointer).result();
  }

  /** Writes a value through a pointer. */
  public void store(Value pointer, Value value) {
    StoreOp.create(this, pointer, value);
  }

  /** Waits for the whole workgroup, and makes its writes to Workgroup memory visible. */
  public void barrier() {
    MemorySemantics semantics =
        MemorySemantics.of(
            MemorySemantics.AcquireRelease.value() | MemorySemantics.WorkgroupMemory.value());
    ControlBarrierOp.create(this, Scope.Workgroup, Scope.Workgroup, semantics);
  }

  // Calls

  /**
   * Calls a function, and returns its result.
   *
   * @throws IllegalArgumentException if it has none; see {@link #run}
   */
  public Value call(FuncOp callee, Value... arguments) {
    if (callee.functionType().results().isEmpty()) {
      throw new IllegalArgumentException("@" + callee.symName() + " has no result");
    }
    return run(callee, arguments).result();
  }

  /** Calls a function for its effects. */
  public FunctionCallOp run(FuncOp callee, Value... arguments) {
    List<Type> results = callee.functionType().results();
    return FunctionCallOp.create(
        this, results.isEmpty() ? null : results.get(0), callee.symName(), List.of(arguments));
  }

  /** Returns from the function with a value. */
  public void returnValue(Value value) {
    ReturnValueOp.create(this, value);
  }

  /** Returns from a function that has no result. */
  public void returnVoid() {
    ReturnOp.create(this);
  }

  void finish() {
    if (hasEnded()) {
      return;
    }
    if (!function.functionType().results().isEmpty()) {
      throw new IllegalStateException(
          "@" + function.symName() + " can end without returning a value");
    }
    returnVoid();
  }
}
