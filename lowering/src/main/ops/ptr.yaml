dialect: ptr
package: dev.opforge.lowering.ptr
summary: Pointers that do not say what they point to.

types:
  Ptr:
    summary: An address in a memory space.
    mnemonic: ptr
    parameters: {memorySpace: AnyAttr}
    hooks: {verify: verifySpace}
    examples: ["!ptr.ptr<#ptr.generic_space>"]

attributes:
  GenericSpace:
    summary: The memory space that allows every access.
    mnemonic: generic_space
    examples: ["#ptr.generic_space"]

constraints:
  AnyPtr: {summary: a pointer, type: Ptr, examples: ["!ptr.ptr<#ptr.generic_space>"]}
  Offset: {summary: a signless integer or an index, anyOf: [Index, AnySignlessInteger]}

enums:
  OffsetFlags:
    summary: What a program promises about the sum of a pointer and an offset.
    storage: i32
    cases: {none: 0, nusw: 1, nuw: 2, inbounds: 3}
  AtomicOrdering:
    summary: How an access is ordered with those of other threads.
    storage: i32
    cases: {not_atomic: 0, unordered: 1, monotonic: 2, acquire: 3, release: 4, acq_rel: 5, seq_cst: 6}

ops:
  ptr_add:
    summary: Moves a pointer by a number of bytes, which is signed unless the op is `nuw`.
    traits: [Pure]
    typeVariables: {P: AnyPtr}
    arguments: {base: P, offset: Offset, flags: {type: OffsetFlagsAttr, default: none}}
    results: {result: P}
    assemblyFormat: "($flags^)? $base `,` $offset attr-dict `:` type($base) `,` type($offset)"
    hooks: {fold: foldAdd}
    examples:
      - |
        // given %p: !ptr.ptr<#ptr.generic_space>, %n: index
        %q = ptr.ptr_add nuw %p, %n : !ptr.ptr<#ptr.generic_space>, index
  type_offset:
    summary: Gives the number of bytes from one value of a type to the next.
    traits: [Pure]
    arguments: {elementType: TypeAttr}
    results: {result: Offset}
    assemblyFormat: "$elementType attr-dict `:` type($result)"
    examples: ["%size = ptr.type_offset f32 : index"]
  load:
    summary: Reads a value at an address.
    arguments:
      ptr: AnyPtr
      alignment: Optional<I64Attr>
      volatile_: Optional<UnitAttr>
      nontemporal: Optional<UnitAttr>
      invariant: Optional<UnitAttr>
      invariantGroup: Optional<UnitAttr>
      ordering: {type: AtomicOrderingAttr, default: not_atomic}
      syncscope: Optional<StrAttr>
    results: {value: AnyType}
    assemblyFormat: >
      (`volatile` $volatile_^)? $ptr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
      oilist(`nontemporal` $nontemporal | `invariant` $invariant | `invariant_group` $invariantGroup
      | `alignment` `=` $alignment) attr-dict `:` type($ptr) `->` type($value)
    hooks: {verify: verifyAlignment}
    examples:
      - |
        // given %p: !ptr.ptr<#ptr.generic_space>
        %x = ptr.load %p alignment = 4 : !ptr.ptr<#ptr.generic_space> -> f32
  store:
    summary: Writes a value at an address.
    arguments:
      value: AnyType
      ptr: AnyPtr
      alignment: Optional<I64Attr>
      volatile_: Optional<UnitAttr>
      nontemporal: Optional<UnitAttr>
      invariantGroup: Optional<UnitAttr>
      ordering: {type: AtomicOrderingAttr, default: not_atomic}
      syncscope: Optional<StrAttr>
    assemblyFormat: >
      (`volatile` $volatile_^)? $value `,` $ptr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
      oilist(`nontemporal` $nontemporal | `invariant_group` $invariantGroup | `alignment` `=` $alignment)
      attr-dict `:` type($value) `,` type($ptr)
    hooks: {verify: verifyAlignment}
    examples:
      - |
        // given %x: f32, %p: !ptr.ptr<#ptr.generic_space>
        ptr.store volatile %x, %p atomic monotonic alignment = 4 : f32, !ptr.ptr<#ptr.generic_space>
