// RUN: opforge opt --cse %s | FileCheck %s

// CHECK-LABEL: @dominated
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1
// CHECK-NEXT: %2 = arith.subi %arg1, %arg0
// CHECK-NOT: arith
// CHECK: return %0, %0, %1, %2
func.func @dominated(%a: i32, %b: i32) -> (i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %a, %b : i32
  %2 = arith.subi %b, %a : i32
  cf.br ^next
^next:
  %3 = arith.addi %b, %a : i32
  return %0, %3, %1, %2 : i32, i32, i32, i32
}

// CHECK-LABEL: @siblings
// CHECK: arith.muli
// CHECK: arith.muli
// CHECK: arith.muli
func.func @siblings(%a: i32, %c: i1) -> (i32, i32) {
  %0 = scf.if %c -> i32 {
    %x = arith.muli %a, %a : i32
    scf.yield %x : i32
  } else {
    %x = arith.muli %a, %a : i32
    scf.yield %x : i32
  }
  %1 = arith.muli %a, %a : i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: @loads
// CHECK: memref.load
// CHECK: memref.load
func.func @loads(%m: memref<f32>, %x: f32) -> (f32, f32) {
  %0 = memref.load %m[] : memref<f32>
  memref.store %x, %m[] : memref<f32>
  %1 = memref.load %m[] : memref<f32>
  return %0, %1 : f32, f32
}
