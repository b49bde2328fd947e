dialect: spirv

families:
  NonUniformReduction:
    description: >
      Only active invocations take part. `ClusteredReduce` needs a `cluster_size`, a constant power of two. The
      partitioned operations take their ballot in its place.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformArithmetic, GroupNonUniformClustered, GroupNonUniformPartitionedNV]}
    typeVariables: {T: IntegerComponents}
    arguments:
      execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}
      group_operation: GroupOperationAttr
      value: T
      cluster_size: Optional<IntegerScalarOrVector>
    results: {result: T}
    assemblyFormat: >-
      $execution_scope $group_operation $value (`cluster_size` `(` $cluster_size^ `)`)? attr-dict
      `:` type($value) (`,` type($cluster_size)^)? `->` type(results)
    hooks: {verify: verifyReduction}
  NonUniformVote:
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformVote]}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup]}, predicate: Bool}
    results: {result: Bool}
    assemblyFormat: "$execution_scope $predicate attr-dict `:` type($result)"
  NonUniformRead:
    description: The result is undefined if the invocation that is read is not active.
    typeVariables: {T: Shareable}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, value: T, id: Unsigned}
    results: {result: T}
    assemblyFormat: "$execution_scope $value `,` $id attr-dict `:` type($value) `,` type($id)"
  NonUniformShift:
    description: The result is undefined if the invocation that is read is not active, or lies outside the group.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformShuffleRelative]}
    typeVariables: {T: Shareable}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, value: T, delta: Unsigned}
    results: {result: T}
    assemblyFormat: "$execution_scope $value `,` $delta attr-dict `:` type($value) `,` type($delta)"
  BallotSearch:
    description: Bits beyond the size of the group do not count. The result is undefined if no bit is set.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformBallot]}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, value: Ballot}
    results: {result: Unsigned}
    assemblyFormat: "$execution_scope $value attr-dict `:` type($value) `,` type($result)"
  QuadVote:
    availability: {minVersion: none, capabilities: [QuadControlKHR]}
    arguments: {predicate: Bool}
    results: {result: Bool}
    assemblyFormat: "$predicate attr-dict `:` type($result)"

