// RUN: opforge opt --split-input-file --verify-diagnostics --convert-ptr-to-spirv %s | FileCheck %s
// RUN: not opforge opt --split-input-file --convert-ptr-to-spirv=storage-class=Attic %s 2>&1 | FileCheck %s --check-prefix=INVALID
// RUN: not opforge opt --split-input-file --convert-ptr-to-spirv=storage-class=Workgroup %s 2>&1 | FileCheck %s --check-prefix=UNSUPPORTED

// INVALID: error: invalid SPIR-V storage class: Attic
// UNSUPPORTED: error: unsupported SPIR-V storage class: Workgroup

!ptr = !ptr.ptr<#ptr.generic_space>
#target = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>
func.func @natural(%p: !ptr, %offset: i64) -> index attributes {spirv.target_env = #target} {
  // CHECK-NOT: Convert
  // CHECK: spirv.IAdd %{{.*}}, %arg1 : i64
  %q = ptr.ptr_add %p, %offset : !ptr, i64
  // CHECK: spirv.Load "PhysicalStorageBuffer" %{{.*}} ["Aligned", 8] : i64
  %next = ptr.load %q : !ptr -> !ptr
  // CHECK: ["Aligned", 16] : vector<3xf32>
  %v = ptr.load %next : !ptr -> vector<3xf32>
  // CHECK: spirv.Constant 8 : i32
  %size = ptr.type_offset f64 : index
  return %size : index
}

// -----
func.func @no_addresses(%p: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @+1 {{pointers need PhysicalStorageBuffer64 addressing}}
  %x = ptr.load %p : !ptr.ptr<#ptr.generic_space> -> f32
  return
}

// -----
!ptr = !ptr.ptr<#ptr.generic_space>
#target = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>
func.func @refused(%p: !ptr) attributes {spirv.target_env = #target} {
  // expected-error @+1 {{volatile accesses}}
  %x = ptr.load volatile %p : !ptr -> f32
  return
}

// -----
!ptr = !ptr.ptr<#ptr.generic_space>
#target = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>
func.func @refused(%p: !ptr) attributes {spirv.target_env = #target} {
  // expected-error @+1 {{nontemporal accesses}}
  ptr.store %p, %p nontemporal : !ptr, !ptr
  return
}

// -----
!ptr = !ptr.ptr<#ptr.generic_space>
#target = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>
func.func @refused(%p: !ptr) attributes {spirv.target_env = #target} {
  // expected-error @+1 {{invariant accesses}}
  %x = ptr.load %p invariant : !ptr -> f32
  return
}

// -----
!ptr = !ptr.ptr<#ptr.generic_space>
#target = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>
func.func @refused(%p: !ptr) attributes {spirv.target_env = #target} {
  // expected-error @+1 {{invariant_group accesses}}
  ptr.store %p, %p invariant_group : !ptr, !ptr
  return
}

// -----
!ptr = !ptr.ptr<#ptr.generic_space>
#target = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>
func.func @refused(%p: !ptr) attributes {spirv.target_env = #target} {
  // expected-error @+1 {{atomic accesses}}
  %x = ptr.load %p atomic acquire alignment = 4 : !ptr -> f32
  return
}

// -----
!ptr = !ptr.ptr<#ptr.generic_space>
#target = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>
func.func @refused(%p: !ptr) attributes {spirv.target_env = #target} {
  // expected-error @+1 {{needs an alignment from 4}}
  %x = ptr.load %p alignment = 2 : !ptr -> f32
  return
}

// -----
!ptr = !ptr.ptr<#ptr.generic_space>
#target = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, PhysicalStorageBufferAddresses], []>, #spirv.resource_limits<>>
func.func @refused(%p: !ptr) attributes {spirv.target_env = #target} {
  // expected-error @+1 {{not 4294967296}}
  %x = ptr.load %p alignment = 4294967296 : !ptr -> f32
  return
}
