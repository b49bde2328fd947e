dialect: spirv

constraints:
  HitObjectEXT: {summary: an EXT hit object, is: "!spirv.ext.hit_object"}
  HitObjectPointerEXT:
    summary: a pointer to an EXT hit object
    type: Pointer
    where: {pointee: HitObjectEXT}
    examples: ["!spirv.ptr<!spirv.ext.hit_object, Function>"]
  HitAttributesPointerEXT:
    summary: a HitObjectAttributeEXT pointer
    type: Pointer
    where: {storageClass: HitObjectAttributeEXT}
    examples: ["!spirv.ptr<vector<2xf32>, HitObjectAttributeEXT>"]

traits:
  PairedHint: {summary: Has both `hint` and `bits` or neither., hook: verifyPairedHint}

families:
  HitObjectActionEXT:
    availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT]}
    traits: [WholeVariableOperands]
  HitObjectPropertyEXT:
    availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT]}
    traits: [ReadOnly]
    arguments: {hit_object: HitObjectPointerEXT}

ops:
  EXT.HitObjectTraceRay:
    family: HitObjectActionEXT
    opcode: 5316
    summary: Traces a ray into a hit object, running no closest-hit or miss shader.
    arguments:
      hit_object: HitObjectPointerEXT
      acceleration_structure: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Unsigned32
      sbt_offset: Unsigned32
      sbt_stride: Unsigned32
      miss_index: Unsigned32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      payload: RayPayloadPointer
  EXT.HitObjectTraceRayMotion:
    family: HitObjectActionEXT
    opcode: 5317
    summary: Traces a ray at a moment in time into a hit object.
    availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
    arguments:
      hit_object: HitObjectPointerEXT
      acceleration_structure: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Unsigned32
      sbt_offset: Unsigned32
      sbt_stride: Unsigned32
      miss_index: Unsigned32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      current_time: F32
      payload: RayPayloadPointer
  EXT.HitObjectRecordEmpty:
    family: HitObjectActionEXT
    opcode: 5318
    summary: Empties a hit object.
    arguments: {hit_object: HitObjectPointerEXT}
  EXT.HitObjectExecuteShader:
    family: HitObjectActionEXT
    opcode: 5319
    summary: Runs the closest-hit or miss shader that a hit object calls for.
    arguments: {hit_object: HitObjectPointerEXT, payload: RayPayloadPointer}
  EXT.HitObjectGetAttributes:
    family: HitObjectActionEXT
    opcode: 5321
    summary: Copies a hit object's attributes into a variable.
    arguments: {hit_object: HitObjectPointerEXT, attributes: HitAttributesPointerEXT}
  EXT.ReorderThreadWithHint:
    family: HitObjectActionEXT
    opcode: 5314
    summary: Regroups invocations by the low `bits` bits of a hint.
    arguments: {hint: Integer32, bits: Integer32}
  EXT.ReorderThreadWithHitObject:
    family: HitObjectActionEXT
    opcode: 5315
    summary: Regroups invocations by their hit objects, and then by a hint.
    traits: [PairedHint]
    arguments: {hit_object: HitObjectPointerEXT, hint: Optional<Integer32>, bits: Optional<Integer32>}
  EXT.HitObjectRecordMiss:
    family: HitObjectActionEXT
    opcode: 5305
    summary: Puts a miss into a hit object without tracing.
    arguments:
      hit_object: HitObjectPointerEXT
      ray_flags: Integer32
      miss_index: Unsigned32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
  EXT.HitObjectRecordMissMotion:
    family: HitObjectActionEXT
    opcode: 5306
    summary: Puts a miss at a moment in time into a hit object without tracing.
    availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
    arguments:
      hit_object: HitObjectPointerEXT
      ray_flags: Integer32
      miss_index: Unsigned32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      current_time: F32
  EXT.HitObjectRecordFromQuery:
    family: HitObjectActionEXT
    opcode: 5304
    summary: Puts a ray query's committed hit into a hit object.
    arguments:
      hit_object: HitObjectPointerEXT
      ray_query: RayQueryPointer
      sbt_record_index: Integer32
      attributes: HitAttributesPointerEXT
      hit_kind: Optional<Unsigned32>
  EXT.HitObjectSetShaderBindingTableRecordIndex:
    family: HitObjectActionEXT
    opcode: 5309
    summary: Changes which shader binding table record a hit object uses.
    arguments: {hit_object: HitObjectPointerEXT, sbt_record_index: Integer32}
  EXT.HitObjectReorderExecuteShader:
    family: HitObjectActionEXT
    opcode: 5310
    summary: Regroups invocations by their hit objects, then runs those objects' shaders.
    traits: [PairedHint]
    arguments:
      hit_object: HitObjectPointerEXT
      payload: RayPayloadPointer
      hint: Optional<Integer32>
      bits: Optional<Integer32>
  EXT.HitObjectTraceReorderExecute:
    family: HitObjectActionEXT
    opcode: 5311
    summary: Traces a ray, regroups invocations by the outcome and runs its shader.
    traits: [PairedHint]
    arguments:
      hit_object: HitObjectPointerEXT
      acceleration_structure: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Unsigned32
      sbt_offset: Unsigned32
      sbt_stride: Unsigned32
      miss_index: Unsigned32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      payload: RayPayloadPointer
      hint: Optional<Integer32>
      bits: Optional<Integer32>
  EXT.HitObjectTraceMotionReorderExecute:
    family: HitObjectActionEXT
    opcode: 5312
    summary: Traces a ray at a moment in time, regroups invocations by the outcome and runs its shader.
    availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
    traits: [PairedHint]
    arguments:
      hit_object: HitObjectPointerEXT
      acceleration_structure: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Unsigned32
      sbt_offset: Unsigned32
      sbt_stride: Unsigned32
      miss_index: Unsigned32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      current_time: F32
      payload: RayPayloadPointer
      hint: Optional<Integer32>
      bits: Optional<Integer32>
  EXT.HitObjectIsEmpty:
    family: HitObjectPropertyEXT
    opcode: 5350
    summary: Tests whether a hit object holds neither a hit nor a miss.
    results: {result: Bool}
  EXT.HitObjectIsHit:
    family: HitObjectPropertyEXT
    opcode: 5351
    summary: Tests whether a hit object holds a hit.
    results: {result: Bool}
  EXT.HitObjectIsMiss:
    family: HitObjectPropertyEXT
    opcode: 5352
    summary: Tests whether a hit object holds a miss.
    results: {result: Bool}
  EXT.HitObjectGetRayTMin:
    family: HitObjectPropertyEXT
    opcode: 5347
    summary: Gives the distance at which a hit object's ray starts.
    results: {result: F32}
  EXT.HitObjectGetRayTMax:
    family: HitObjectPropertyEXT
    opcode: 5333
    summary: Gives the distance at which a hit object's ray ends.
    results: {result: F32}
  EXT.HitObjectGetCurrentTime:
    family: HitObjectPropertyEXT
    opcode: 5320
    summary: Gives the moment at which a hit object's ray was traced.
    availability: {minVersion: none, capabilities: [ShaderInvocationReorderEXT, RayTracingMotionBlurNV]}
    results: {result: F32}
  EXT.HitObjectGetWorldRayOrigin:
    family: HitObjectPropertyEXT
    opcode: 5330
    summary: Gives the origin of a hit object's ray in world space.
    results: {result: Float32x3}
  EXT.HitObjectGetWorldRayDirection:
    family: HitObjectPropertyEXT
    opcode: 5329
    summary: Gives the direction of a hit object's ray in world space.
    results: {result: Float32x3}
  EXT.HitObjectGetObjectRayOrigin:
    family: HitObjectPropertyEXT
    opcode: 5327
    summary: Gives the origin of a hit object's ray in object space.
    results: {result: Float32x3}
  EXT.HitObjectGetObjectRayDirection:
    family: HitObjectPropertyEXT
    opcode: 5328
    summary: Gives the direction of a hit object's ray in object space.
    results: {result: Float32x3}
  EXT.HitObjectGetObjectToWorld:
    family: HitObjectPropertyEXT
    opcode: 5331
    summary: Gives a hit object's transform from object to world space.
    results: {result: RayTransform}
  EXT.HitObjectGetWorldToObject:
    family: HitObjectPropertyEXT
    opcode: 5332
    summary: Gives a hit object's transform from world to object space.
    results: {result: RayTransform}
  EXT.HitObjectGetHitKind:
    family: HitObjectPropertyEXT
    opcode: 5322
    summary: Gives the kind of hit that a hit object holds.
    results: {result: Integer32}
  EXT.HitObjectGetPrimitiveIndex:
    family: HitObjectPropertyEXT
    opcode: 5323
    summary: Gives the index of a hit object's primitive.
    results: {result: Integer32}
  EXT.HitObjectGetGeometryIndex:
    family: HitObjectPropertyEXT
    opcode: 5324
    summary: Gives the index of a hit object's geometry.
    results: {result: Integer32}
  EXT.HitObjectGetInstanceId:
    family: HitObjectPropertyEXT
    opcode: 5325
    summary: Gives the index of a hit object's instance.
    results: {result: Integer32}
  EXT.HitObjectGetInstanceCustomIndex:
    family: HitObjectPropertyEXT
    opcode: 5326
    summary: Gives the application's own index for a hit object's instance.
    results: {result: Integer32}
  EXT.HitObjectGetShaderBindingTableRecordIndex:
    family: HitObjectPropertyEXT
    opcode: 5348
    summary: Gives the index of a hit object's shader binding table record.
    results: {result: Integer32}
  EXT.HitObjectGetShaderRecordBufferHandle:
    family: HitObjectPropertyEXT
    opcode: 5349
    summary: Gives the address of a hit object's shader record.
    results: {result: Integer32x2}
  EXT.HitObjectGetRayFlags:
    family: HitObjectPropertyEXT
    opcode: 5308
    summary: Gives the flags of a hit object's ray.
    results: {result: Integer32}
  EXT.HitObjectGetIntersectionTriangleVertexPositions:
    family: HitObjectPropertyEXT
    opcode: 5307
    summary: Gives the corners of a hit object's triangle.
    results: {result: TrianglePositions}
