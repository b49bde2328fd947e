package dev.opforge.dialect;

/** A property of an op that the runtime acts on, spelled as in the YAML. */
public enum Trait {
  /** Ends a block. */
  Terminator,
  /** Has no effect. */
  Pure,
  /** Only reads memory. */
  ReadOnly,
  /** Has only the effects of the ops inside it. */
  RecursiveEffects,
  /** Gives the same result with its operands swapped. */
  Commutative,
  /** Gives a constant. */
  ConstantLike,
  /** Has a {@code function_type} that its first region's arguments follow. */
  FunctionLike,
  /** Uses no outer value inside its regions. */
  IsolatedFromAbove,
  /** Is named by {@code sym_name}. */
  Symbol,
  /** Holds uniquely named ops. */
  SymbolTable,
  /** Has at most one block per region. */
  SingleBlock,
  /** Holds blocks that need no terminator. */
  NoTerminator,
  /** Holds regions without arguments. */
  NoRegionArguments,
  /** Holds regions in which a use may precede its definition. */
  GraphRegion
}
