// RUN: opforge opt --verify-diagnostics %s

spirv.func @printing_gives_no_value() "None" {
  // expected-error @+1 {{result must be void}}
  %0 = spirv.ExtInst "NonSemantic.DebugPrintf" 1("here") : i32
  spirv.Return
}
