# Kernels that enqueue kernels.
dialect: spirv

constraints:
  Queue: {summary: a queue, is: "!spirv.queue"}
  DeviceEvent: {summary: a device event, is: "!spirv.device_event"}
  TypedDeviceEventPointer:
    summary: a typed pointer to a device event
    type: Pointer
    where: {pointee: DeviceEvent}
    examples: ["!spirv.ptr<!spirv.device_event, Generic>"]
  DeviceEventPointer: {summary: a pointer to a device event, anyOf: [TypedDeviceEventPointer, UntypedPointer]}
  TypedBytePointer:
    summary: a typed pointer to an 8-bit integer
    type: Pointer
    where: {pointee: Integer8}
    examples: ["!spirv.ptr<i8, Generic>"]
  BytePointer: {summary: a pointer to an 8-bit integer, anyOf: [TypedBytePointer, UntypedPointer]}
  WorkSize:
    summary: "a 32- or 64-bit integer, or an array of 2 or 3"
    hook: isWorkSize
    examples: [i64, "!spirv.array<3 x i64>"]
  NDRange:
    summary: a struct of a 32-bit integer and three arrays of 3 sizes
    hook: isNDRange
    examples: ["!spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>"]
  # LLVM's SPIR-V translator passes ranges and local sizes by address, and drivers expect that.
  NDRangeOrAddress: {summary: an ND-range or its address, anyOf: [NDRange, FunctionPointer, GenericPointer]}
  SizeOrAddress: {summary: a size or its address, anyOf: [Size, FunctionPointer, GenericPointer]}

families:
  DeviceEnqueue:
    availability: {capabilities: [DeviceEnqueue]}
  KernelQuery:
    availability: {capabilities: [DeviceEnqueue]}
    arguments:
      invoke: {type: FlatSymbolRefAttr, symbol: func}
      param: BytePointer
      param_size: Integer32
      param_align: Integer32
    results: {result: Integer32}
    hooks: {verify: verifyKernelQuery}

