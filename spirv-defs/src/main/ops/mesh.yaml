dialect: spirv

constraints:
  TaskPayloadPointer:
    summary: a TaskPayloadWorkgroupEXT pointer
    type: [Pointer, UntypedPointer]
    where: {storageClass: TaskPayloadWorkgroupEXT}
    examples: ["!spirv.ptr<i32, TaskPayloadWorkgroupEXT>"]

ops:
  EXT.EmitMeshTasks:
    opcode: 5294
    summary: Ends a task shader and launches a grid of mesh workgroups.
    availability: {minVersion: none, capabilities: [MeshShadingEXT]}
    traits: [Terminator, WholeVariableOperands, InTaskShader]
    arguments:
      group_count_x: Unsigned32
      group_count_y: Unsigned32
      group_count_z: Unsigned32
      payload: Optional<TaskPayloadPointer>
    assemblyFormat: "operands attr-dict `:` type(operands)"
    examples:
      - |
        // given %x: i32, %y: i32, %z: i32
        spirv.EXT.EmitMeshTasks %x, %y, %z : i32, i32, i32
  EXT.SetMeshOutputs:
    opcode: 5295
    summary: Sets how many vertices and primitives a mesh workgroup puts out.
    availability: {minVersion: none, capabilities: [MeshShadingEXT]}
    traits: [InMeshShader]
    arguments: {vertex_count: Unsigned32, primitive_count: Unsigned32}
    assemblyFormat: "operands attr-dict `:` type(operands)"
  NV.WritePackedPrimitiveIndices4x8:
    opcode: 5299
    summary: Writes four 8-bit vertex indices of a mesh at once.
    availability: {minVersion: none, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
    arguments: {index_offset: Integer32, packed_indices: Integer32}
