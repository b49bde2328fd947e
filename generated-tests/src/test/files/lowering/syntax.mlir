// RUN: opforge opt %s | FileCheck %s
// RUN: opforge opt %s | mlir-opt-22 | opforge opt | FileCheck %s
// RUN: opforge opt --mlir-print-op-generic %s | opforge opt | FileCheck %s
// RUN: mlir-opt-22 --mlir-print-op-generic %s | opforge opt | FileCheck %s

!ptr = !ptr.ptr<#ptr.generic_space>

// CHECK-LABEL: func.func @arithmetic
func.func @arithmetic(%n: i32, %f: f32, %v: vector<4xi32>, %m: vector<4xi1>) {
  // CHECK: %c-1_i32 = arith.constant -1 : i32
  %c = arith.constant -1 : i32
  // CHECK: %true = arith.constant true
  %t = arith.constant true
  // CHECK: arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
  %0 = arith.addi %n, %n overflow<nuw,nsw> : i32
  // CHECK: arith.shrui %arg0, %arg0 exact : i32
  %1 = arith.shrui %n, %n exact : i32
  // CHECK: arith.cmpf ult, %arg1, %arg1 fastmath<nnan,ninf> : f32
  %2 = arith.cmpf ult, %f, %f fastmath<ninf, nnan> : f32
  // CHECK: arith.select %arg3, %arg2, %arg2 : vector<4xi1>, vector<4xi32>
  %3 = arith.select %m, %v, %v : vector<4xi1>, vector<4xi32>
  // CHECK: arith.truncf %arg1 toward_zero fastmath<fast> : f32 to f16
  %4 = arith.truncf %f toward_zero fastmath<fast> : f32 to f16
  // CHECK: math.clampf %arg1 to [%arg1, %arg1] : f32
  %5 = math.clampf %f to [%f, %f] : f32
  return
}

// CHECK-LABEL: func.func @memory
func.func @memory(%m: memref<?x4xf32>, %i: index, %p: !ptr) {
  // CHECK: %alloc = memref.alloc(%arg1) {alignment = 4 : i64} : memref<?xi32, 3>
  %a = memref.alloc(%i) {alignment = 4} : memref<?xi32, 3>
  // CHECK: memref.load %arg0[%arg1, %arg1] {nontemporal = true} : memref<?x4xf32>
  %x = memref.load %m[%i, %i] {nontemporal = true} : memref<?x4xf32>
  // CHECK: memref.atomic_rmw maxnumf %0, %arg0[%arg1, %arg1] : (f32, memref<?x4xf32>) -> f32
  %y = memref.atomic_rmw maxnumf %x, %m[%i, %i] : (f32, memref<?x4xf32>) -> f32
  // CHECK: ptr.ptr_add inbounds %arg2, %arg1 : !ptr.ptr<#ptr.generic_space>, index
  %q = ptr.ptr_add inbounds %p, %i : !ptr, index
  return
}

// CHECK-LABEL: func.func @control
func.func @control(%n: i32, %c: i1) -> i32 {
  // CHECK: %0 = scf.for unsigned %arg2 = %arg0 to %arg0 step %arg0 iter_args(%arg3 = %arg1) -> (i1) : i32 {
  %0 = scf.for unsigned %k = %n to %n step %n iter_args(%d = %c) -> i1 : i32 {
    scf.yield %d : i1
  }
  // CHECK: %1 = scf.while (%arg2 = %arg0) : (i32) -> i1 {
  // CHECK: } attributes {user.note}
  %1 = scf.while (%k = %n) : (i32) -> i1 {
    scf.condition(%c) %c : i1
  } do {
  ^bb0(%d: i1):
    scf.yield %n : i32
  } attributes {user.note}
  // CHECK: cf.cond_br %0 weights([1, 2]), ^bb1(%arg0 : i32), ^bb2
  cf.cond_br %0 weights([1, 2]), ^done(%n : i32), ^other
^done(%r: i32):
  return %r : i32
^other:
  cf.br ^done(%n : i32)
}

gpu.module @kernels {
  // CHECK: gpu.func @main(%arg0: f32) workgroup(%arg1 : memref<4xi32, #gpu.address_space<workgroup>>) private(%arg2 : memref<1xf32>) kernel {
  gpu.func @main(%x: f32) workgroup(%w: memref<4xi32, #gpu.address_space<workgroup>>) private(%p: memref<1xf32>) kernel {
    // CHECK: %thread_id_y = gpu.thread_id y upper_bound 4
    %i = gpu.thread_id y upper_bound 4
    gpu.return
  }
}
