dialect: spirv

constraints:
  AccelerationStructure: {summary: an acceleration structure, is: "!spirv.acceleration_structure"}
  RayPayloadPointer:
    summary: a RayPayloadKHR or IncomingRayPayloadKHR pointer
    type: Pointer
    where: {storageClass: [RayPayloadKHR, IncomingRayPayloadKHR]}
    examples: ["!spirv.ptr<vector<4xf32>, RayPayloadKHR>"]
  CallableDataPointer:
    summary: a CallableDataKHR or IncomingCallableDataKHR pointer
    type: Pointer
    where: {storageClass: [CallableDataKHR, IncomingCallableDataKHR]}
    examples: ["!spirv.ptr<vector<4xf32>, CallableDataKHR>"]
  RayTransform: {summary: a matrix of 4 columns of three 32-bit floats, is: "!spirv.matrix<4 x vector<3xf32>>"}
  TrianglePositions:
    summary: an array of 3 vectors of three 32-bit floats
    hook: isTrianglePositions
    examples: ["!spirv.array<3 x vector<3xf32>>"]
  SegmentPositions:
    summary: an array of 2 vectors of three 32-bit floats
    hook: isSegmentPositions
    examples: ["!spirv.array<2 x vector<3xf32>>"]
  SegmentRadii: {summary: an array of two 32-bit floats, hook: isSegmentRadii, examples: ["!spirv.array<2 x f32>"]}

ops:
  KHR.TraceRay:
    opcode: 4445
    summary: Traces a ray and runs the shaders of what it hits or misses.
    availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
    traits: [WholeVariableOperands, TracesRays]
    arguments:
      accel: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Integer32
      sbt_offset: Integer32
      sbt_stride: Integer32
      miss_index: Integer32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      payload: RayPayloadPointer
    description: |
      `payload` is the address of a whole global variable, through which those shaders answer. Only the low 8 bits of
      `cull_mask`, 4 of `sbt_offset` and `sbt_stride`, and 16 of `miss_index` count.
  KHR.ExecuteCallable:
    opcode: 4446
    summary: Runs a callable shader from the shader binding table.
    availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
    traits: [WholeVariableOperands]
    arguments: {sbt_index: Unsigned32, callable_data: CallableDataPointer}
  KHR.ConvertUToAccelerationStructure:
    opcode: 4447
    summary: Turns a device address into an acceleration structure.
    availability: {minVersion: none, capabilities: [RayTracingKHR, RayQueryKHR], extensions: [SPV_KHR_ray_tracing, SPV_KHR_ray_query]}
    traits: [Pure]
    arguments: {accel: Unsigned64Bits}
    results: {result: AccelerationStructure}
  KHR.ReportIntersection:
    opcode: 5334
    summary: Reports a hit at a distance along the ray, and tells whether it was accepted.
    availability: {minVersion: none, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing]}
    traits: [InIntersectionShader]
    arguments: {hit: F32, hit_kind: Unsigned32}
    results: {result: Bool}
  KHR.IgnoreIntersection:
    opcode: 4448
    summary: Ends an any-hit shader, rejecting the hit.
    availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
    traits: [Terminator, InAnyHitShader]
  KHR.TerminateRay:
    opcode: 4449
    summary: Ends an any-hit shader, accepting the hit and searching no further.
    availability: {minVersion: none, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
    traits: [Terminator, InAnyHitShader]

  # The NV forms name a payload by its variable's location, and do not end their block.
  NV.Trace:
    opcode: 5337
    summary: Traces a ray, with the payload at a constant location.
    availability: {minVersion: none, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
    arguments:
      accel: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Integer32
      sbt_offset: Integer32
      sbt_stride: Integer32
      miss_index: Integer32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      payload_id: {type: Integer32, constant: true}
  NV.TraceMotion:
    opcode: 5338
    summary: Traces a ray at a moment in time, with the payload at a constant location.
    availability: {minVersion: none, capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}
    arguments:
      accel: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Integer32
      sbt_offset: Integer32
      sbt_stride: Integer32
      miss_index: Integer32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      time: F32
      payload_id: {type: Integer32, constant: true}
  NV.ExecuteCallable:
    opcode: 5344
    summary: Runs a callable shader, with the data at a constant location.
    availability: {minVersion: none, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
    arguments: {sbt_index: Integer32, callable_data_id: {type: Integer32, constant: true}}
  NV.TraceRayMotion:
    opcode: 5339
    summary: Traces a ray through moving geometry at a moment in time.
    availability: {minVersion: none, capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}
    traits: [WholeVariableOperands]
    arguments:
      accel: AccelerationStructure
      ray_flags: Integer32
      cull_mask: Integer32
      sbt_offset: Integer32
      sbt_stride: Integer32
      miss_index: Integer32
      ray_origin: Float32x3
      ray_tmin: F32
      ray_direction: Float32x3
      ray_tmax: F32
      time: F32
      payload: RayPayloadPointer
  NV.IgnoreIntersection:
    opcode: 5335
    summary: Rejects the hit and stops the any-hit shader.
    availability: {minVersion: none, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
  NV.TerminateRay:
    opcode: 5336
    summary: Accepts the hit, searches no further and stops the any-hit shader.
    availability: {minVersion: none, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
  NV.FetchMicroTriangleVertexPosition:
    opcode: 5300
    summary: Gives the object-space position of a displaced micro-triangle's vertex.
    availability: {minVersion: none, capabilities: [DisplacementMicromapNV]}
    traits: [ReadOnly]
    arguments:
      accel: AccelerationStructure
      instance_id: Integer32
      geometry_index: Integer32
      primitive_index: Integer32
      barycentric: IntegerVector2
    results: {result: Float32x3}
  NV.FetchMicroTriangleVertexBarycentric:
    opcode: 5301
    summary: Gives where a micro-triangle's vertex lies within its base triangle.
    availability: {minVersion: none, capabilities: [DisplacementMicromapNV]}
    traits: [ReadOnly]
    arguments:
      accel: AccelerationStructure
      instance_id: Integer32
      geometry_index: Integer32
      primitive_index: Integer32
      barycentric: IntegerVector2
    results: {result: Float32x2}
