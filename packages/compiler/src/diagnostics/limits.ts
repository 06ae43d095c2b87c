/**
 * Input past one of these is refused. The nesting limits follow Chrome's where the specification allows;
 * they also bound the depth of every recursive walk in the compiler.
 */
export const LIMITS = {
  sourceLength: 2 ** 24,
  tokens: 2 ** 21,
  /** Files pasted and modules imported in one link. A piece of a function counts each time that it is pasted. */
  linkedFiles: 2 ** 16,
  pathSegments: 64,
  /** A constant is spelt out at each use, so the output could dwarf the source. */
  printedParts: 2 ** 20,
  outputLength: 2 ** 26,
  /** What one step may copy or spell out; see `Budget`. */
  expandedParts: 2 ** 20,
  /** Brackets of all kinds, unary operators and the links of an `else if` chain. */
  syntaxNesting: 128,
  expressionDepth: 512,
  typeNesting: 255,
  typeBytes: 2 ** 32 - 1,
  /** For arrays outside the storage address space. */
  arrayElements: 65535,
  /** Numbers that one constant spells out; a zero value spells out none. */
  constantScalars: 2 ** 18,
  structMembers: 16383,
  /** With those of nested structs, since a store may be split into all of them. */
  nestedMembers: 65535,
  /** Module-scope variables used or accessed, summed over the callers of each function. */
  inheritedUses: 2 ** 22,
  /** Stage inputs and outputs, summed over the entry points, which may share a struct. */
  ports: 2 ** 17,
  parameters: 255,
  caseSelectors: 16383,
  /** Copies of functions made for their pointer and texture arguments. */
  functionCopies: 20000,
  /** SPIR-V's own limits. */
  instructionWords: 65535,
  spirvIds: 2 ** 22 - 1,
  errors: 100,
} as const
