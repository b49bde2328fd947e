dialect: cf
package: dev.opforge.lowering.cf
summary: Branches between blocks.

ops:
  br:
    summary: Goes to a block.
    traits: [Pure, Terminator]
    arguments: {target_operands: Variadic<AnyType>}
    successors: {target: {operands: target_operands}}
    assemblyFormat: "$target (`(` $target_operands^ `:` type($target_operands) `)`)? attr-dict"
    examples:
      - |
        func.func @forward(%x: i32) -> i32 {
          cf.br ^next(%x : i32)
        ^next(%y: i32):
          return %y : i32
        }
  cond_br:
    summary: Goes to one of two blocks.
    traits: [Pure, Terminator]
    arguments:
      condition: I1
      true_operands: Variadic<AnyType>
      false_operands: Variadic<AnyType>
      branch_weights: Optional<DenseI32ArrayAttr>
    successors:
      true_target: {operands: true_operands}
      false_target: {operands: false_operands}
    assemblyFormat: >
      $condition (`weights` `(` $branch_weights^ `)`)? `,`
      $true_target (`(` $true_operands^ `:` type($true_operands) `)`)? `,`
      $false_target (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict
    hooks: {verify: verifyWeights, fold: foldBranch}
    examples:
      - |
        func.func @choose(%c: i1, %x: i32, %y: i32) -> i32 {
          cf.cond_br %c weights([3, 1]), ^done(%x : i32), ^done(%y : i32)
        ^done(%z: i32):
          return %z : i32
        }
