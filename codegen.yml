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
    ID: string
generates:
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
      apolloReactHooksImportFrom: '@apollo/client/react'
      apolloReactCommonImportFrom: '@apollo/client/react'
      withMutationFn: false
      withMutationOptionsType: false
      withResultType: false
