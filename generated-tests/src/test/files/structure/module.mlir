// RUN: opforge opt --split-input-file --verify-diagnostics %s | FileCheck %s

// CHECK: spirv.func @shade(%tint: f32 {spirv.decorations = {debug_name = "tint"}})
// CHECK: %_CEBB_addr = spirv.mlir.addressof
// CHECK: spirv.EntryPoint "Vertex" @stage as "a", @"\CE\BB"
// CHECK: spirv.EntryPoint "Vertex" @stage as "b"
// CHECK: spirv.ExecutionModeId @stage "FPFastMathDefault", f32, @mode
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @"λ" : !spirv.ptr<f32, Input>
  spirv.SpecConstant @mode = 0 : i32
  spirv.func @shade(%x: f32 {spirv.decorations = {debug_name = "tint"}}) "None" {
    spirv.Return
  }
  spirv.func @stage() "None" {
    %0 = spirv.mlir.addressof @"λ" : !spirv.ptr<f32, Input>
    spirv.Unreachable
  }
  spirv.EntryPoint "Vertex" @stage as "a", @"λ"
  spirv.EntryPoint "Vertex" @stage as "b"
  spirv.ExecutionModeId @stage "FPFastMathDefault", f32, @mode
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.func @other() "None" {
    spirv.Return
  }
  spirv.EntryPoint "Vertex" @main
  // expected-error @+1 {{declares a second Vertex entry point named 'main'}}
  spirv.EntryPoint "Vertex" @other as "main"
}

// -----

// expected-error @+1 {{needs 3 values for LocalSize, but has 4}}
spirv.ExecutionMode @main "LocalSize", 1, 2, 3, 4

// -----

// expected-error @+1 {{use 'spirv.ExecutionModeId'}}
spirv.ExecutionMode @main "LocalSizeId", 1, 1, 1

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{refers to @absent, which is not defined}}
  spirv.ExecutionMode @absent "OriginUpperLeft"
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @n = 0 : i32
  // expected-error @+1 {{initializer must have the variable's type}}
  spirv.GlobalVariable @g initializer(@n) : !spirv.ptr<f32, Private>
}
