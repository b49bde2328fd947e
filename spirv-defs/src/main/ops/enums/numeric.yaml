dialect: spirv

enums:
  FPFastMathMode:
    summary: Liberties that floating-point arithmetic may take.
    mnemonic: fastmath_mode
    bits: true
    cases:
      None: 0
      NotNaN: 0x1
      NotInf: 0x2
      NSZ: 0x4
      AllowRecip: 0x8
      Fast: 0x10
      AllowContractFastINTEL: {value: 0x10000, aliases: [AllowContract], availability: {minVersion: none, capabilities: [FloatControls2, FPFastMathModeINTEL]}}
      AllowReassocINTEL: {value: 0x20000, aliases: [AllowReassoc], availability: {minVersion: none, capabilities: [FloatControls2, FPFastMathModeINTEL]}}
      AllowTransform: {value: 0x40000, availability: {minVersion: none, capabilities: [FloatControls2]}}

  FPRoundingMode:
    summary: The direction in which an inexact result is rounded.
    mnemonic: fp_rounding_mode
    cases:
      RTE: 0
      RTZ: 1
      RTP: 2
      RTN: 3

  FPDenormMode:
    summary: Whether subnormal numbers are kept.
    mnemonic: fp_denorm_mode
    cases:
      Preserve: {value: 0, availability: {minVersion: none, capabilities: [FunctionFloatControlINTEL]}}
      FlushToZero: {value: 1, availability: {minVersion: none, capabilities: [FunctionFloatControlINTEL]}}

  FPOperationMode:
    summary: The standard that floating-point arithmetic follows.
    mnemonic: fp_operation_mode
    cases:
      IEEE: {value: 0, availability: {minVersion: none, capabilities: [FunctionFloatControlINTEL]}}
      ALT: {value: 1, availability: {minVersion: none, capabilities: [FunctionFloatControlINTEL]}}

  FPEncoding:
    summary: A bit layout of floats other than the IEEE 754 binary ones.
    mnemonic: f_p_encoding
    cases:
      BFloat16KHR: {value: 0, availability: {minVersion: none, capabilities: [BFloat16TypeKHR]}}
      Float8E4M3EXT: {value: 4214, availability: {minVersion: none, capabilities: [Float8EXT]}}
      Float8E5M2EXT: {value: 4215, availability: {minVersion: none, capabilities: [Float8EXT]}}
      Float6E2M3EXT: {value: 4223, availability: {minVersion: none, capabilities: [Float6EXT]}}
      Float6E3M2EXT: {value: 4224, availability: {minVersion: none, capabilities: [Float6EXT]}}
      Float4E2M1EXT: {value: 4225, availability: {minVersion: none, capabilities: [Float4EXT]}}
      Float8UnsignedE8M0EXT: {value: 4226, availability: {minVersion: none, capabilities: [Float8UnsignedE8M0EXT]}}
      MXInt8EXT: {value: 4227, availability: {minVersion: none, capabilities: [MXInt8EXT]}}

  QuantizationModes:
    summary: How fixed-point arithmetic rounds.
    cases:
      TRN: {value: 0, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      TRN_ZERO: {value: 1, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      RND: {value: 2, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      RND_ZERO: {value: 3, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      RND_INF: {value: 4, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      RND_MIN_INF: {value: 5, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      RND_CONV: {value: 6, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      RND_CONV_ODD: {value: 7, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}

  OverflowModes:
    summary: How fixed-point arithmetic treats a result that does not fit.
    cases:
      WRAP: {value: 0, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      SAT: {value: 1, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      SAT_ZERO: {value: 2, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}
      SAT_SYM: {value: 3, availability: {minVersion: none, capabilities: [ArbitraryPrecisionFixedPointINTEL]}}

  PackedVectorFormat:
    summary: How a scalar integer holds a vector.
    cases:
      PackedVectorFormat4x8Bit: {value: 0, aliases: [PackedVectorFormat4x8BitKHR], availability: {minVersion: "1.6", extensions: [SPV_KHR_integer_dot_product]}}