ops:
  GroupNonUniformElect:
    opcode: 333
    summary: Is true in the first active invocation alone.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniform]}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}}
    results: {result: Bool}
    assemblyFormat: "$execution_scope attr-dict `:` type($result)"
  GroupNonUniformAll:
    family: NonUniformVote
    opcode: 334
    summary: Tests whether a predicate holds in every active invocation.
  GroupNonUniformAny:
    family: NonUniformVote
    opcode: 335
    summary: Tests whether a predicate holds in some active invocation.
  GroupNonUniformAllEqual:
    opcode: 336
    summary: Tests whether the active invocations agree on a value.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformVote]}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup]}, value: Shareable}
    results: {result: Bool}
    assemblyFormat: "$execution_scope $value attr-dict `:` type($value) `,` type($result)"

  GroupNonUniformBallot:
    opcode: 339
    summary: Collects a predicate into one bit per invocation.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformBallot]}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, predicate: Bool}
    results: {result: Ballot}
    assemblyFormat: "$execution_scope $predicate attr-dict `:` type($result)"
  GroupNonUniformInverseBallot:
    opcode: 340
    summary: Tests this invocation's bit of a ballot.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformBallot]}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, value: Ballot}
    results: {result: Bool}
    assemblyFormat: "$execution_scope $value attr-dict `:` type($value)"
  GroupNonUniformBallotBitExtract:
    opcode: 341
    summary: Tests a given invocation's bit of a ballot.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformBallot]}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, value: Ballot, index: Unsigned}
    results: {result: Bool}
    assemblyFormat: "$execution_scope $value `,` $index attr-dict `:` type($value) `,` type($index)"
  GroupNonUniformBallotBitCount:
    opcode: 342
    summary: Counts the set bits of a ballot, all of them or those up to this invocation.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformBallot]}
    arguments:
      execution_scope: {type: ScopeAttr, cases: [Subgroup]}
      group_operation: GroupOperationAttr
      value: Ballot
    results: {result: Unsigned}
    assemblyFormat: "$execution_scope $group_operation $value attr-dict `:` type($value) `->` type($result)"
  GroupNonUniformBallotFindLSB:
    family: BallotSearch
    opcode: 343
    summary: Finds the first invocation whose bit is set in a ballot.
  GroupNonUniformBallotFindMSB:
    family: BallotSearch
    opcode: 344
    summary: Finds the last invocation whose bit is set in a ballot.
  EXT.GroupNonUniformPartition:
    opcode: 5296
    summary: Gives the ballot of the invocations that have the same value as this one.
    availability: {minVersion: none, capabilities: [GroupNonUniformPartitionedNV]}
    arguments: {value: Shareable}
    results: {result: AnySignBallot}
    assemblyFormat: "$value attr-dict `:` type($value) `->` type($result)"

  GroupNonUniformBroadcastFirst:
    opcode: 338
    summary: Gives the value of the first active invocation.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformBallot]}
    typeVariables: {T: Shareable}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, value: T}
    results: {result: T}
    assemblyFormat: "$execution_scope $value attr-dict `:` type($value)"
  GroupNonUniformBroadcast:
    family: NonUniformRead
    opcode: 337
    summary: Gives the value of one invocation, the same one for all.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformBallot]}
    description: Before SPIR-V 1.5, the id must be a constant. For ids that vary, use `spirv.GroupNonUniformShuffle`.
    hooks: {verify: verifyBroadcast}
    examples:
      - |
        // given %x: f32
        %id = spirv.Constant 3 : i32
        %0 = spirv.GroupNonUniformBroadcast <Subgroup> %x, %id : f32, i32
  GroupNonUniformShuffle:
    family: NonUniformRead
    opcode: 345
    summary: Gives the value of an invocation that each one chooses for itself.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformShuffle]}
  GroupNonUniformShuffleXor:
    opcode: 346
    summary: Gives the value of the invocation whose id differs from this one's in the bits of a mask.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformShuffle]}
    typeVariables: {T: Shareable}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, value: T, mask: Unsigned}
    results: {result: T}
    assemblyFormat: "$execution_scope $value `,` $mask attr-dict `:` type($value) `,` type($mask)"
  GroupNonUniformShuffleUp:
    family: NonUniformShift
    opcode: 347
    summary: Gives the value of the invocation whose id is lower by `delta`.
  GroupNonUniformShuffleDown:
    family: NonUniformShift
    opcode: 348
    summary: Gives the value of the invocation whose id is higher by `delta`.
  GroupNonUniformRotateKHR:
    opcode: 4431
    summary: Gives the value of the invocation whose id is higher by `delta`, wrapping around.
    description: With a `cluster_size`, a constant power of two, values rotate within each cluster.
    availability: {minVersion: none, capabilities: [GroupNonUniformRotateKHR]}
    typeVariables: {T: Shareable}
    arguments:
      execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}
      value: T
      delta: Unsigned
      cluster_size: Optional<Unsigned>
    results: {result: T}
    assemblyFormat: >-
      $execution_scope $value `,` $delta (`,` `cluster_size` `(` $cluster_size^ `)`)? attr-dict
      `:` type($value) `,` type($delta) (`,` type($cluster_size)^)? `->` type(results)
    hooks: {verify: verifyRotate}

  GroupNonUniformQuadBroadcast:
    family: NonUniformRead
    opcode: 365
    summary: Gives the value of one invocation of this quad.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformQuad]}
    description: Before SPIR-V 1.5, the id must be a constant.
    hooks: {verify: verifyBroadcast}
    examples:
      - |
        // given %x: f32
        %id = spirv.Constant 3 : i32
        %0 = spirv.GroupNonUniformQuadBroadcast <Subgroup> %x, %id : f32, i32
  GroupNonUniformQuadSwap:
    opcode: 366
    summary: Exchanges values with a neighbor in this quad.
    availability: {minVersion: "1.3", capabilities: [GroupNonUniformQuad]}
    description: The direction is a constant, 0 for horizontal, 1 for vertical and 2 for diagonal.
    typeVariables: {T: Shareable}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup]}, value: T, direction: {type: Unsigned, constant: true}}
    results: {result: T}
    assemblyFormat: "$execution_scope $value $direction attr-dict `:` type($value) `,` type($direction)"
    hooks: {verify: verifyQuadSwap}
    examples:
      - |
        // given %x: f32
        %vertical = spirv.Constant 1 : i32
        %0 = spirv.GroupNonUniformQuadSwap <Subgroup> %x %vertical : f32, i32
  KHR.GroupNonUniformQuadAll:
    family: QuadVote
    opcode: 5110
    summary: Tests whether a predicate holds throughout this quad.
  KHR.GroupNonUniformQuadAny:
    family: QuadVote
    opcode: 5111
    summary: Tests whether a predicate holds somewhere in this quad.

  GroupNonUniformIAdd:
    family: NonUniformReduction
    opcode: 349
    summary: Sums integers across the active invocations.
    examples:
      - |
        // given %x: i32
        %before = spirv.GroupNonUniformIAdd <Subgroup> <ExclusiveScan> %x : i32 -> i32
        %four = spirv.Constant 4 : i32
        %quad = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %x cluster_size(%four) : i32, i32 -> i32
  GroupNonUniformIMul:
    family: NonUniformReduction
    opcode: 351
    summary: Multiplies integers across the active invocations.
  GroupNonUniformSMin:
    family: NonUniformReduction
    opcode: 353
    summary: Finds the smallest signed integer across the active invocations.
  GroupNonUniformSMax:
    family: NonUniformReduction
    opcode: 356
    summary: Finds the largest signed integer across the active invocations.
  GroupNonUniformUMin:
    family: NonUniformReduction
    opcode: 354
    summary: Finds the smallest unsigned integer across the active invocations.
    typeVariables: {T: UnsignedComponents}
  GroupNonUniformUMax:
    family: NonUniformReduction
    opcode: 357
    summary: Finds the largest unsigned integer across the active invocations.
    typeVariables: {T: UnsignedComponents}
  GroupNonUniformBitwiseAnd:
    family: NonUniformReduction
    opcode: 359
    summary: Combines integers across the active invocations with bitwise and.
  GroupNonUniformBitwiseOr:
    family: NonUniformReduction
    opcode: 360
    summary: Combines integers across the active invocations with bitwise or.
  GroupNonUniformBitwiseXor:
    family: NonUniformReduction
    opcode: 361
    summary: Combines integers across the active invocations with bitwise exclusive or.
  GroupNonUniformFAdd:
    family: NonUniformReduction
    opcode: 350
    summary: Sums floats across the active invocations.
    typeVariables: {T: FloatComponents}
  GroupNonUniformFMul:
    family: NonUniformReduction
    opcode: 352
    summary: Multiplies floats across the active invocations.
    typeVariables: {T: FloatComponents}
  GroupNonUniformFMin:
    family: NonUniformReduction
    opcode: 355
    summary: Finds the smallest float across the active invocations.
    typeVariables: {T: FloatComponents}
  GroupNonUniformFMax:
    family: NonUniformReduction
    opcode: 358
    summary: Finds the largest float across the active invocations.
    typeVariables: {T: FloatComponents}
  GroupNonUniformLogicalAnd:
    family: NonUniformReduction
    opcode: 362
    summary: Combines Booleans across the active invocations with and.
    typeVariables: {T: BoolComponents}
  GroupNonUniformLogicalOr:
    family: NonUniformReduction
    opcode: 363
    summary: Combines Booleans across the active invocations with or.
    typeVariables: {T: BoolComponents}
  GroupNonUniformLogicalXor:
    family: NonUniformReduction
    opcode: 364
    summary: Combines Booleans across the active invocations with exclusive or.
    typeVariables: {T: BoolComponents}
