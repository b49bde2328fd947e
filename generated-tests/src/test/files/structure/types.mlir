// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: opforge opt --split-input-file --verify-diagnostics %s | opforge opt --split-input-file | FileCheck %s

// CHECK-LABEL: @sizes_keep_their_constants
// CHECK-SAME: !spirv.array<4 : si32 x f32>
// CHECK-SAME: !spirv.array<4294967296 : i64 x i8>
// CHECK-SAME: !spirv.array<4294967295 x i8>
// CHECK-SAME: !spirv.array<@n x f32, stride=4>
// CHECK-SAME: !spirv.coopmatrix<@rows x 8 x f16, 3 : si32, MatrixB>
// CHECK-SAME: !spirv.coopmatrix<8x8xf16, Subgroup, MatrixAcc>
// CHECK-SAME: !spirv.arm.tensor<f32, 2 : si32, [@rows, 3]>
// CHECK-SAME: !spirv.arm.tensor<2x3xf32>
func.func private @sizes_keep_their_constants(
    !spirv.array<4 : si32 x f32>,
    !spirv.array<4294967296 : i64 x i8>,
    !spirv.array<4294967295xi8>,
    !spirv.array<@n x f32, stride=4>,
    !spirv.coopmatrix<@rows x 8 x f16, 3 : si32, MatrixB>,
    !spirv.coopmatrix<8 x 8 x f16, 3, 2>,
    !spirv.arm.tensor<f32, 2 : si32, [@rows, 3]>,
    !spirv.arm.tensor<f32, 2, [2, 3]>)

// -----

// CHECK-LABEL: @structs
// CHECK-SAME: !spirv.struct<(f32 [Offset=8, Flat], i32)>
// CHECK-SAME: !spirv.struct<"two words", (f32 [UserSemantic="a", UserSemantic="b", MergeINTEL=["x", "y"], OffsetIdEXT=@n])>
// CHECK-SAME: !spirv.struct<(f32), Block, GLSLShared>
func.func private @structs(
    !spirv.struct<(f32 [Flat, Offset=8], i32)>,
    !spirv.struct<"two words", (f32 [UserSemantic="a", UserSemantic="b", MergeINTEL=["x", "y"], OffsetIdEXT=@n])>,
    !spirv.struct<(f32), GLSLShared, Block>)

// -----

// CHECK-LABEL: @named_before_its_body
// CHECK-SAME: (!spirv.ptr<!spirv.struct<Late, (f32)>, Function>, !spirv.struct<Late, (f32)>)
func.func private @named_before_its_body(!spirv.ptr<!spirv.struct<Late>, Function>, !spirv.struct<Late, (f32)>)

// -----

// expected-error @+1 {{the members of the struct 'Lost' are never given}}
func.func private @f(!spirv.ptr<!spirv.struct<Lost>, Function>)

// -----

// expected-error @+1 {{the struct 'A' can refer to itself only through a pointer}}
func.func private @f(!spirv.struct<A, (!spirv.array<2 x !spirv.struct<B, (!spirv.struct<A>)>>)>)

// -----

// expected-error @+1 {{the struct 'A' has other members or decorations already}}
func.func private @f(!spirv.struct<A, (f32)>, !spirv.struct<A, (i32)>)

// -----

// expected-error @+1 {{some members lack an offset}}
func.func private @f(!spirv.struct<(f32 [0], i32)>)

// -----

// expected-error @+1 {{4294967296 does not fit 'i32'}}
func.func private @f(!spirv.array<4294967296 x i8>)

// -----

// expected-error @+1 {{an array cannot have the length 0}}
func.func private @f(!spirv.array<0 x i8>)

// -----

// expected-error @+1 {{a stride must be positive}}
func.func private @f(!spirv.rtarray<i8, stride=0>)

// -----

// expected-error @+1 {{a tensor gives the sizes of all its dimensions, or of none}}
func.func private @f(!spirv.arm.tensor<2x?xf32>)

// -----

// expected-error @+1 {{a tensor of rank 3 cannot have 2 sizes}}
func.func private @f(!spirv.arm.tensor<f32, 3, [2, 3]>)

// -----

// expected-error @+1 {{a vector cannot hold}}
func.func private @f(vector<2x!spirv.array<2 x f32>>)
