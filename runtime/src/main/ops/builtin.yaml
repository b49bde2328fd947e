dialect: builtin
package: dev.opforge.builtin
summary: The ops, types and constraints that every dialect can use.

ops:
  module:
    summary: Holds a list of ops and their symbols.
    traits: [IsolatedFromAbove, Symbol, SymbolTable, SingleBlock, NoTerminator, NoRegionArguments, GraphRegion]
    defaultDialect: builtin
    arguments:
      sym_name: Optional<SymbolNameAttr>
      sym_visibility: Optional<StrAttr>
    regions: {body: SizedRegion}
    assemblyFormat: "($sym_name^)? attr-dict-with-keyword $body"
    hooks: {verify: verifyModule}
    examples:
      - |
        builtin.module @library attributes {user.version = 3 : i32} {
        }
  unrealized_conversion_cast:
    summary: Bridges types during a conversion, until both sides agree.
    traits: [Pure]
    arguments: {inputs: Variadic<AnyType>}
    results: {outputs: Variadic<AnyType>}
    assemblyFormat: "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict"
    examples:
      - |
        // given %a: index
        %b = builtin.unrealized_conversion_cast %a : index to i32

enums:
  Signedness:
    summary: What an integer type says about its sign.
    cases: {Signless: 0, Signed: 1, Unsigned: 2}

types:
  Integer:
    summary: An integer of some width.
    handWritten: true
    parameters: {width: int, signedness: Signedness}
  Float:
    summary: A binary floating-point format.
    handWritten: true
    parameters: {width: int}
  Vector:
    summary: A fixed number of scalars.
    handWritten: true
    parameters: {length: int, rank: int, elementType: AnyType}
  Tensor:
    summary: An immutable array.
    handWritten: true
    parameters: {rank: int, elementType: AnyType}
  MemRef:
    summary: A reference to an array in memory.
    handWritten: true
    parameters: {rank: int, elementType: AnyType}
  Function:
    summary: Inputs and results.
    handWritten: true

constraints:
  AnyType: {summary: any type, examples: [i32, f32]}
  I1: {summary: an i1, is: i1}
  I8: {summary: an i8, is: i8}
  I16: {summary: an i16, is: i16}
  I32: {summary: an i32, is: i32}
  I64: {summary: an i64, is: i64}
  Index: {summary: an index, is: index}
  F16: {summary: an f16, is: f16}
  BF16: {summary: a bf16, is: bf16}
  F32: {summary: an f32, is: f32}
  F64: {summary: an f64, is: f64}
  AnyInteger: {summary: an integer, type: Integer, examples: [i32, si16]}
  AnySignlessInteger: {summary: a signless integer, type: Integer, where: {signedness: Signless}, examples: [i32]}
  AnyFloat: {summary: a float, type: Float, examples: [f32]}
  AnyVector: {summary: a vector, type: Vector, examples: [vector<4xf32>]}
  AnyTensor: {summary: a tensor, type: Tensor, examples: [tensor<4xf32>]}
  AnyMemRef: {summary: a memref, type: MemRef, examples: [memref<4xf32>]}
