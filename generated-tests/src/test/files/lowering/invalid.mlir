// RUN: opforge opt --split-input-file --verify-diagnostics %s

func.func @f(%x: i32) {
  // expected-error @+1 {{wider elements}}
  %0 = arith.extsi %x : i32 to i16
  return
}

// -----
func.func @f(%x: i32) {
  // expected-error @+1 {{indices for integers}}
  %0 = arith.index_cast %x : i32 to i64
  return
}

// -----
func.func @f(%c: vector<2xi1>, %x: vector<4xi32>) {
  // expected-error @+1 {{needs an i1, or one for each element}}
  %0 = arith.select %c, %x, %x : vector<2xi1>, vector<4xi32>
  return
}

// -----
func.func @f(%m: memref<4x4xf32>, %i: index) {
  // expected-error @+1 {{needs 2 indices}}
  %0 = memref.load %m[%i] : memref<4x4xf32>
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{needs 1 sizes}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----
func.func @f(%m: memref<f32>, %x: f32) {
  // expected-error @+1 {{cannot apply 'addi' to 'f32'}}
  %0 = memref.atomic_rmw addi %x, %m[] : (f32, memref<f32>) -> f32
  return
}

// -----
func.func @f(%c: i1) {
  // expected-error @+1 {{needs an else region}}
  %0 = scf.if %c -> i1 {
    scf.yield %c : i1
  }
  return
}

// -----
func.func @f(%i: index, %x: f32) {
  %0 = scf.for %k = %i to %i step %i iter_args(%y = %x) -> f32 {
    // expected-error @+1 {{it yields [index], but its op needs [f32]}}
    scf.yield %k : index
  }
  return
}

// -----
func.func @f(%c: i1) {
  scf.while : () -> () {
    // expected-error @+1 {{it passes [i1], but its loop gives []}}
    scf.condition(%c) %c : i1
  } do {
    scf.yield
  }
  return
}

// -----
func.func @f(%i: index) {
  // expected-error @+1 {{has the case 1 twice}}
  scf.index_switch %i case 1 { scf.yield } case 1 { scf.yield } default { }
  return
}

// -----
func.func @f(%p: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @+1 {{power of two}}
  %0 = ptr.load %p alignment = 6 : !ptr.ptr<#ptr.generic_space> -> f32
  return
}

// -----
func.func private @g(i32)
func.func @f(%x: f32) {
  // expected-error @+1 {{it passes [f32], but the callee takes [i32]}}
  call @g(%x) : (f32) -> ()
  return
}

// -----
gpu.module @kernels {
  // expected-error @+1 {{is a kernel, so it cannot have results}}
  gpu.func @main(%x: f32) -> f32 kernel {
    gpu.return %x : f32
  }
}
