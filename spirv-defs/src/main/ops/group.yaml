dialect: spirv

constraints:
  LocalId: {summary: one to three integers, anyOf: [Integer, LocalIdVector]}
  LocalIdVector: {summary: two or three integers, allOf: IntegerVector, type: builtin.Vector, where: {length: [2, 3]}, examples: [vector<2xi32>]}
  Shareable: {summary: "an integer, float or Boolean scalar or vector", anyOf: [IntegerComponents, FloatComponents, BoolComponents]}
  AnySignBallot:
    summary: four 32-bit integers
    allOf: Vector
    type: builtin.Vector
    where: {length: 4, elementType: Integer32}
    default: vector<4xi32>
  NumberPointer:
    summary: a pointer to a numeric scalar or vector
    type: Pointer
    where: {pointee: NumberScalarOrVector}
    examples: ["!spirv.ptr<f32, Workgroup>"]
  EventList: {summary: a pointer to events, hook: isEventList, examples: ["!spirv.ptr<!spirv.event, Function>"]}

families:
  GroupReduction:
    description: Every invocation of the scope must reach the op.
    availability: {capabilities: [Groups]}
    typeVariables: {T: IntegerComponents}
    arguments: {execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}, group_operation: GroupOperationAttr, x: T}
    results: {result: T}
    assemblyFormat: "$execution_scope $group_operation $x attr-dict `:` type($x)"
  GroupVote:
    description: Every invocation of the scope must reach the op.
    availability: {capabilities: [Groups]}
    arguments: {execution_scope: ScopeAttr, predicate: Bool}
    results: {result: Bool}
    assemblyFormat: "$execution_scope $predicate attr-dict `:` type($result)"
  SubgroupVote:
    availability: {minVersion: none, capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote]}
    arguments: {predicate: Bool}
    results: {result: Bool}
    assemblyFormat: "$predicate attr-dict `:` type($result)"

