dialect: spirv

constraints:
  RayQuery: {summary: a ray query, is: "!spirv.ray_query"}
  RayQueryPointer:
    summary: a pointer to a ray query
    type: Pointer
    where: {pointee: RayQuery}
    examples: ["!spirv.ptr<!spirv.ray_query, Function>"]

families:
  RayQueryAccess:
    availability: {minVersion: none, capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    arguments: {ray_query: RayQueryPointer}
  RayQueryIntersection:
    availability: {minVersion: none, capabilities: [RayQueryKHR], extensions: [SPV_KHR_ray_query]}
    traits: [ReadOnly]
    arguments:
      ray_query: RayQueryPointer
      intersection: {type: Integer32, constant: true, summary: "0 for the candidate hit, 1 for the committed one."}

ops:
  KHR.RayQueryInitialize:
    family: RayQueryAccess
    opcode: 4473
    summary: Starts a query for what a ray hits.
    arguments:
      ray_query: RayQueryPointer
      accel: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Integer32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
  KHR.RayQueryProceed:
    family: RayQueryAccess
    opcode: 4477
    summary: Searches on to the next candidate, and tells whether there is one.
    results: {result: Bool}
  KHR.RayQueryTerminate:
    family: RayQueryAccess
    opcode: 4474
    summary: Stops a query's search.
  KHR.RayQueryGenerateIntersection:
    family: RayQueryAccess
    opcode: 4475
    summary: Commits a hit at a distance within the candidate box.
    arguments: {ray_query: RayQueryPointer, hit_t: F32}
  KHR.RayQueryConfirmIntersection:
    family: RayQueryAccess
    opcode: 4476
    summary: Commits the candidate triangle as a hit.
  KHR.RayQueryGetRayTMin:
    family: RayQueryAccess
    opcode: 6016
    summary: Gives the distance at which a query's ray starts.
    traits: [ReadOnly]
    results: {result: F32}
  KHR.RayQueryGetRayFlags:
    family: RayQueryAccess
    opcode: 6017
    summary: Gives the flags of a query's ray.
    traits: [ReadOnly]
    results: {result: Integer32}
  KHR.RayQueryGetWorldRayDirection:
    family: RayQueryAccess
    opcode: 6029
    summary: Gives the direction of a query's ray in world space.
    traits: [ReadOnly]
    results: {result: Float32x3}
  KHR.RayQueryGetWorldRayOrigin:
    family: RayQueryAccess
    opcode: 6030
    summary: Gives the origin of a query's ray in world space.
    traits: [ReadOnly]
    results: {result: Float32x3}
  KHR.RayQueryGetIntersectionCandidateAABBOpaque:
    family: RayQueryAccess
    opcode: 6026
    summary: Tests whether the candidate is an opaque box.
    traits: [ReadOnly]
    results: {result: Bool}
  KHR.RayQueryGetIntersectionType:
    family: RayQueryIntersection
    opcode: 4479
    summary: Tells what kind of thing a query has hit.
    results: {result: Integer32}
    description: A candidate is a triangle (0) or a box (1). A committed hit is nothing (0), a triangle (1) or generated (2).
  KHR.RayQueryGetIntersectionT:
    family: RayQueryIntersection
    opcode: 6018
    summary: Gives the distance of a query's hit along the ray.
    results: {result: F32}
  KHR.RayQueryGetIntersectionInstanceCustomIndex:
    family: RayQueryIntersection
    opcode: 6019
    summary: Gives the application's own index for the instance that a query hit.
    results: {result: Integer32}
  KHR.RayQueryGetIntersectionInstanceId:
    family: RayQueryIntersection
    opcode: 6020
    summary: Gives the index of the instance that a query hit.
    results: {result: Integer32}
  KHR.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset:
    family: RayQueryIntersection
    opcode: 6021
    summary: Gives the shader binding table offset of the instance that a query hit.
    results: {result: Integer32}
  KHR.RayQueryGetIntersectionGeometryIndex:
    family: RayQueryIntersection
    opcode: 6022
    summary: Gives the index of the geometry that a query hit.
    results: {result: Integer32}
  KHR.RayQueryGetIntersectionPrimitiveIndex:
    family: RayQueryIntersection
    opcode: 6023
    summary: Gives the index of the primitive that a query hit.
    results: {result: Integer32}
  KHR.RayQueryGetIntersectionBarycentrics:
    family: RayQueryIntersection
    opcode: 6024
    summary: Gives where in a triangle a query's hit lies.
    results: {result: Float32x2}
  KHR.RayQueryGetIntersectionFrontFace:
    family: RayQueryIntersection
    opcode: 6025
    summary: Tests whether a query hit a triangle from the front.
    results: {result: Bool}
  KHR.RayQueryGetIntersectionObjectRayDirection:
    family: RayQueryIntersection
    opcode: 6027
    summary: Gives the ray's direction in the space of the instance that a query hit.
    results: {result: Float32x3}
  KHR.RayQueryGetIntersectionObjectRayOrigin:
    family: RayQueryIntersection
    opcode: 6028
    summary: Gives the ray's origin in the space of the instance that a query hit.
    results: {result: Float32x3}
  KHR.RayQueryGetIntersectionObjectToWorld:
    family: RayQueryIntersection
    opcode: 6031
    summary: Gives the transform to world space from the instance that a query hit.
    results: {result: RayTransform}
  KHR.RayQueryGetIntersectionWorldToObject:
    family: RayQueryIntersection
    opcode: 6032
    summary: Gives the transform from world space to the instance that a query hit.
    results: {result: RayTransform}
  KHR.RayQueryGetIntersectionTriangleVertexPositions:
    family: RayQueryIntersection
    opcode: 5340
    summary: Gives the corners of the triangle that a query hit.
    availability: {minVersion: none, capabilities: [RayQueryPositionFetchKHR]}
    results: {result: TrianglePositions}
  NV.RayQueryGetIntersectionClusterId:
    family: RayQueryIntersection
    opcode: 5345
    summary: Gives the id of the cluster that a query hit.
    availability: {minVersion: none, capabilities: [RayTracingClusterAccelerationStructureNV]}
    results: {result: Integer32}
  NV.RayQueryGetIntersectionSpherePosition:
    family: RayQueryIntersection
    opcode: 5427
    summary: Gives the centre of the sphere that a query hit.
    availability: {minVersion: none, capabilities: [RayTracingSpheresGeometryNV]}
    results: {result: Float32x3}
  NV.RayQueryGetIntersectionSphereRadius:
    family: RayQueryIntersection
    opcode: 5428
    summary: Gives the radius of the sphere that a query hit.
    availability: {minVersion: none, capabilities: [RayTracingSpheresGeometryNV]}
    results: {result: F32}
  NV.RayQueryGetIntersectionLSSPositions:
    family: RayQueryIntersection
    opcode: 5429
    summary: Gives the end points of the swept sphere that a query hit.
    availability: {minVersion: none, capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    results: {result: SegmentPositions}
  NV.RayQueryGetIntersectionLSSRadii:
    family: RayQueryIntersection
    opcode: 5430
    summary: Gives the end radii of the swept sphere that a query hit.
    availability: {minVersion: none, capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    results: {result: SegmentRadii}
  NV.RayQueryGetIntersectionLSSHitValue:
    family: RayQueryIntersection
    opcode: 5431
    summary: Gives how far along a swept sphere a query's hit lies.
    availability: {minVersion: none, capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    results: {result: F32}
  NV.RayQueryIsSphereHit:
    family: RayQueryIntersection
    opcode: 5438
    summary: Tests whether a query hit a sphere.
    availability: {minVersion: none, capabilities: [RayTracingSpheresGeometryNV]}
    results: {result: Bool}
  NV.RayQueryIsLSSHit:
    family: RayQueryIntersection
    opcode: 5439
    summary: Tests whether a query hit a swept sphere.
    availability: {minVersion: none, capabilities: [RayTracingLinearSweptSpheresGeometryNV]}
    results: {result: Bool}
