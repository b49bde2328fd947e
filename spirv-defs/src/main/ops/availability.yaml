dialect: spirv

passes:
  spirv-update-vce:
    summary: Sets each module's version, capabilities and extensions to the least that it needs.
    local: true
    description: |
      Ops, types, enum cases, decorations, built-ins and execution modes all count. Where there is a choice, the
      pass stays within the nearest `spirv.target_env`, and fails if that offers too little. Entry points get the
      interface variables that the resulting version wants listed. Capabilities for indexing descriptors and for point
      sizes, and unknown extensions, cannot be deduced; they stay if the module lists them.
