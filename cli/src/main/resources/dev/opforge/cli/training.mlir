!data = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
    spirv.GlobalVariable @data bind(0, 0) : !data
    spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
    spirv.SpecConstant @count spec_id(0) = 8 : i32
    spirv.func @scale(%x: f32) -> f32 "None" {
      %factors = spirv.Constant dense<[0.5, 1.25]> : vector<2xf32>
      %factor = spirv.CompositeExtract %factors[1 : i32] : vector<2xf32>
      %root = spirv.GL.Sqrt %x : f32
      %scaled = spirv.FMul %root, %factor : f32
      spirv.ReturnValue %scaled : f32
    }
    spirv.func @main() "None" {
      %zero = spirv.Constant 0 : i32
      %one = spirv.Constant 1 : i32
      %least = spirv.Constant 0.1 : f32
      %count = spirv.mlir.referenceof @count : i32
      %data = spirv.mlir.addressof @data : !data
      %last = spirv.Variable : !spirv.ptr<f32, Function>
      spirv.mlir.loop {
        spirv.Branch ^header(%zero : i32)
      ^header(%i: i32):
        %more = spirv.SLessThan %i, %count : i32
        spirv.BranchConditional %more, ^body, ^merge
      ^body:
        %slot = spirv.AccessChain %data[%zero, %i] : !data, i32, i32 -> !spirv.ptr<f32, StorageBuffer>
        %x = spirv.Load "StorageBuffer" %slot : f32
        %large = spirv.FOrdGreaterThan %x, %least : f32
        spirv.mlir.selection {
          spirv.BranchConditional %large, ^then, ^join
        ^then:
          %y = spirv.FunctionCall @scale(%x) : (f32) -> f32
          spirv.Store "Function" %last, %y : f32
          spirv.Branch ^join
        ^join:
          spirv.mlir.merge
        }
        spirv.Branch ^continue
      ^continue:
        %next = spirv.IAdd %i, %one : i32
        spirv.Branch ^header(%next : i32)
      ^merge:
        spirv.mlir.merge
      }
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main, @id
    spirv.ExecutionMode @main "LocalSize", 64, 1, 1
  }
}
