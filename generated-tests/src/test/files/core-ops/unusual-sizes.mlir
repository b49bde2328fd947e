// RUN: not opforge translate --serialize-spirv %s 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: opforge opt --spirv-update-vce %s | opforge translate --serialize-spirv | spirv-val -
// RUN: opforge opt --spirv-update-vce %s | opforge translate --test-spirv-roundtrip | FileCheck %s

// MISSING: LongVectorEXT
// CHECK: spirv.FAdd %{{.*}} : vector<7xf32>
// CHECK: spirv.IAdd %cst-3_si4, %cst-3_si4 : si4
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, Vector16], []> {
  spirv.func @f(%a: vector<7xf32>) -> si4 "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Export>>} {
    %0 = spirv.FAdd %a, %a : vector<7xf32>
    %1 = spirv.Constant -3 : si4
    %2 = spirv.IAdd %1, %1 : si4
    spirv.ReturnValue %2 : si4
  }
}
