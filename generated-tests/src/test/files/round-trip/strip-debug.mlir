// RUN: opforge opt --spirv-strip-debug %s | opforge translate --serialize-spirv | opforge translate --deserialize-spirv | FileCheck %s

// CHECK: spirv.module
// CHECK-NEXT: spirv.func @_1(%arg0: f32) "None" {
// CHECK-NEXT: %0 = spirv.FNegate %arg0 {relaxed_precision} : f32
// CHECK-NEXT: spirv.ExtInst "NonSemantic.DebugPrintf" 1("%f", %0 : f32)
// CHECK-NEXT: spirv.Return
spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage], []> {
  spirv.Source "GLSL" 450 from "tint.frag", "void tint(float x) {}"
  spirv.GlobalExtInst @file = "NonSemantic.Shader.DebugInfo.100" DebugSource("tint.frag") : !spirv.void
  spirv.func @tint(%x: f32 {spirv.decorations = {debug_name = "x"}}) "None" {
    spirv.Line "tint.frag", 1, 1
    %line = spirv.ExtInst "NonSemantic.Shader.DebugInfo.100" DebugLine(@file, 1, 1, 1, 1) : !spirv.void
    %y = spirv.FNegate %x {debug_name = "y", relaxed_precision} : f32
    %print = spirv.ExtInst "NonSemantic.DebugPrintf" 1("%f", %y : f32) : !spirv.void
    spirv.Return
  }
}
