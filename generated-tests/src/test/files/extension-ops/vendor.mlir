// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK-LABEL: @block_write
spirv.func @block_write(%p: !spirv.ptr<i32, CrossWorkgroup>, %any: !spirv.untyped_ptr<CrossWorkgroup>, %v: vector<4xi32>) "None" {
  // CHECK: spirv.INTEL.SubgroupBlockWrite "CrossWorkgroup" %arg0, %arg2 : vector<4xi32>
  spirv.INTEL.SubgroupBlockWrite "CrossWorkgroup" %p, %v : vector<4xi32>
  // CHECK: "spirv.INTEL.SubgroupBlockWrite"(%arg1, %arg2)
  "spirv.INTEL.SubgroupBlockWrite"(%any, %v) : (!spirv.untyped_ptr<CrossWorkgroup>, vector<4xi32>) -> ()
  spirv.Return
}

// -----

spirv.func @truth_table(%x: i16) "None" {
  %table = spirv.Constant 256 : i32
  // expected-error @+1 {{a truth table of 8 bits}}
  %0 = spirv.INTEL.BitwiseFunction %x, %x, %x, %table : i16, i32
  spirv.Return
}

// -----

spirv.func @volatile_load(%p: !spirv.ptr<f32, StorageBuffer>, %if: i1, %x: f32) "None" {
  // expected-error @+1 {{cannot be Volatile}}
  %0 = spirv.INTEL.PredicatedLoad %p, %if, %x memory_access(<Volatile>) : !spirv.ptr<f32, StorageBuffer>, f32
  spirv.Return
}

// -----

spirv.func @conditional_copy(%x: f32, %y: f16) "None" {
  %yes = spirv.Constant true
  // expected-error @+1 {{operand #3 must have the result's type}}
  %0 = spirv.INTEL.ConditionalCopyObject cases(%yes, %x, %yes, %y : i1, f32, i1, f16) : f32
  spirv.Return
}

// -----

spirv.func @predicated_store(%p: !spirv.ptr<f32, StorageBuffer>, %if: i1, %n: i32) "None" {
  // expected-error @+1 {{a pointer to}}
  spirv.INTEL.PredicatedStore %p, %n, %if : !spirv.ptr<f32, StorageBuffer>, i32
  spirv.Return
}

// -----

spirv.func @call_through_data(%p: !spirv.ptr<f32, StorageBuffer>, %x: f32) "None" {
  // expected-error @+1 {{a pointer to '(f32) -> f32'}}
  %0 = spirv.INTEL.FunctionPointerCall %p arguments(%x : f32) : !spirv.ptr<f32, StorageBuffer> -> f32
  spirv.Return
}

// -----

spirv.func @gather(%p: vector<2x!spirv.ptr<f32, CrossWorkgroup>>, %mask: vector<2xi1>, %fill: f32) "None" {
  %0 = spirv.INTEL.MaskedGather %p, 4, %mask, %fill : vector<2x!spirv.ptr<f32, CrossWorkgroup>>, vector<2xi1>, f32 -> vector<2xf32>
  // expected-error @+1 {{neither 0 nor a power of two}}
  spirv.INTEL.MaskedScatter %0, %p, 3, %mask : vector<2xf32>, vector<2x!spirv.ptr<f32, CrossWorkgroup>>
  spirv.Return
}

// -----

// CHECK-LABEL: @continued
spirv.func @continued(%x: f32, %n: i32) "None" {
  %0 = spirv.CompositeConstruct %x : (f32) -> !spirv.struct<(f32, i32, f32)>
  // CHECK: spirv.INTEL.CompositeConstructContinued constituents(%arg1, %arg0 : i32, f32)
  spirv.INTEL.CompositeConstructContinued constituents(%n, %x : i32, f32)
  spirv.Return
}

// -----

