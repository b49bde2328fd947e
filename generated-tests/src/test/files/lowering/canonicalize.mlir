// RUN: opforge opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @identities
// CHECK-NEXT: return %arg0, %arg1
func.func @identities(%x: i32, %p: !ptr.ptr<#ptr.generic_space>) -> (i32, !ptr.ptr<#ptr.generic_space>) {
  %zero = arith.subi %x, %x : i32
  %one = arith.constant 1 : i32
  %sum = arith.addi %zero, %x : i32
  %product = arith.muli %one, %sum : i32
  %q = ptr.ptr_add %p, %zero : !ptr.ptr<#ptr.generic_space>, i32
  return %product, %q : i32, !ptr.ptr<#ptr.generic_space>
}

// CHECK-LABEL: @floats
// CHECK-NEXT: %[[R:.*]] = arith.constant 0x4B800000 : f32
// CHECK-NEXT: return %[[R]]
func.func @floats() -> f32 {
  %large = arith.constant 16777216.0 : f32
  %one = arith.constant 1.0 : f32
  %r = arith.addf %large, %one : f32
  return %r : f32
}

// What is undefined, or depends on the width of an index, stays.
// CHECK-LABEL: @undecided
// CHECK: arith.divsi
// CHECK: arith.shrui
func.func @undecided() -> (i32, index) {
  %zero = arith.constant 0 : i32
  %0 = arith.divsi %zero, %zero : i32
  %minus = arith.constant -1 : index
  %one = arith.constant 1 : index
  %1 = arith.shrui %minus, %one : index
  return %0, %1 : i32, index
}

// CHECK-LABEL: @control
// CHECK-NEXT: memref.store %arg1, %arg0[%arg2]
// CHECK-NEXT: cf.br ^bb1
// CHECK: return %arg1
func.func @control(%m: memref<4xf32>, %x: f32, %i: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %size = memref.dim %m, %c0 : memref<4xf32>
  %same = arith.cmpi eq, %size, %c4 : index
  scf.if %same {
    memref.store %x, %m[%i] : memref<4xf32>
  }
  %r = scf.for %k = %size to %c4 step %c4 iter_args(%y = %x) -> f32 {
    %z = memref.load %m[%k] : memref<4xf32>
    scf.yield %z : f32
  }
  scf.for %k = %c0 to %i step %c4 {
    %unused = memref.load %m[%k] : memref<4xf32>
  }
  cf.cond_br %same, ^done, ^done
^done:
  return %r : f32
}
