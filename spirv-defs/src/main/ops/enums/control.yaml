dialect: spirv

enums:
  SelectionControl:
    summary: Hints for compiling a selection.
    bits: true
    cases:
      None: 0
      Flatten: 0x1
      DontFlatten: 0x2

  LoopControl:
    summary: Hints for compiling a loop.
    bits: true
    cases:
      None: 0
      Unroll: 0x1
      DontUnroll: 0x2
      DependencyInfinite: {value: 0x4, availability: {minVersion: "1.1"}}
      DependencyLength: {value: 0x8, parameters: [LiteralInteger], availability: {minVersion: "1.1"}}
      MinIterations: {value: 0x10, parameters: [LiteralInteger], availability: {minVersion: "1.4"}}
      MaxIterations: {value: 0x20, parameters: [LiteralInteger], availability: {minVersion: "1.4"}}
      IterationMultiple: {value: 0x40, parameters: [LiteralInteger], availability: {minVersion: "1.4"}}
      PeelCount: {value: 0x80, parameters: [LiteralInteger], availability: {minVersion: "1.4"}}
      PartialCount: {value: 0x100, parameters: [LiteralInteger], availability: {minVersion: "1.4"}}
      InitiationIntervalINTEL: {value: 0x10000, aliases: [InitiationIntervalALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      LoopCoalesceINTEL: {value: 0x100000, aliases: [LoopCoalesceALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      MaxConcurrencyINTEL: {value: 0x20000, aliases: [MaxConcurrencyALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      MaxInterleavingINTEL: {value: 0x200000, aliases: [MaxInterleavingALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      DependencyArrayINTEL: {value: 0x40000, aliases: [DependencyArrayALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      SpeculatedIterationsINTEL: {value: 0x400000, aliases: [SpeculatedIterationsALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      PipelineEnableINTEL: {value: 0x80000, aliases: [PipelineEnableALTERA], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      NoFusionINTEL: {value: 0x800000, aliases: [NoFusionALTERA], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      LoopCountALTERA: {value: 0x1000000, aliases: [LoopCountINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      MaxReinvocationDelayALTERA: {value: 0x2000000, aliases: [MaxReinvocationDelayINTEL], parameters: [LiteralInteger], availability: {minVersion: none, capabilities: [FPGALoopControlsINTEL]}}
      MultipleWaitQueuesQCOM: {value: 0x10000000, parameters: [LiteralInteger]}

  FunctionControl:
    summary: Hints for compiling a function.
    bits: true
    cases:
      None: 0
      Inline: 0x1
      DontInline: 0x2
      Pure: 0x4
      Const: 0x8
      OptNoneINTEL: {value: 0x10000, aliases: [OptNoneEXT], availability: {minVersion: none, capabilities: [OptNoneINTEL]}}
