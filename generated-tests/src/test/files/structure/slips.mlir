// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: spirv.MemoryBarrier <Device>, <Acquire|UniformMemory>
// CHECK: "spirv.ConvertUToPtr"(%arg0) : (si64)
spirv.func @unusual(%address: si64) "None" {
  spirv.MemoryBarrier <"Device">, <"UniformMemory|Acquire">
  %p = "spirv.ConvertUToPtr"(%address) : (si64) -> !spirv.ptr<f32, PhysicalStorageBuffer>
  spirv.Return
}

// -----

// expected-error@+1 {{is no scalar}}
func.func private @f(vector<2xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 3), Uniform>})

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    // expected-error@+1 {{cannot stand in a function of a SPIR-V module}}
    %one = arith.constant 1 : i32
    spirv.Return
  }
}

// -----

func.func @outer() {
  // expected-error@+1 {{must stand directly inside a module}}
  func.func private @inner()
  return
}

// -----

spirv.func @f() "None" {
  // expected-error@+1 {{cannot have both Unroll and DontUnroll}}
  spirv.mlir.loop control(Unroll|DontUnroll) {
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error@+1 {{cannot have both Flatten and DontFlatten}}
  spirv.mlir.selection control(Flatten|DontFlatten) {
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error@+1 {{only floats have a negative zero}}
  %zero = spirv.Constant -0 : i32
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error@+1 {{expected an op, found ':'}}
  %yes = spirv.Constant true : i1
  spirv.Return
}

// -----

spirv.func @f(%c: i1, %a: !spirv.rtarray<i32>) "None" {
  // expected-error@+1 {{cannot choose between runtime arrays}}
  %r = spirv.Select %c, %a, %a : i1, !spirv.rtarray<i32>
  spirv.Return
}

// -----

spirv.func @f(%t: !spirv.arm.tensor<6xi8>) "None" {
  // expected-error@+1 {{has no such part}}
  %r = spirv.CompositeExtract %t[6 : i32] : !spirv.arm.tensor<6xi8>
  spirv.Return
}

// -----

spirv.func @f(%b: vector<4xsi32>) "None" {
  // expected-error@+1 {{must be four unsigned 32-bit integers}}
  %r = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %b : vector<4xsi32> -> i32
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %lane: i32) "None" {
  // expected-error@+1 {{needs a constant id before SPIR-V 1.5}}
  %r = spirv.GroupNonUniformBroadcast <Subgroup> %x, %lane : f32, i32
  spirv.Return
}

// -----

spirv.func @f(%a: si64) "None" {
  // expected-error@+1 {{an address cannot be signed}}
  %p = spirv.ConvertUToPtr %a : si64 to !spirv.ptr<f32, PhysicalStorageBuffer>
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  spirv.Switch %x : i32, [
    default: ^end,
    // expected-error@+1 {{a case starts with an integer}}
    seven: ^end
  ]
^end:
  spirv.Return
}