ops:
  GroupAll:
    family: GroupVote
    opcode: 261
    summary: Tests whether a predicate holds throughout a group.
  GroupAny:
    family: GroupVote
    opcode: 262
    summary: Tests whether a predicate holds somewhere in a group.
  GroupBroadcast:
    opcode: 263
    summary: Gives a whole group the value of the invocation with a given local id.
    availability: {capabilities: [Groups]}
    typeVariables: {T: Shareable}
    arguments:
      execution_scope: {type: ScopeAttr, cases: [Subgroup, Workgroup]}
      value: T
      localid: LocalId
    results: {result: T}
    assemblyFormat: "$execution_scope $value `,` $localid attr-dict `:` type($value) `,` type($localid)"

  GroupIAdd:
    family: GroupReduction
    opcode: 264
    summary: Sums integers across a group.
  GroupSMin:
    family: GroupReduction
    opcode: 268
    summary: Finds the smallest signed integer across a group.
  GroupUMin:
    family: GroupReduction
    opcode: 267
    summary: Finds the smallest unsigned integer across a group.
  GroupSMax:
    family: GroupReduction
    opcode: 271
    summary: Finds the largest signed integer across a group.
  GroupUMax:
    family: GroupReduction
    opcode: 270
    summary: Finds the largest unsigned integer across a group.
  GroupFAdd:
    family: GroupReduction
    opcode: 265
    summary: Sums floats across a group.
    typeVariables: {T: FloatComponents}
  GroupFMin:
    family: GroupReduction
    opcode: 266
    summary: Finds the smallest float across a group.
    typeVariables: {T: FloatComponents}
  GroupFMax:
    family: GroupReduction
    opcode: 269
    summary: Finds the largest float across a group.
    typeVariables: {T: FloatComponents}
  KHR.GroupIMul:
    family: GroupReduction
    opcode: 6401
    summary: Multiplies integers across a group.
    availability: {minVersion: none, capabilities: [GroupUniformArithmeticKHR]}
  KHR.GroupFMul:
    family: GroupReduction
    opcode: 6402
    summary: Multiplies floats across a group.
    availability: {minVersion: none, capabilities: [GroupUniformArithmeticKHR]}
    typeVariables: {T: FloatComponents}
  KHR.GroupBitwiseAnd:
    family: GroupReduction
    opcode: 6403
    summary: Combines integers across a group with bitwise and.
    availability: {minVersion: none, capabilities: [GroupUniformArithmeticKHR]}
  KHR.GroupBitwiseOr:
    family: GroupReduction
    opcode: 6404
    summary: Combines integers across a group with bitwise or.
    availability: {minVersion: none, capabilities: [GroupUniformArithmeticKHR]}
  KHR.GroupBitwiseXor:
    family: GroupReduction
    opcode: 6405
    summary: Combines integers across a group with bitwise exclusive or.
    availability: {minVersion: none, capabilities: [GroupUniformArithmeticKHR]}
  KHR.GroupLogicalAnd:
    family: GroupReduction
    opcode: 6406
    summary: Combines Booleans across a group with and.
    availability: {minVersion: none, capabilities: [GroupUniformArithmeticKHR]}
    typeVariables: {T: BoolComponents}
  KHR.GroupLogicalOr:
    family: GroupReduction
    opcode: 6407
    summary: Combines Booleans across a group with or.
    availability: {minVersion: none, capabilities: [GroupUniformArithmeticKHR]}
    typeVariables: {T: BoolComponents}
  KHR.GroupLogicalXor:
    family: GroupReduction
    opcode: 6408
    summary: Combines Booleans across a group with exclusive or.
    availability: {minVersion: none, capabilities: [GroupUniformArithmeticKHR]}
    typeVariables: {T: BoolComponents}

  KHR.SubgroupAll:
    family: SubgroupVote
    opcode: 4428
    summary: Tests whether a predicate holds in every active invocation of the subgroup.
  KHR.SubgroupAny:
    family: SubgroupVote
    opcode: 4429
    summary: Tests whether a predicate holds in some active invocation of the subgroup.
  KHR.SubgroupAllEqual:
    opcode: 4430
    summary: Tests whether the active invocations of the subgroup agree on a value.
    availability: {minVersion: none, capabilities: [SubgroupVoteKHR], extensions: [SPV_KHR_subgroup_vote]}
    arguments: {predicate: Shareable}
    results: {result: Bool}
    assemblyFormat: "$predicate attr-dict `:` type($predicate)"
  KHR.SubgroupBallot:
    opcode: 4421
    summary: Collects a predicate into one bit per invocation of the subgroup.
    availability: {minVersion: none, capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
    arguments: {predicate: Bool}
    results: {result: AnySignBallot}
    assemblyFormat: "$predicate attr-dict `:` type($result)"
  KHR.SubgroupFirstInvocation:
    opcode: 4422
    summary: Gives the value of the subgroup's first active invocation.
    availability: {minVersion: none, capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
    typeVariables: {T: Shareable}
    arguments: {value: T}
    results: {result: T}
    assemblyFormat: "$value attr-dict `:` type($value)"
  KHR.SubgroupReadInvocation:
    opcode: 4432
    summary: Gives the value of one invocation of the subgroup.
    availability: {minVersion: none, capabilities: [SubgroupBallotKHR], extensions: [SPV_KHR_shader_ballot]}
    typeVariables: {T: Shareable}
    arguments: {value: T, index: Integer}
    results: {result: T}
    assemblyFormat: "operands attr-dict `:` type($value) `,` type($index)"

  GroupAsyncCopy:
    opcode: 259
    summary: Starts a copy between workgroup and global memory, shared out among a group.
    availability: {capabilities: [Kernel]}
    description: The stride counts elements, and applies to the side in global memory.
    typeVariables: {P: NumberPointer, N: Integer}
    arguments:
      execution_scope: ScopeAttr
      destination: P
      source: [NumberPointer, SamePointee<P>]
      num_elements: N
      stride: AnySign<N>
      event: Event
    results: {result: Event}
    assemblyFormat: >-
      $execution_scope $destination `,` $source `,` $num_elements `,` $stride `,` $event attr-dict
      `:` type($destination) `,` type($source) `,` type($num_elements)
    hooks: {verify: verifyAsyncCopy}
    examples:
      - |
        // given %to: !spirv.ptr<f32, Workgroup>, %from: !spirv.ptr<f32, CrossWorkgroup>, %n: i64, %stride: i64, %e: !spirv.event
        %done = spirv.GroupAsyncCopy <Workgroup> %to, %from, %n, %stride, %e : !spirv.ptr<f32, Workgroup>, !spirv.ptr<f32, CrossWorkgroup>, i64
  KHR.UntypedGroupAsyncCopy:
    opcode: 4434
    summary: Starts a group's copy through pointers that may be untyped.
    availability: {minVersion: none, capabilities: [UntypedPointersKHR]}
    arguments:
      execution_scope: ScopeAttr
      destination: AnyPointer
      source: AnyPointer
      element_num_bytes: Integer
      num_elements: Integer
      stride: Integer
      event: Event
      destination_access: Optional<MemoryAccessAttr>
      destination_alignment: {type: Optional<I32Attr>, parametersOf: destination_access}
      destination_access_operands: {type: Variadic<Integer32>, parametersOf: destination_access}
      source_access: Optional<MemoryAccessAttr>
      source_alignment: {type: Optional<I32Attr>, parametersOf: source_access}
      source_access_operands: {type: Variadic<Integer32>, parametersOf: source_access}
    results: {result: Event}
    hooks: {verify: verifyUntypedAsyncCopy}
    examples:
      - |
        // given %to: !spirv.untyped_ptr<Workgroup>, %from: !spirv.untyped_ptr<CrossWorkgroup>, %n: i32, %e: !spirv.event
        %done = spirv.KHR.UntypedGroupAsyncCopy <Workgroup>, %to, %from, %n, %n, %n, %e : !spirv.untyped_ptr<Workgroup>, !spirv.untyped_ptr<CrossWorkgroup>, i32, i32, i32
  GroupWaitEvents:
    opcode: 260
    summary: Waits for a group's asynchronous copies.
    availability: {capabilities: [Kernel]}
    arguments: {execution_scope: ScopeAttr, num_events: Integer32, events: EventList}
    assemblyFormat: "$execution_scope $num_events `,` $events attr-dict `:` type($num_events) `,` type($events)"
