// RUN: not opforge opt --split-input-file --verify-diagnostics %s 2>&1 | FileCheck %s

// CHECK-NOT: error:
// expected-error @below {{nothing.first}}
"nothing.first"() : () -> ()

// -----

"nothing.second"() : () -> () // expected-error-re {{nothing.{{s[a-z]+d}}}}

// -----

// CHECK: verify-diagnostics.mlir:15:1: error: unexpected error: {{.*}}nothing.third
// CHECK: verify-diagnostics.mlir:16:4: error: expected error "something else" was not produced
"nothing.third"() : () -> ()
// expected-error @-1 {{something else}}
