// The attributes that keep a binary's oddities survive being written and read.
// RUN: opforge translate --serialize-spirv %s | opforge translate --deserialize-spirv | FileCheck %s

// CHECK: attributes {grouped_decorations = [#spirv.decoration<Location>], plain_string_decorations, workgroup_size = dense<[8, 4, 1]> : vector<3xi32>}
spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage, Addresses], []>
    attributes {grouped_decorations = [#spirv.decoration<Location>], plain_string_decorations, workgroup_size = dense<[8, 4, 1]> : vector<3xi32>} {
  // CHECK: spirv.String "for the driver"
  spirv.String "for the driver"
  // CHECK: spirv.mlir.annotate_type {{.*}} {exact}
  spirv.mlir.annotate_type !spirv.struct<(f32)> {exact}
  // CHECK-NOT: Block
  spirv.GlobalVariable @bare : !spirv.ptr<!spirv.struct<(f32)>, Uniform>
  // CHECK: @in {decorated_location = [1 : i32, 2 : i32], user_semantic = ["A", "B"]}
  spirv.GlobalVariable @in {decorated_location = [1 : i32, 2 : i32], user_semantic = ["A", "B"]} : !spirv.ptr<f32, Input>

  // CHECK: %arg0: !spirv.array<2 x f32>
  spirv.func @f(%a: !spirv.array<2 x f32>, %p: !spirv.ptr<!spirv.array<2 x f32 distinct=1>, Function>) "None" {
    // CHECK-NEXT: DebugNoScope() {before_block}
    %before = spirv.ExtInst "NonSemantic.Shader.DebugInfo.100" DebugNoScope() {before_block} : !spirv.void
    // CHECK-NEXT: spirv.CopyLogical {{.*}} distinct=1
    %b = "spirv.CopyLogical"(%a) : (!spirv.array<2 x f32>) -> !spirv.array<2 x f32 distinct=1>
    // CHECK-NEXT: DebugNoLine() {after_block}
    %after = spirv.ExtInst "NonSemantic.Shader.DebugInfo.100" DebugNoLine() {after_block} : !spirv.void
    spirv.Branch ^next
  ^next:
    // CHECK: spirv.Line "tint.frag", 3, 1 before_block
    spirv.Line "tint.frag", 3, 1 before_block
    spirv.Store "Function" %p, %b : !spirv.array<2 x f32 distinct=1>
    // One that does not lead its block is written where it stands.
    // CHECK: spirv.Line "tint.frag", 4, 1{{$}}
    spirv.Line "tint.frag", 4, 1 before_block
    spirv.Return
  }
}
