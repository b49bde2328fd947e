// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: opforge opt --split-input-file --verify-diagnostics %s | opforge opt --split-input-file | FileCheck %s

// CHECK-LABEL: @hints
// CHECK: spirv.mlir.loop control(Unroll|DependencyLength|PeelCount, 4, 2) attributes {note} {
// CHECK: 18446744073709551615: ^bb1
spirv.func @hints(%n: si64) "None" {
  spirv.mlir.loop control(Unroll|DependencyLength|PeelCount, 4, 2) attributes {note} {
  }
  spirv.Switch %n : si64, [default: ^end, -1: ^end]
^end:
  spirv.Kill
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{needs 1 number after DependencyLength, but has 0}}
  spirv.mlir.loop control(DependencyLength) {
  }
  spirv.Return
}

// -----

spirv.func @f(%c: i1) "None" {
  // expected-error @+1 {{needs two weights that are not both 0}}
  spirv.BranchConditional %c [0, 0], ^end, ^end
^end:
  spirv.Return
}

// -----

spirv.func @f(%x: f32) "None" {
  %r = spirv.mlir.selection -> i32 {
    spirv.Branch ^end
  ^end:
    // expected-error @+1 {{gives [f32] to a 'spirv.mlir.selection' that yields [i32]}}
    spirv.mlir.merge %x : f32
  }
  spirv.Return
}
