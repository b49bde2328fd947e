dialect: scf
package: dev.opforge.lowering.scf
summary: Structured control flow.

constraints:
  Counter: {summary: a signless integer or an index, anyOf: [Index, AnySignlessInteger]}

ops:
  if:
    summary: Runs one of two regions, and gives what that one yields.
    traits: [RecursiveEffects, SingleBlock, NoRegionArguments]
    arguments: {condition: I1}
    results: {outputs: Variadic<AnyType>}
    regions: {then_region: SizedRegion, else_region: AnyRegion}
    implicitTerminator: yield
    hooks: {syntax: If, verify: verifyIf, fold: foldIf}
    examples:
      - |
        // given %c: i1, %a: f32, %b: f32
        %r = scf.if %c -> (f32) {
          scf.yield %a : f32
        } else {
          scf.yield %b : f32
        }
  for:
    summary: Runs a region for each step from a lower bound up to, but without, an upper one.
    description: >
      The step is positive. Each pass yields the values that the next one starts with. The results are those of the
      last pass, or the initial values if there is none. The bounds are signed unless the loop is `unsigned`.
    traits: [RecursiveEffects]
    typeVariables: {T: Counter}
    arguments: {lower_bound: T, upper_bound: T, step: T, inits: Variadic<AnyType>, unsignedCmp: Optional<UnitAttr>}
    results: {outputs: Variadic<AnyType>}
    regions: {body: SizedRegion}
    implicitTerminator: yield
    hooks: {syntax: For, verify: verifyFor, fold: foldFor}
    examples:
      - |
        // given %from: index, %to: index, %step: index, %one: f32
        %r = scf.for %i = %from to %to step %step iter_args(%x = %one) -> (f32) {
          %twice = arith.addf %x, %x : f32
          scf.yield %twice : f32
        }
  while:
    summary: Runs two regions in turn, until the first one says stop.
    description: The values of `scf.condition` go to the second region, or become the results.
    traits: [RecursiveEffects]
    arguments: {inits: Variadic<AnyType>}
    results: {outputs: Variadic<AnyType>}
    regions: {before: SizedRegion, after: SizedRegion}
    hooks: {syntax: While, verify: verifyWhile}
    examples:
      - |
        // given %start: i32, %limit: i32
        %r = scf.while (%x = %start) : (i32) -> i32 {
          %small = arith.cmpi slt, %x, %limit : i32
          scf.condition(%small) %x : i32
        } do {
        ^bb0(%y: i32):
          %twice = arith.addi %y, %y : i32
          scf.yield %twice : i32
        }
  index_switch:
    summary: Runs the region whose case equals an index, or else the default one.
    traits: [RecursiveEffects, NoRegionArguments]
    arguments: {selector: Index, cases: DenseI64ArrayAttr}
    results: {outputs: Variadic<AnyType>}
    regions: {default_region: SizedRegion, case_regions: Variadic<SizedRegion>}
    hooks: {syntax: Switch, verify: verifySwitch, fold: foldSwitch}
    examples:
      - |
        // given %i: index, %a: f32, %b: f32
        %r = scf.index_switch %i -> f32
        case 2 {
          scf.yield %a : f32
        }
        default {
          scf.yield %b : f32
        }
  execute_region:
    summary: Runs a region of any number of blocks once, up to a yield.
    traits: [NoRegionArguments]
    arguments: {no_inline: Optional<UnitAttr>}
    results: {outputs: Variadic<AnyType>}
    regions: {body: AnyRegion}
    hooks: {syntax: Execute, verify: verifyExecute}
    examples:
      - |
        // given %x: i32
        %r = scf.execute_region -> i32 {
          cf.br ^last
        ^last:
          scf.yield %x : i32
        }
  yield:
    summary: Ends a region, and hands values to its op.
    traits: [Pure, Terminator]
    parent: [if, for, while, index_switch, execute_region]
    arguments: {values: Variadic<AnyType>}
    assemblyFormat: "attr-dict ($values^ `:` type($values))?"
    hooks: {verify: verifyYield}
    examples:
      - |
        // given %x: i32
        %r = scf.execute_region -> i32 {
          scf.yield %x : i32
        }
  condition:
    summary: Ends the first region of a while loop, and says whether the loop goes on.
    traits: [Pure, Terminator]
    parent: while
    arguments: {condition: I1, values: Variadic<AnyType>}
    assemblyFormat: "`(` $condition `)` attr-dict ($values^ `:` type($values))?"
    hooks: {verify: verifyCondition}
    examples:
      - |
        // given %again: i1
        scf.while : () -> () {
          scf.condition(%again)
        } do {
          scf.yield
        }