ops:
  EnqueueMarker:
    family: DeviceEnqueue
    opcode: 291
    summary: Enqueues a command that only waits for events.
    arguments: {queue: Queue, num_events: Integer32, wait_events: DeviceEventPointer, ret_event: DeviceEventPointer}
    results: {result: Integer32}
  EnqueueKernel:
    family: DeviceEnqueue
    opcode: 292
    summary: Enqueues a function to run as a kernel over an ND-range.
    arguments:
      queue: Queue
      flags: Integer32
      nd_range: NDRangeOrAddress
      num_events: Integer32
      wait_events: DeviceEventPointer
      ret_event: DeviceEventPointer
      invoke: {type: FlatSymbolRefAttr, symbol: func}
      param: BytePointer
      param_size: Integer32
      param_align: Integer32
      local_sizes: Variadic<SizeOrAddress>
    results: {result: Integer32}
    description: |
      `invoke` returns nothing and takes `param` first. Each further parameter is a Workgroup pointer, to a buffer
      whose size in bytes is the matching entry of `local_sizes`.
    hooks: {verify: verifyEnqueueKernel}
    examples:
      - |
        spirv.func @kernel(%block: !spirv.ptr<i8, Generic>) "None" {
          spirv.Return
        }
        spirv.func @caller(%queue: !spirv.queue, %flags: i32, %count: i32, %events: !spirv.ptr<!spirv.device_event, Generic>,
            %range: !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
            %block: !spirv.ptr<i8, Generic>, %size: i32, %align: i32) "None" {
          %0 = spirv.EnqueueKernel %queue, %flags, %range, %count, %events, %events, @kernel, %block, %size, %align
              : i32, !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
                i32, !spirv.ptr<!spirv.device_event, Generic>, !spirv.ptr<!spirv.device_event, Generic>,
                !spirv.ptr<i8, Generic>, i32, i32 -> i32
          spirv.Return
        }
  RetainEvent:
    family: DeviceEnqueue
    opcode: 297
    summary: Adds a reference to an event.
    arguments: {event: DeviceEvent}
  ReleaseEvent:
    family: DeviceEnqueue
    opcode: 298
    summary: Drops a reference to an event.
    arguments: {event: DeviceEvent}
  CreateUserEvent:
    family: DeviceEnqueue
    opcode: 299
    summary: Makes an event whose status the kernel sets.
    results: {result: DeviceEvent}
  IsValidEvent:
    family: DeviceEnqueue
    opcode: 300
    summary: Tests whether an event was created successfully.
    arguments: {event: DeviceEvent}
    results: {result: Bool}
  SetUserEventStatus:
    family: DeviceEnqueue
    opcode: 301
    summary: Completes a user event with 0, or fails it with a negative status.
    arguments: {event: DeviceEvent, status: Integer32}
  CaptureEventProfilingInfo:
    family: DeviceEnqueue
    opcode: 302
    summary: Has a command's timing written to memory when it completes.
    arguments: {event: DeviceEvent, profiling_info: Integer32, value: CrossWorkgroupPointer}
  GetDefaultQueue:
    family: DeviceEnqueue
    opcode: 303
    summary: Gives the device's default queue, or a null one.
    results: {result: Queue}
  BuildNDRange:
    family: DeviceEnqueue
    opcode: 304
    summary: Describes a grid of 1 to 3 dimensions by its sizes and offset.
    traits: [Pure]
    typeVariables: {T: WorkSize}
    arguments: {global_work_size: T, local_work_size: T, global_work_offset: T}
    results: {result: NDRange}
  GetKernelNDrangeSubGroupCount:
    family: KernelQuery
    opcode: 293
    summary: Counts the subgroups in each workgroup of a kernel over an ND-range.
    arguments:
      nd_range: NDRangeOrAddress
      invoke: {type: FlatSymbolRefAttr, symbol: func}
      param: BytePointer
      param_size: Integer32
      param_align: Integer32
    examples:
      - |
        spirv.func @kernel(%block: !spirv.ptr<i8, Generic>) "None" {
          spirv.Return
        }
        spirv.func @caller(%range: !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
            %block: !spirv.ptr<i8, Generic>, %size: i32, %align: i32) "None" {
          %0 = spirv.GetKernelNDrangeSubGroupCount %range, @kernel, %block, %size, %align
              : !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
                !spirv.ptr<i8, Generic>, i32, i32 -> i32
          spirv.Return
        }
  GetKernelNDrangeMaxSubGroupSize:
    family: KernelQuery
    opcode: 294
    summary: Gives the largest subgroup size of a kernel over an ND-range.
    arguments:
      nd_range: NDRangeOrAddress
      invoke: {type: FlatSymbolRefAttr, symbol: func}
      param: BytePointer
      param_size: Integer32
      param_align: Integer32
    examples:
      - |
        spirv.func @kernel(%block: !spirv.ptr<i8, Generic>) "None" {
          spirv.Return
        }
        spirv.func @caller(%range: !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
            %block: !spirv.ptr<i8, Generic>, %size: i32, %align: i32) "None" {
          %0 = spirv.GetKernelNDrangeMaxSubGroupSize %range, @kernel, %block, %size, %align
              : !spirv.struct<(i32, !spirv.array<3 x i64>, !spirv.array<3 x i64>, !spirv.array<3 x i64>)>,
                !spirv.ptr<i8, Generic>, i32, i32 -> i32
          spirv.Return
        }
  GetKernelWorkGroupSize:
    family: KernelQuery
    opcode: 295
    summary: Gives the largest workgroup that can run a kernel.
    examples:
      - |
        spirv.func @kernel(%block: !spirv.ptr<i8, Generic>) "None" {
          spirv.Return
        }
        spirv.func @caller(%block: !spirv.ptr<i8, Generic>, %size: i32, %align: i32) "None" {
          %0 = spirv.GetKernelWorkGroupSize @kernel, %block, %size, %align : !spirv.ptr<i8, Generic>, i32, i32 -> i32
          spirv.Return
        }
  GetKernelPreferredWorkGroupSizeMultiple:
    family: KernelQuery
    opcode: 296
    summary: Gives the number that a kernel's workgroup size had best be a multiple of.
    examples:
      - |
        spirv.func @kernel(%block: !spirv.ptr<i8, Generic>) "None" {
          spirv.Return
        }
        spirv.func @caller(%block: !spirv.ptr<i8, Generic>, %size: i32, %align: i32) "None" {
          %0 = spirv.GetKernelPreferredWorkGroupSizeMultiple @kernel, %block, %size, %align : !spirv.ptr<i8, Generic>, i32, i32 -> i32
          spirv.Return
        }
  GetKernelLocalSizeForSubgroupCount:
    family: KernelQuery
    opcode: 325
    summary: Gives the workgroup size at which a kernel has a given number of subgroups.
    availability: {minVersion: "1.1", capabilities: [SubgroupDispatch]}
    arguments:
      subgroup_count: Integer32
      invoke: {type: FlatSymbolRefAttr, symbol: func}
      param: BytePointer
      param_size: Integer32
      param_align: Integer32
    examples:
      - |
        spirv.func @kernel(%block: !spirv.ptr<i8, Generic>) "None" {
          spirv.Return
        }
        spirv.func @caller(%count: i32, %block: !spirv.ptr<i8, Generic>, %size: i32, %align: i32) "None" {
          %0 = spirv.GetKernelLocalSizeForSubgroupCount %count, @kernel, %block, %size, %align : i32, !spirv.ptr<i8, Generic>, i32, i32 -> i32
          spirv.Return
        }
  GetKernelMaxNumSubgroups:
    family: KernelQuery
    opcode: 326
    summary: Gives the most subgroups that a kernel's workgroup can have.
    availability: {minVersion: "1.1", capabilities: [SubgroupDispatch]}
    examples:
      - |
        spirv.func @kernel(%block: !spirv.ptr<i8, Generic>) "None" {
          spirv.Return
        }
        spirv.func @caller(%block: !spirv.ptr<i8, Generic>, %size: i32, %align: i32) "None" {
          %0 = spirv.GetKernelMaxNumSubgroups @kernel, %block, %size, %align : !spirv.ptr<i8, Generic>, i32, i32 -> i32
          spirv.Return
        }
