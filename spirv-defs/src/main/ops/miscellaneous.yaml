dialect: spirv

constraints:
  Expectable: {summary: an integer or Boolean scalar or vector, anyOf: [IntegerComponents, BoolComponents]}

ops:
  Nop:
    opcode: 0
    summary: Does nothing.
  SizeOf:
    opcode: 321
    summary: Gives the size in bytes of what a pointer points to.
    availability: {minVersion: "1.1", capabilities: [Addresses]}
    traits: [Pure]
    arguments: {pointer: TypedPointer}
    results: {result: Integer32}
  KHR.Poison:
    opcode: 5158
    summary: Gives a value that taints every result computed from it.
    availability: {minVersion: none, capabilities: [PoisonFreezeKHR]}
    traits: [Pure]
    results: {result: NonVoid}
  KHR.Freeze:
    opcode: 5159
    summary: Replaces a poison or undefined value by an arbitrary fixed one.
    availability: {minVersion: none, capabilities: [PoisonFreezeKHR]}
    traits: [ReadOnly]
    typeVariables: {T: NonVoid}
    arguments: {value: T}
    results: {result: T}
  KHR.AssumeTrue:
    opcode: 5630
    summary: Promises the compiler that a condition holds.
    availability: {minVersion: none, capabilities: [ExpectAssumeKHR], extensions: [SPV_KHR_expect_assume]}
    arguments: {condition: Bool}
    assemblyFormat: "$condition attr-dict"
  KHR.Expect:
    opcode: 5631
    summary: Passes a value through, hinting at what it most often is.
    availability: {minVersion: none, capabilities: [ExpectAssumeKHR], extensions: [SPV_KHR_expect_assume]}
    traits: [Pure]
    typeVariables: {T: Expectable}
    arguments: {value: T, expected_value: T}
    results: {result: T}
  EXT.ArithmeticFence:
    opcode: 6145
    summary: Passes floats through, keeping fast-math rewrites from crossing it.
    availability: {minVersion: none, capabilities: [ArithmeticFenceEXT]}
    traits: [Pure]
    typeVariables: {T: FloatScalarOrVector}
    arguments: {target: T}
    results: {result: T}
  KHR.ReadClock:
    opcode: 5056
    summary: Reads a clock that the invocations of a scope share.
    availability: {minVersion: none, capabilities: [ShaderClockKHR]}
    arguments: {scope: ScopeAttr}
    results: {result: Unsigned64Bits}
  EXT.IsHelperInvocation:
    opcode: 5381
    summary: Tests whether this fragment invocation is by now only a helper.
    availability: {minVersion: none, capabilities: [DemoteToHelperInvocation], extensions: [SPV_EXT_demote_to_helper_invocation]}
    traits: [ReadOnly, InFragmentShader]
    results: {result: Bool}
  EXT.BeginInvocationInterlock:
    opcode: 5364
    summary: Enters the section that overlapping fragments run one at a time.
    availability: {minVersion: none, capabilities: [FragmentShaderSampleInterlockEXT, FragmentShaderPixelInterlockEXT, FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
    traits: [InFragmentShader]
  EXT.EndInvocationInterlock:
    opcode: 5365
    summary: Leaves the section that overlapping fragments run one at a time.
    availability: {minVersion: none, capabilities: [FragmentShaderSampleInterlockEXT, FragmentShaderPixelInterlockEXT, FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
    traits: [InFragmentShader]
