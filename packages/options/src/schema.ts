// The one way in to the compiler's registry and schema. It goes by path, so that they are bundled and never published.
export * from '../../compiler/src/schema/index.js'
