dialect: memref
className: MemRef
package: dev.opforge.lowering.memref
summary: Arrays in memory.
dependencies: [arith]

relations:
  ElementOf: {summary: the element type of, derive: elementOf}

enums:
  AtomicKind:
    summary: How an atomic update combines the old value with the given one.
    storage: i64
    cases:
      {addf: 0, addi: 1, andi: 2, assign: 3, maximumf: 4, maxnumf: 5, maxs: 6, maxu: 7,
       minimumf: 8, minnumf: 9, mins: 10, minu: 11, mulf: 12, muli: 13, ori: 14, xori: 15}

families:
  Allocation:
    description: The contents are undefined at first. There is one size for each dynamic dimension.
    arguments: {sizes: Variadic<Index>, symbols: Variadic<Index>, alignment: Optional<I64Attr>}
    results: {memref: AnyMemRef}
    assemblyFormat: "`(` $sizes `)` (`` `[` $symbols^ `]`)? attr-dict `:` type($memref)"
    hooks: {verify: verifyAllocation, valueName: nameResult}

ops:
  alloc:
    family: Allocation
    summary: Allocates an array that lasts until it is deallocated.
    examples: ["%alloc = memref.alloc() : memref<64xi32, 3>"]
  alloca:
    family: Allocation
    summary: Allocates an array that lasts until its function returns.
    examples: ["%alloca = memref.alloca() : memref<4x4xf32>"]
  dealloc:
    summary: Frees an array.
    arguments: {memref: AnyMemRef}
    assemblyFormat: "$memref attr-dict `:` type($memref)"
    examples:
      - |
        // given %m: memref<4xf32>
        memref.dealloc %m : memref<4xf32>
  dim:
    summary: Gives the size of one dimension.
    traits: [Pure]
    arguments: {memref: AnyMemRef, index: Index}
    results: {result: Index}
    assemblyFormat: "attr-dict $memref `,` $index `:` type($memref)"
    hooks: {verify: verifyDim, valueName: nameResult, fold: foldDim}
    examples:
      - |
        // given %m: memref<?x4xf32>, %i: index
        %dim = memref.dim %m, %i : memref<?x4xf32>
  load:
    summary: Reads one element.
    traits: [ReadOnly]
    typeVariables: {M: AnyMemRef}
    arguments:
      memref: M
      indices: Variadic<Index>
      nontemporal: {type: BoolAttr, default: false}
      alignment: Optional<I64Attr>
    results: {result: ElementOf<M>}
    assemblyFormat: "$memref `[` $indices `]` attr-dict `:` type($memref)"
    hooks: {verify: verifyLoad}
    examples:
      - |
        // given %m: memref<?x4xf32>, %i: index, %j: index
        %x = memref.load %m[%i, %j] : memref<?x4xf32>
  store:
    summary: Writes one element.
    typeVariables: {M: AnyMemRef}
    arguments:
      value: ElementOf<M>
      memref: M
      indices: Variadic<Index>
      nontemporal: {type: BoolAttr, default: false}
      alignment: Optional<I64Attr>
    assemblyFormat: "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)"
    hooks: {verify: verifyStore}
    examples:
      - |
        // given %x: f32, %m: memref<4xf32>, %i: index
        memref.store %x, %m[%i] : memref<4xf32>
  atomic_rmw:
    className: Atomic
    summary: Updates one element in a single step, and gives its old value.
    typeVariables: {M: AnyMemRef}
    arguments: {kind: AtomicKindAttr, value: ElementOf<M>, memref: M, indices: Variadic<Index>}
    results: {result: ElementOf<M>}
    assemblyFormat: >
      $kind $value `,` $memref `[` $indices `]` attr-dict
      `:` `(` type($value) `,` type($memref) `)` `->` type($result)
    hooks: {verify: verifyAtomic}
    examples:
      - |
        // given %x: i32, %m: memref<4xi32>, %i: index
        %old = memref.atomic_rmw addi %x, %m[%i] : (i32, memref<4xi32>) -> i32
