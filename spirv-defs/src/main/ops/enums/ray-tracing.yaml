dialect: spirv

enums:
  RayFlags:
    summary: Options of a traced ray.
    bits: true
    cases:
      NoneKHR: {value: 0, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      OpaqueKHR: {value: 0x1, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      NoOpaqueKHR: {value: 0x2, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      TerminateOnFirstHitKHR: {value: 0x4, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      SkipClosestHitShaderKHR: {value: 0x8, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      CullBackFacingTrianglesKHR: {value: 0x10, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      CullFrontFacingTrianglesKHR: {value: 0x20, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      CullOpaqueKHR: {value: 0x40, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      CullNoOpaqueKHR: {value: 0x80, availability: {minVersion: none, capabilities: [RayQueryKHR, RayTracingKHR]}}
      SkipTrianglesKHR: {value: 0x100, aliases: [SkipBuiltinPrimitivesNV], availability: {minVersion: none, capabilities: [RayTraversalPrimitiveCullingKHR]}}
      SkipAABBsKHR: {value: 0x200, availability: {minVersion: none, capabilities: [RayTraversalPrimitiveCullingKHR]}}
      ForceOpacityMicromap2StateKHR: {value: 0x400, aliases: [ForceOpacityMicromap2StateEXT], availability: {minVersion: none, capabilities: [RayTracingOpacityMicromapKHR]}}

  RayQueryIntersection:
    summary: Which intersection of a ray query is meant.
    cases:
      RayQueryCandidateIntersectionKHR: {value: 0, availability: {minVersion: none, capabilities: [RayQueryKHR]}}
      RayQueryCommittedIntersectionKHR: {value: 1, availability: {minVersion: none, capabilities: [RayQueryKHR]}}

  RayQueryCommittedIntersectionType:
    summary: What a ray query has accepted as its hit.
    cases:
      RayQueryCommittedIntersectionNoneKHR: {value: 0, availability: {minVersion: none, capabilities: [RayQueryKHR]}}
      RayQueryCommittedIntersectionTriangleKHR: {value: 1, availability: {minVersion: none, capabilities: [RayQueryKHR]}}
      RayQueryCommittedIntersectionGeneratedKHR: {value: 2, availability: {minVersion: none, capabilities: [RayQueryKHR]}}

  RayQueryCandidateIntersectionType:
    summary: What a ray query is considering as a hit.
    cases:
      RayQueryCandidateIntersectionTriangleKHR: {value: 0, availability: {minVersion: none, capabilities: [RayQueryKHR]}}
      RayQueryCandidateIntersectionAABBKHR: {value: 1, availability: {minVersion: none, capabilities: [RayQueryKHR]}}
