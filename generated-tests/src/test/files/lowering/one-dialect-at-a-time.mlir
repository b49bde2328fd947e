// RUN: opforge opt --map-memref-spirv-storage-class --convert-math-to-spirv --convert-arith-to-spirv %s | FileCheck %s --check-prefix=SOME
// RUN: opforge opt --map-memref-spirv-storage-class --convert-math-to-spirv --convert-arith-to-spirv --convert-memref-to-spirv --convert-cf-to-spirv --convert-func-to-spirv --reconcile-unrealized-casts %s | FileCheck %s --check-prefix=ALL
// RUN: opforge opt --map-memref-spirv-storage-class=client-api=opencl %s | FileCheck %s --check-prefix=OPENCL

// SOME: func.func @f(%arg0: memref<8xf32, #spirv.storage_class<StorageBuffer>>, %arg1: index) -> f32
// SOME: %[[I:.*]] = builtin.unrealized_conversion_cast %arg1 : index to i32
// SOME: %[[J:.*]] = spirv.IAdd %[[I]], %[[I]] : i32
// SOME: builtin.unrealized_conversion_cast %[[J]] : i32 to index
// SOME: memref.load
// SOME: spirv.GL.Sqrt

// ALL: spirv.GlobalVariable @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<2 x f32>)>, Workgroup>
// ALL: spirv.func @f(%arg0: !spirv.ptr<!spirv.struct<(!spirv.array<8 x f32, stride=4> [0])>, StorageBuffer>, %arg1: i32) -> f32
// ALL-NOT: unrealized
// ALL: spirv.Branch ^bb1(%{{.*}} : i32)
// ALL-NOT: unrealized
// ALL: spirv.Load "StorageBuffer"
// ALL-NOT: unrealized
// ALL: spirv.ReturnValue

// OPENCL: memref<8xf32, #spirv.storage_class<CrossWorkgroup>>
// OPENCL: memref<2xf32, #spirv.storage_class<Workgroup>>
func.func @f(%m: memref<8xf32>, %i: index) -> f32 {
  %tile = memref.alloc() : memref<2xf32, 3>
  %j = arith.addi %i, %i : index
  cf.br ^next(%j : index)
^next(%k: index):
  %x = memref.load %m[%k] : memref<8xf32>
  %y = math.sqrt %x : f32
  return %y : f32
}
