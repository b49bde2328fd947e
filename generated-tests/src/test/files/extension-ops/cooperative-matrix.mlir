// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

spirv.module Logical GLSL450 {
  spirv.SpecConstant @layout = 0 : si32
  // CHECK-LABEL: @specialized_layout
  spirv.func @specialized_layout(%p: !spirv.ptr<f32, StorageBuffer>, %n: i32) "None" {
    %layout = spirv.mlir.referenceof @layout : si32
    // CHECK: spirv.KHR.CooperativeMatrixLoad %arg0, %arg1, (%0 : si32), <MakePointerVisible|NonPrivatePointer>[%arg1 : i32]
    %0 = spirv.KHR.CooperativeMatrixLoad %p, %n, (%layout : si32), <MakePointerVisible|NonPrivatePointer> [%n : i32] : !spirv.ptr<f32, StorageBuffer>, i32 -> !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
    spirv.Return
  }
}

// -----

spirv.func @computed_layout(%p: !spirv.ptr<f32, StorageBuffer>, %n: i32) "None" {
  // expected-error @+1 {{needs a constant layout}}
  %0 = spirv.KHR.CooperativeMatrixLoad %p, %n, (%n : i32) : !spirv.ptr<f32, StorageBuffer>, i32 -> !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @private_pointer(%p: !spirv.ptr<f32, StorageBuffer>, %m: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>, %n: i32) "None" {
  // expected-error @+1 {{needs the option NonPrivatePointer}}
  spirv.KHR.CooperativeMatrixStore %p, %m, %n, <RowMajor>, <MakePointerAvailable> [%n : i32] : !spirv.ptr<f32, StorageBuffer>, !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>, i32
  spirv.Return
}

// -----

spirv.func @odd_alignment(%p: !spirv.ptr<f32, StorageBuffer>, %n: i32) "None" {
  // expected-error @+1 {{no power of two}}
  %0 = spirv.KHR.CooperativeMatrixLoad %p, %n, <RowMajor>, <Aligned>, 12 : !spirv.ptr<f32, StorageBuffer>, i32 -> !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

// CHECK-LABEL: @wider_result
spirv.func @wider_result(%a: !spirv.coopmatrix<8x4xf16, Subgroup, MatrixA>, %b: !spirv.coopmatrix<4x16xf16, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x16xf16, Subgroup, MatrixAcc>) "None" {
  // CHECK: "spirv.KHR.CooperativeMatrixMulAdd"
  %0 = "spirv.KHR.CooperativeMatrixMulAdd"(%a, %b, %c) : (!spirv.coopmatrix<8x4xf16, Subgroup, MatrixA>, !spirv.coopmatrix<4x16xf16, Subgroup, MatrixB>, !spirv.coopmatrix<8x16xf16, Subgroup, MatrixAcc>) -> !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @mixed_scopes(%a: !spirv.coopmatrix<8x4xf16, Workgroup, MatrixA>, %b: !spirv.coopmatrix<4x16xf16, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{the same scope}}
  %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<8x4xf16, Workgroup, MatrixA>, !spirv.coopmatrix<4x16xf16, Subgroup, MatrixB> -> !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @saturated_floats(%a: !spirv.coopmatrix<8x4xf16, Subgroup, MatrixA>, %b: !spirv.coopmatrix<4x16xf16, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{only integers saturate}}
  %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <AccSat> : !spirv.coopmatrix<8x4xf16, Subgroup, MatrixA>, !spirv.coopmatrix<4x16xf16, Subgroup, MatrixB> -> !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

// CHECK-LABEL: @transposing_conversion
spirv.func @transposing_conversion(%m: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>) "None" {
  // CHECK: spirv.EXT.CooperativeMatrixConvertUse
  %0 = spirv.EXT.CooperativeMatrixConvertUse %m {cooperative_matrix_transpose_ext} : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc> -> !spirv.coopmatrix<16x8xf32, Subgroup, MatrixB>
  spirv.Return
}

// -----

spirv.func @factor_to_factor(%m: !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>) "None" {
  // expected-error @+1 {{converts only from MatrixAcc}}
  %0 = spirv.EXT.CooperativeMatrixConvertUse %m : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA> -> !spirv.coopmatrix<8x8xf32, Subgroup, MatrixB>
  spirv.Return
}

// -----

spirv.func @untransposed(%m: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{transposed size}}
  %0 = spirv.NV.CooperativeMatrixTranspose %m : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc> -> !spirv.coopmatrix<8x16xf32, Subgroup, MatrixB>
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @first(%a: f32, %b: f32) -> f32 "None" { spirv.ReturnValue %a : f32 }
  spirv.func @reduce(%m: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>) "None" {
    %0 = spirv.EXT.CooperativeMatrixReduce %m, <Reduce2x2>, @first : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc> -> !spirv.coopmatrix<4x8xf32, Subgroup, MatrixAcc>
    %1 = spirv.EXT.CooperativeMatrixReduce %m, <Row>, @first : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc> -> !spirv.coopmatrix<8x4xf32, Subgroup, MatrixAcc>
    // expected-error @+1 {{unreduced size}}
    %2 = spirv.EXT.CooperativeMatrixReduce %m, <Column>, @first : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc> -> !spirv.coopmatrix<8x4xf32, Subgroup, MatrixAcc>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @second(%row: i32, %column: i32, %a: f32, %b: f32) -> f32 "None" { spirv.ReturnValue %b : f32 }
  spirv.func @per_element(%m: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>, %x: f16) "None" {
    %0 = spirv.EXT.CooperativeMatrixPerElementOp %m, @second arguments(%m : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>) : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
    // expected-error @+1 {{map a row, a column and [f32, f16] to 'f32'}}
    %1 = spirv.EXT.CooperativeMatrixPerElementOp %m, @second arguments(%x : f16) : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>
    spirv.Return
  }
}

// -----

spirv.func @slice(%layout: !spirv.nv.tensor_layout<2 : i32, 0 : i32>, %n: i32) "None" {
  %0 = spirv.NV.TensorLayoutSetStride %layout values(%n, %n : i32, i32) : !spirv.nv.tensor_layout<2 : i32, 0 : i32>
  // expected-error @+1 {{needs 4 values for 2 dimensions, but has 2}}
  %1 = spirv.NV.TensorLayoutSlice %layout values(%n, %n : i32, i32) : !spirv.nv.tensor_layout<2 : i32, 0 : i32>
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @widen(%x: f16) -> f16 "None" { spirv.ReturnValue %x : f16 }
  spirv.func @decoder(%p: !spirv.ptr<f32, StorageBuffer>, %m: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>, %layout: !spirv.nv.tensor_layout<2 : i32, 0 : i32>) "None" {
    // expected-error @+1 {{take a PhysicalStorageBuffer pointer and two arrays}}
    %0 = spirv.NV.CooperativeMatrixLoadTensor %p, %m, %layout, <None> decode_func(@widen) : !spirv.ptr<f32, StorageBuffer>, !spirv.coopmatrix<8x16xf32, Subgroup, MatrixAcc>, !spirv.nv.tensor_layout<2 : i32, 0 : i32>
    spirv.Return
  }
}

// -----

spirv.func @short_input(%v: !spirv.ext.vector_id<2 x f16>, %p: !spirv.ptr<!spirv.rtarray<f32, stride=4>, StorageBuffer>) "None" {
  %zero = spirv.Constant 0 : i32
  %four = spirv.Constant 4 : i32
  %no = spirv.Constant false
  // expected-error @+1 {{a vector of k = 4 components}}
  %0 = spirv.NV.CooperativeVectorMatrixMul %v, %zero, %p, %zero, %zero, %four, %four, %zero, %no : !spirv.ext.vector_id<2 x f16>, i32, !spirv.ptr<!spirv.rtarray<f32, stride=4>, StorageBuffer>, i32, i32, i32, i32, i32 -> !spirv.ext.vector_id<4 x f16>
  spirv.Return
}
