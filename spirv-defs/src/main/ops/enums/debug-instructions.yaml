dialect: spirv

enums:
  ShaderDebugInstruction:
    summary: The instructions of NonSemantic.Shader.DebugInfo, whose operands are all ids.
    cases:
      DebugInfoNone: 0
      DebugCompilationUnit: 1
      DebugTypeBasic: 2
      DebugTypePointer: 3
      DebugTypeQualifier: 4
      DebugTypeArray: 5
      DebugTypeVector: 6
      DebugTypedef: 7
      DebugTypeFunction: 8
      DebugTypeEnum: 9
      DebugTypeComposite: 10
      DebugTypeMember: 11
      DebugTypeInheritance: 12
      DebugTypePtrToMember: 13
      DebugTypeTemplate: 14
      DebugTypeTemplateParameter: 15
      DebugTypeTemplateTemplateParameter: 16
      DebugTypeTemplateParameterPack: 17
      DebugGlobalVariable: 18
      DebugFunctionDeclaration: 19
      DebugFunction: 20
      DebugLexicalBlock: 21
      DebugLexicalBlockDiscriminator: 22
      DebugScope: 23
      DebugNoScope: 24
      DebugInlinedAt: 25
      DebugLocalVariable: 26
      DebugInlinedVariable: 27
      DebugDeclare: 28
      DebugValue: 29
      DebugOperation: 30
      DebugExpression: 31
      DebugMacroDef: 32
      DebugMacroUndef: 33
      DebugImportedEntity: 34
      DebugSource: 35
      DebugFunctionDefinition: 101
      DebugSourceContinued: 102
      DebugLine: 103
      DebugNoLine: 104
      DebugBuildIdentifier: 105
      DebugStoragePath: 106
      DebugEntryPoint: 107
      DebugTypeMatrix: 108
      DebugTypeVectorIdEXT: 109
      DebugTypeCooperativeMatrixKHR: 110
  OpenCLDebugInstruction:
    summary: The instructions of OpenCL.DebugInfo.100, each with its operands up to the last literal.
    cases:
      DebugInfoNone: 0
      DebugCompilationUnit: {value: 1, parameters: [LiteralInteger, LiteralInteger, IdRef, LiteralInteger]}
      DebugTypeBasic: {value: 2, parameters: [IdRef, IdRef, LiteralInteger]}
      DebugTypePointer: {value: 3, parameters: [IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeQualifier: {value: 4, parameters: [IdRef, LiteralInteger]}
      DebugTypeArray: 5
      DebugTypeVector: {value: 6, parameters: [IdRef, LiteralInteger]}
      DebugTypedef: {value: 7, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeFunction: {value: 8, parameters: [LiteralInteger]}
      DebugTypeEnum: {value: 9, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, LiteralInteger]}
      DebugTypeComposite: {value: 10, parameters: [IdRef, LiteralInteger, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, IdRef, LiteralInteger]}
      DebugTypeMember: {value: 11, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, IdRef, LiteralInteger]}
      DebugTypeInheritance: {value: 12, parameters: [IdRef, IdRef, IdRef, IdRef, LiteralInteger]}
      DebugTypePtrToMember: 13
      DebugTypeTemplate: 14
      DebugTypeTemplateParameter: {value: 15, parameters: [IdRef, IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeTemplateTemplateParameter: {value: 16, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeTemplateParameterPack: {value: 17, parameters: [IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugGlobalVariable: {value: 18, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, IdRef, LiteralInteger]}
      DebugFunctionDeclaration: {value: 19, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, LiteralInteger]}
      DebugFunction: {value: 20, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugLexicalBlock: {value: 21, parameters: [IdRef, LiteralInteger, LiteralInteger]}
      DebugLexicalBlockDiscriminator: {value: 22, parameters: [IdRef, LiteralInteger]}
      DebugScope: 23
      DebugNoScope: 24
      DebugInlinedAt: {value: 25, parameters: [LiteralInteger]}
      DebugLocalVariable: {value: 26, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, LiteralInteger, LiteralInteger]}
      DebugInlinedVariable: 27
      DebugDeclare: 28
      DebugValue: 29
      DebugOperation: {value: 30, parameters: [LiteralInteger, Variadic<LiteralInteger>]}
      DebugExpression: 31
      DebugMacroDef: {value: 32, parameters: [IdRef, LiteralInteger]}
      DebugMacroUndef: {value: 33, parameters: [IdRef, LiteralInteger]}
      DebugImportedEntity: {value: 34, parameters: [IdRef, LiteralInteger, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugSource: 35
      DebugModuleINTEL: {value: 36, parameters: [IdRef, IdRef, IdRef, LiteralInteger, IdRef, IdRef, IdRef, LiteralInteger]}
  DebugInstruction:
    summary: The instructions of DebugInfo, each with its operands up to the last literal.
    cases:
      DebugInfoNone: 0
      DebugCompilationUnit: {value: 1, parameters: [IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeBasic: {value: 2, parameters: [IdRef, IdRef, LiteralInteger]}
      DebugTypePointer: {value: 3, parameters: [IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeQualifier: {value: 4, parameters: [IdRef, LiteralInteger]}
      DebugTypeArray: 5
      DebugTypeVector: {value: 6, parameters: [IdRef, LiteralInteger]}
      DebugTypedef: {value: 7, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeFunction: 8
      DebugTypeEnum: {value: 9, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, LiteralInteger]}
      DebugTypeComposite: {value: 10, parameters: [IdRef, LiteralInteger, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, LiteralInteger]}
      DebugTypeMember: {value: 11, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, IdRef, LiteralInteger]}
      DebugTypeInheritance: {value: 12, parameters: [IdRef, IdRef, IdRef, IdRef, LiteralInteger]}
      DebugTypePtrToMember: 13
      DebugTypeTemplate: 14
      DebugTypeTemplateParameter: {value: 15, parameters: [IdRef, IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeTemplateTemplateParameter: {value: 16, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugTypeTemplateParameterPack: {value: 17, parameters: [IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugGlobalVariable: {value: 18, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, IdRef, LiteralInteger]}
      DebugFunctionDeclaration: {value: 19, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, LiteralInteger]}
      DebugFunction: {value: 20, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, IdRef, LiteralInteger, LiteralInteger]}
      DebugLexicalBlock: {value: 21, parameters: [IdRef, LiteralInteger, LiteralInteger]}
      DebugLexicalBlockDiscriminator: {value: 22, parameters: [IdRef, LiteralInteger]}
      DebugScope: 23
      DebugNoScope: 24
      DebugInlinedAt: {value: 25, parameters: [LiteralInteger]}
      DebugLocalVariable: {value: 26, parameters: [IdRef, IdRef, IdRef, LiteralInteger, LiteralInteger, IdRef, LiteralInteger]}
      DebugInlinedVariable: 27
      DebugDeclare: 28
      DebugValue: 29
      DebugOperation: {value: 30, parameters: [LiteralInteger, Variadic<LiteralInteger>]}
      DebugExpression: 31
      DebugMacroDef: {value: 32, parameters: [IdRef, LiteralInteger]}
      DebugMacroUndef: {value: 33, parameters: [IdRef, LiteralInteger]}
