# Each .graphql file of the client gets a .generated.ts file beside it, with its types and hooks.
schema: schema.graphql
documents: client/src/**/*.graphql
config:
  useTypeImports: true
  enumsAsTypes: true
  nonOptionalTypename: true
  skipTypeNameForRoot: true
  strictScalars: true
  scalars:
    DateTime: string
    LocalDate: string
    ID: string
generates:
  # The enums and inputs that operations use.
  client/src/shared/api/schema.generated.ts:
    plugins:
      - typescript-operations
    config:
      generateOperationTypes: false
  client/src/:
    preset: near-operation-file
    presetConfig:
      extension: .generated.ts
    plugins:
      # The hooks' bodies target Apollo Client 3's types. Their call sites are still checked.
      - add:
          content: '// @ts-nocheck'
      - typescript-operations
      - typescript-react-apollo
    config:
      importSchemaTypesFrom: client/src/shared/api/schema.generated.ts
      apolloReactHooksImportFrom: '@apollo/client/react'
      apolloReactCommonImportFrom: '@apollo/client/react'
      withMutationFn: false
      withMutationOptionsType: false
      withResultType: false
