// The front end's parts, for the editor's queries and the maps of declarations. This is no public interface: it has no
// declarations, and changes freely.
export { isTextureName, learnShape } from './builtins/textures.js'
export { RULES } from './check/attributes.js'
export { type Checked, check, LANGUAGE_EXTENSIONS, modelOf } from './check/check.js'
export { Context } from './check/context.js'
export { checkInitializer } from './check/declarations.js'
export { checkExpression, checkValue } from './check/expressions.js'
export { MeaningKind, type Model } from './check/model.js'
export { ACCESS_MODES, ADDRESS_SPACES, findPredeclared, predeclared } from './check/predeclared.js'
export { BUILTIN_VALUES, FLAT_SAMPLINGS, INTERPOLATIONS, SAMPLINGS } from './check/stage-io.js'
export { resolveType } from './check/types.js'
export { LIMITS } from './diagnostics/limits.js'
export { asProblem, NOWHERE, Problem, type Span } from './diagnostics/problem.js'
export { SourceFile } from './diagnostics/source-file.js'
export { didYouMean } from './diagnostics/suggest.js'
export { type Builtin, Needs } from './ir/builtin.js'
export type { BuiltinName, TextureName } from './ir/builtin-names.js'
export { EXTENSIONS } from './ir/extensions.js'
export { makeCallee, Variable, VariableKind, type WgslBuiltinValue } from './ir/symbols.js'
export { TEXEL_FORMATS, textureOf } from './ir/textures.js'
export {
  Holds,
  isView,
  type Member,
  membersOf,
  partCount,
  partType,
  Scalar,
  type StructType,
  storeType,
  strideOf,
  type Type,
  TypeKind,
  VOID,
  vectorOf,
} from './ir/types.js'
export { partValue, type Value } from './ir/values.js'
export { Files, segmentsOf, withoutByteOrderMark } from './link/files.js'
export { applyIfdefs, MAY_HAVE_IFDEFS } from './link/ifdef.js'
export { findIncluded } from './link/includes.js'
export { byStart, JoinedFile } from './link/joined-file.js'
export { fromLinkedSource, toLinkedSource } from './link/linked-source.js'
export { type HashLine, readHashLine } from './link/preprocessor.js'
export { ShaderFile } from './link/shader-file.js'
export { Sources } from './link/sources.js'
export { type Conditions, MAY_HAVE_CONDITIONS, nodesTurnedOff } from './link/wesl/conditions.js'
export { HostConstants } from './link/wesl/constants.js'
export { Graph } from './link/wesl/graph.js'
export { printItems, weslTokensOf } from './link/wesl/index.js'
export { Module, type Target } from './link/wesl/module.js'
export { Naming } from './link/wesl/naming.js'
export { Packages } from './link/wesl/packages.js'
export { type Request, Resolver, requestOfImport } from './link/wesl/resolver.js'
export { Scopes } from './link/wesl/scopes.js'
export { Unit } from './link/wesl/unit.js'
export { type Finding as LintFinding, type Linted, lint } from './lint/index.js'
export { Comments } from './reflection/comments.js'
export type * as ast from './syntax/ast.js'
export { isEntryPoint, namedPartOf, SyntaxKind } from './syntax/ast.js'
export { Attr, attributeBit } from './syntax/attribute-names.js'
export { includeAt, MAY_INCLUDE } from './syntax/include-directive.js'
export { tokenize } from './syntax/lexer.js'
export { parse, parseTokens } from './syntax/parse.js'
export { LINK_RULES } from './syntax/parse-modifiers.js'
export { TokenReader } from './syntax/token-reader.js'
export { classifyWord, Token } from './syntax/tokens.js'
export { childrenOf, identifiersIn, nodesAt } from './syntax/walk.js'
// It reaches all that wgsl.ts does, so that the bundler finds no reason to split what the two share.
export * from './wgsl.js'
