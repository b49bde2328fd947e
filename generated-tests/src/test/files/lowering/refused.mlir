// RUN: opforge compile --split-input-file --verify-diagnostics %s

gpu.module @kernels {
  // expected-error @+1 {{needs a workgroup size of three positive numbers}}
  gpu.func @main() kernel {
    gpu.return
  }
}

// -----
// expected-error @+1 {{has no kernel}}
gpu.module @kernels {
}

// -----
gpu.module @first {
}
// expected-error @+1 {{is a second module of kernels}}
gpu.module @second {
}

// -----
gpu.module @kernels {
  func.func @ping() {
    call @pong() : () -> ()
    return
  }
  func.func @pong() {
    // expected-error @+1 {{it is recursive}}
    call @ping() : () -> ()
    return
  }
  gpu.func @main() kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  func.func private @elsewhere()
  gpu.func @main() kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{its callee has no body}}
    func.call @elsewhere() : () -> ()
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main(%x: i32) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{the type 'i64' needs the capability Int64, which the target lacks}}
    %y = arith.extsi %x : i32 to i64
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main(%x: f32) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{the type 'bf16' has no counterpart in SPIR-V}}
    %y = arith.truncf %x : f32 to bf16
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main() kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{the type 'vector<5xi32>' has no counterpart}}
    %y = arith.constant dense<1> : vector<5xi32>
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main() kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{does not fit the 32 bits of an index}}
    %y = arith.constant 4294967296 : index
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main() kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{the built-in SubgroupLocalInvocationId needs one of the capabilities}}
    %y = gpu.lane_id
    gpu.return
  }
}

// -----
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.5, [Shader, Float64], []>, #spirv.resource_limits<>>] {
  gpu.func @main(%x: f64) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{its result 'result' is not f16, f32 or a vector of them}}
    %y = math.sin %x : f64
    gpu.return
  }
}

// -----
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.5, [Shader, Float64], []>, #spirv.resource_limits<>>] {
  gpu.func @main(%x: f64) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{only for f16 and f32}}
    %y = math.powf %x, %x : f64
    gpu.return
  }
}

// -----
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.5, [Shader, Float16], []>, #spirv.resource_limits<>>] {
  gpu.func @main(%x: f32) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{cannot round upward}}
    %y = arith.truncf %x upward : f32 to f16
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main(%m: memref<?xi8>, %i: index) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{needs the capability StorageBuffer8BitAccess}}
    %y = memref.dim %m, %i : memref<?xi8>
    gpu.return
  }
}

// -----
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.5, [Kernel, Addresses], []>, #spirv.resource_limits<>>] {
  gpu.func @main(%m: memref<?xf32>, %i: index) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{does not know the size of a buffer}}
    %y = memref.dim %m, %i : memref<?xf32>
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main(%n: index) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{only arrays of a static shape}}
    %y = memref.alloc(%n) : memref<?xf32, 3>
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main(%m: memref<f32, 4>, %x: f32) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{Uniform storage is read-only}}
    memref.store %x, %m[] : memref<f32, 4>
    gpu.return
  }
}

// -----
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.5, [Shader, Int64], []>, #spirv.resource_limits<>>] {
  gpu.func @main(%m: memref<i64>, %x: i64) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{needs the capability Int64Atomics}}
    %y = memref.atomic_rmw addi %x, %m[] : (i64, memref<i64>) -> i64
    gpu.return
  }
}

// -----
gpu.module @kernels {
  // expected-error @+1 {{has a dynamic dimension other than the outermost}}
  gpu.func @main(%m: memref<4x?xf32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  // expected-error @+1 {{cannot take argument 0 in Workgroup storage}}
  gpu.func @main(%m: memref<4xf32, 3>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  // expected-error @+1 {{stands for no storage class}}
  gpu.func @main(%m: memref<4xf32, 42>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  // expected-error @+1 {{needs elements of 16 bytes}}
  gpu.func @main(%m: memref<4xf32, 4>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  // expected-error @+1 {{the type 'i4' has no layout in memory}}
  gpu.func @main(%m: memref<4xi4>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  // expected-error @+1 {{is a second push constant}}
  gpu.func @main(%a: memref<f32, 7>, %b: memref<f32, 7>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main(%m: memref<f32>, %n: index) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    %last = scf.for %k = %n to %n step %n iter_args(%old = %m) -> memref<f32> {
      // expected-error @+1 {{an array that a loop allocates cannot be yielded}}
      %new = memref.alloc() : memref<f32>
      scf.yield %new : memref<f32>
    }
    gpu.return
  }
}

// -----
gpu.module @kernels [#spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses], []>, #spirv.resource_limits<>>] {
  // expected-error @+1 {{the target has no integer for 'i16'}}
  gpu.func @main(%x: i16) kernel {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  // expected-error @+1 {{cannot be an entry point}}
  func.func @helper() attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    return
  }
  gpu.func @main() kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    gpu.return
  }
}

// -----
gpu.module @kernels {
  gpu.func @main(%n: index) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
    // expected-error @+1 {{its control Unroll|DontUnroll contradicts itself}}
    scf.for %k = %n to %n step %n {
    } {spirv.loop_control = #spirv.loop_control<Unroll|DontUnroll>}
    gpu.return
  }
}
