dialect: spirv

enums:
  CooperativeMatrixOperands:
    summary: Signedness and saturation of a cooperative multiply-add.
    mnemonic: cooperative_matrix_operands_khr
    bits: true
    cases:
      None: {value: 0, aliases: [NoneKHR], availability: {minVersion: none}}
      ASigned: {value: 0x1, aliases: [MatrixASignedComponentsKHR], availability: {minVersion: none}}
      BSigned: {value: 0x2, aliases: [MatrixBSignedComponentsKHR], availability: {minVersion: none}}
      CSigned: {value: 0x4, aliases: [MatrixCSignedComponentsKHR], availability: {minVersion: none}}
      ResultSigned: {value: 0x8, aliases: [MatrixResultSignedComponentsKHR], availability: {minVersion: none}}
      AccSat: {value: 0x10, aliases: [SaturatingAccumulationKHR], availability: {minVersion: none}}

  CooperativeMatrixLayout:
    summary: The order of a cooperative matrix in memory.
    mnemonic: coop_matrix_layout_khr
    orValue: Integer32
    cases:
      RowMajor: {value: 0, aliases: [RowMajorKHR], availability: {minVersion: none}}
      ColumnMajor: {value: 1, aliases: [ColumnMajorKHR], availability: {minVersion: none}}
      RowBlockedInterleavedARM: {value: 4202, availability: {minVersion: none, capabilities: [CooperativeMatrixLayoutsARM]}}
      ColumnBlockedInterleavedARM: {value: 4203, availability: {minVersion: none, capabilities: [CooperativeMatrixLayoutsARM]}}

  CooperativeMatrixUse:
    summary: The place of a cooperative matrix in a multiply-add.
    mnemonic: coop_matrix_use_khr
    cases:
      MatrixA: {value: 0, aliases: [MatrixAKHR], availability: {minVersion: none}}
      MatrixB: {value: 1, aliases: [MatrixBKHR], availability: {minVersion: none}}
      MatrixAcc: {value: 2, aliases: [MatrixAccumulatorKHR], availability: {minVersion: none}}

  CooperativeMatrixReduce:
    summary: The elements that a cooperative matrix reduction combines.
    bits: true
    cases:
      Row: {value: 0x1, availability: {minVersion: none}}
      Column: {value: 0x2, availability: {minVersion: none}}
      Reduce2x2: {value: 0x4, aliases: ["2x2"], availability: {minVersion: none}}

  TensorClampMode:
    summary: How a tensor layout treats coordinates out of bounds.
    cases:
      Undefined: {value: 0, availability: {minVersion: none}}
      Constant: {value: 1, availability: {minVersion: none}}
      ClampToEdge: {value: 2, availability: {minVersion: none}}
      Repeat: {value: 3, availability: {minVersion: none}}
      RepeatMirrored: {value: 4, availability: {minVersion: none}}

  TensorAddressingOperands:
    summary: Which optional operands follow a tensor load or store of a matrix.
    bits: true
    cases:
      None: {value: 0, availability: {minVersion: none}}
      TensorView: {value: 0x1, parameters: [IdRef], availability: {minVersion: none, capabilities: [CooperativeMatrixTensorAddressingNV]}}
      DecodeFunc: {value: 0x2, parameters: [IdRef], availability: {minVersion: none, capabilities: [CooperativeMatrixBlockLoadsNV]}}
      DecodeVectorFunc: {value: 0x4, parameters: [IdRef], availability: {minVersion: none, capabilities: [CooperativeMatrixDecodeVectorNV]}}

  MatrixMultiplyAccumulateOperands:
    summary: How a subgroup matrix multiply interprets its inputs.
    bits: true
    cases:
      None: {value: 0, availability: {minVersion: none}}
      MatrixASignedComponentsINTEL: {value: 0x1, availability: {minVersion: none}}
      MatrixBSignedComponentsINTEL: {value: 0x2, availability: {minVersion: none}}
      MatrixCBFloat16INTEL: {value: 0x4, availability: {minVersion: none}}
      MatrixResultBFloat16INTEL: {value: 0x8, availability: {minVersion: none}}
      MatrixAPackedInt8INTEL: {value: 0x10, availability: {minVersion: none}}
      MatrixBPackedInt8INTEL: {value: 0x20, availability: {minVersion: none}}
      MatrixAPackedInt4INTEL: {value: 0x40, availability: {minVersion: none}}
      MatrixBPackedInt4INTEL: {value: 0x80, availability: {minVersion: none}}
      MatrixATF32INTEL: {value: 0x100, availability: {minVersion: none}}
      MatrixBTF32INTEL: {value: 0x200, availability: {minVersion: none}}
      MatrixAPackedFloat16INTEL: {value: 0x400, availability: {minVersion: none}}
      MatrixBPackedFloat16INTEL: {value: 0x800, availability: {minVersion: none}}
      MatrixAPackedBFloat16INTEL: {value: 0x1000, availability: {minVersion: none}}
      MatrixBPackedBFloat16INTEL: {value: 0x2000, availability: {minVersion: none}}

  CooperativeVectorMatrixLayout:
    summary: The order in memory of a matrix that multiplies a cooperative vector.
    cases:
      RowMajorNV: {value: 0, availability: {minVersion: none}}
      ColumnMajorNV: {value: 1, availability: {minVersion: none}}
      InferencingOptimalNV: {value: 2, availability: {minVersion: none}}
      TrainingOptimalNV: {value: 3, availability: {minVersion: none}}

  ComponentType:
    summary: How a cooperative vector instruction interprets stored numbers.
    cases:
      Float16NV: {value: 0, availability: {minVersion: none}}
      Float32NV: {value: 1, availability: {minVersion: none}}
      Float64NV: {value: 2, availability: {minVersion: none}}
      SignedInt8NV: {value: 3, availability: {minVersion: none}}
      SignedInt16NV: {value: 4, availability: {minVersion: none}}
      SignedInt32NV: {value: 5, availability: {minVersion: none}}
      SignedInt64NV: {value: 6, availability: {minVersion: none}}
      UnsignedInt8NV: {value: 7, availability: {minVersion: none}}
      UnsignedInt16NV: {value: 8, availability: {minVersion: none}}
      UnsignedInt32NV: {value: 9, availability: {minVersion: none}}
      UnsignedInt64NV: {value: 10, availability: {minVersion: none}}
      SignedInt8PackedNV: {value: 1000491000, availability: {minVersion: none}}
      UnsignedInt8PackedNV: {value: 1000491001, availability: {minVersion: none}}
      FloatE4M3NV: {value: 1000491002, availability: {minVersion: none}}
      FloatE5M2NV: {value: 1000491003, availability: {minVersion: none}}

  TensorOperands:
    summary: Which optional operands follow a tensor read or write.
    bits: true
    cases:
      NoneARM: {value: 0, availability: {minVersion: none, capabilities: [TensorsARM]}}
      NontemporalARM: {value: 0x1, availability: {minVersion: none, capabilities: [TensorsARM]}}
      OutOfBoundsValueARM: {value: 0x2, parameters: [IdRef], availability: {minVersion: none, capabilities: [TensorsARM]}}
      MakeElementAvailableARM: {value: 0x4, parameters: [IdRef], availability: {minVersion: none, capabilities: [TensorsARM]}}
      MakeElementVisibleARM: {value: 0x8, parameters: [IdRef], availability: {minVersion: none, capabilities: [TensorsARM]}}
      NonPrivateElementARM: {value: 0x10, availability: {minVersion: none, capabilities: [TensorsARM]}}

  MatrixLayout:
    summary: The order of a matrix in memory, packed forms included.
    mnemonic: matrixLayout
    cases:
      ColumnMajor: 0
      RowMajor: 1
      PackedA: 2
      PackedB: 3
