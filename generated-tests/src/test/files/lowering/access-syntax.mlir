// RUN: opforge opt %s | FileCheck %s
// RUN: opforge opt %s | mlir-opt-22 | opforge opt | FileCheck %s

!ptr = !ptr.ptr<#ptr.generic_space>
func.func @options(%p: !ptr) {
  // CHECK: ptr.load volatile %arg0 atomic syncscope("one") monotonic nontemporal invariant alignment = 4 : !ptr.ptr<#ptr.generic_space> -> f32
  %x = ptr.load volatile %p atomic syncscope("one") monotonic alignment = 4 invariant nontemporal : !ptr -> f32
  // CHECK: ptr.store %0, %arg0 invariant_group : f32, !ptr.ptr<#ptr.generic_space>
  ptr.store %x, %p invariant_group : f32, !ptr
  return
}