spirv.func @continues_nothing(%x: f32) "None" {
  // expected-error @+1 {{must directly follow}}
  spirv.INTEL.CompositeConstructContinued constituents(%x : f32)
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  spirv.INTEL.AsmTarget @gpu = "spir64"
  spirv.INTEL.Asm @negate = @gpu, "neg", "=r,r" : i32, (i32) -> i32
  spirv.func @assembly(%x: f32) "None" {
    // expected-error @+1 {{calls '(i32) -> i32' as '(f32) -> i32'}}
    %0 = spirv.INTEL.AsmCall @negate arguments(%x : f32) : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.INTEL.AsmTarget @gpu = "spir64"
  // expected-error @+1 {{the result of its signature}}
  spirv.INTEL.Asm @negate = @gpu, "neg", "=r,r" : f32, (i32) -> i32
  spirv.func @assembly_result() "None" {
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{a pointer to '() -> ()'}}
  spirv.INTEL.ConstantFunctionPointer @address = @function_address : !spirv.ptr<(i32) -> (), CodeSectionINTEL>
  spirv.func @function_address() "None" {
    spirv.Return
  }
}

// -----

spirv.func @three_coordinates(%t: !spirv.arm.tensor<2x3xf32>, %at: !spirv.array<3 x i32>) "None" {
  // expected-error @+1 {{one entry per dimension}}
  %0 = spirv.ARM.TensorRead %t, %at : !spirv.arm.tensor<2x3xf32>, !spirv.array<3 x i32> -> f32
  spirv.Return
}

// -----

spirv.func @out_of_bounds_value(%t: !spirv.arm.tensor<2x3xf32>, %at: !spirv.array<2 x i32>, %x: f32) "None" {
  %0 = spirv.ARM.TensorRead %t, %at tensor_operands(<OutOfBoundsValueARM>) operand_arguments(%x : f32) : !spirv.arm.tensor<2x3xf32>, !spirv.array<2 x i32> -> !spirv.array<2 x f32>
  // expected-error @+1 {{cannot have the option OutOfBoundsValueARM}}
  spirv.ARM.TensorWrite %t, %at, %x tensor_operands(<OutOfBoundsValueARM>) operand_arguments(%x : f32) : !spirv.arm.tensor<2x3xf32>, !spirv.array<2 x i32>, f32
  spirv.Return
}

// -----

spirv.func @third_dimension(%t: !spirv.arm.tensor<2x3xf32>) "None" {
  %two = spirv.Constant 2 : i32
  // expected-error @+1 {{asks for dimension 2 of a tensor that has 2}}
  %0 = spirv.ARM.TensorQuerySize %t, %two : !spirv.arm.tensor<2x3xf32>, i32 -> i32
  spirv.Return
}

// -----

spirv.func @array_sizes(%a: !spirv.array<8 x f16>) "None" {
  %0 = spirv.QCOM.BitCastArray %a : !spirv.array<8 x f16> -> !spirv.array<4 x i32>
  // expected-error @+1 {{as many bits as the source}}
  %1 = spirv.QCOM.BitCastArray %a : !spirv.array<8 x f16> -> !spirv.array<8 x i32>
  spirv.Return
}

// -----

spirv.func @lanes(%words: !spirv.array<8 x i32>) "None" {
  %0 = spirv.QCOM.CompositeConstructCoopMat %words : !spirv.array<8 x i32> -> !spirv.coopmatrix<8x16xf16, Subgroup, MatrixAcc>
  // expected-error @+1 {{the size of one row}}
  %1 = spirv.QCOM.CompositeConstructCoopMat %words : !spirv.array<8 x i32> -> !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @footprint(%image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %at: vector<2xf32>, %n: i32) "None" {
  %coarse = spirv.Constant true
  // expected-error @+1 {{a struct of a Boolean and then [2, 2, 2, 1, 1] unsigned integers}}
  %0 = spirv.NV.ImageSampleFootprint %image, %at, %n, %coarse : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i32 -> !spirv.struct<(i1, i32)>
  spirv.Return
}

// -----

spirv.func @zero_stride(%p: !spirv.ptr<!spirv.rtarray<f32, stride=4>, StorageBuffer>, %n: i32) "None" {
  %zero = spirv.Constant 0 : i32
  // expected-error @+1 {{needs a stride other than 0}}
  %0 = spirv.NV.RawAccessChain %p, %zero, %n, %n robustness(<RobustnessPerElementNV>) : !spirv.ptr<!spirv.rtarray<f32, stride=4>, StorageBuffer>, i32, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
  spirv.Return
}

// -----

spirv.func @payload_type(%n: i32) "None" {
  // expected-error @+1 {{a node payload array}}
  %0 = spirv.AMDX.IsNodePayloadValid f32, %n : i32
  spirv.Return
}
