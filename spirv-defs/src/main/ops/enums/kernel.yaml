dialect: spirv

enums:
  KernelEnqueueFlags:
    summary: What an enqueued kernel waits for before it starts.
    cases:
      NoWait: {value: 0, availability: {capabilities: [Kernel]}}
      WaitKernel: {value: 1, availability: {capabilities: [Kernel]}}
      WaitWorkGroup: {value: 2, availability: {capabilities: [Kernel]}}

  KernelProfilingInfo:
    summary: The measurements to capture for an event.
    bits: true
    cases:
      None: 0
      CmdExecTime: {value: 0x1, availability: {capabilities: [Kernel]}}
