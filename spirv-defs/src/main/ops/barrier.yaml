dialect: spirv

constraints:
  NamedBarrier: {summary: a named barrier, is: "!spirv.named_barrier"}

traits:
  OrdersMemory:
    summary: Has memory semantics, each of which names at most one ordering.
    hook: verifyOrderings

families:
  SplitBarrier:
    description: Together, the two halves act as one `spirv.ControlBarrier`, and other work may stand between them.
    availability: {minVersion: none, capabilities: [SplitBarrierINTEL]}
    traits: [OrdersMemory]
    arguments: {execution_scope: ScopeAttr, memory_scope: ScopeAttr, memory_semantics: MemorySemanticsAttr}
    assemblyFormat: "$execution_scope $memory_scope $memory_semantics attr-dict"

ops:
  ControlBarrier:
    opcode: 224
    summary: Waits until every invocation of a scope has arrived, and orders memory accesses.
    description: The semantics must name both an ordering and the memory that it covers, or no access is ordered.
    traits: [OrdersMemory]
    arguments: {execution_scope: ScopeAttr, memory_scope: ScopeAttr, memory_semantics: MemorySemanticsAttr}
    assemblyFormat: "$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict"
    examples:
      - spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
  MemoryBarrier:
    opcode: 225
    summary: Orders this invocation's memory accesses, without waiting for others.
    traits: [OrdersMemory]
    arguments: {memory_scope: ScopeAttr, memory_semantics: MemorySemanticsAttr}
    assemblyFormat: "$memory_scope `,` $memory_semantics attr-dict"
  INTEL.ControlBarrierArrive:
    family: SplitBarrier
    opcode: 6142
    summary: Announces this invocation's arrival at a barrier, without waiting.
  INTEL.ControlBarrierWait:
    family: SplitBarrier
    opcode: 6143
    summary: Waits until every invocation of a scope has announced its arrival.
  NamedBarrierInitialize:
    opcode: 328
    summary: Makes a barrier for a given number of subgroups.
    availability: {minVersion: "1.1", capabilities: [NamedBarrier]}
    arguments: {subgroup_count: Integer32}
    results: {result: NamedBarrier}
    assemblyFormat: "$subgroup_count attr-dict `:` type($subgroup_count)"
  MemoryNamedBarrier:
    opcode: 329
    summary: Waits at a named barrier, and orders memory accesses.
    availability: {minVersion: "1.1", capabilities: [NamedBarrier]}
    traits: [OrdersMemory]
    arguments: {barrier: NamedBarrier, memory_scope: ScopeAttr, memory_semantics: MemorySemanticsAttr}
    assemblyFormat: "$barrier `,` $memory_scope `,` $memory_semantics attr-dict"
