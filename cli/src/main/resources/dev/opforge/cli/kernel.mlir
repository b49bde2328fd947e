// A kernel that takes the usual paths of a lowering.
gpu.module @kernels {
  func.func @element(%row: memref<?xf32>, %k: index) -> f32 {
    %x = memref.load %row[%k] : memref<?xf32>
    return %x : f32
  }
  gpu.func @sums(%in: memref<?xf32>, %out: memref<64xf32>, %scale: f32) kernel
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [64, 1, 1]>} {
    %i = gpu.global_id x
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %sum = scf.for %k = %c0 to %i step %c1 iter_args(%partial = %scale) -> (f32) {
      %x = func.call @element(%in, %k) : (memref<?xf32>, index) -> f32
      %next = arith.addf %partial, %x : f32
      scf.yield %next : f32
    }
    %tile = memref.alloc() : memref<64xf32, 3>
    gpu.barrier
    %later = arith.cmpi ugt, %i, %c0 : index
    scf.if %later {
      %root = math.sqrt %sum : f32
      memref.store %root, %out[%i] : memref<64xf32>
    }
    gpu.return
  }
}
