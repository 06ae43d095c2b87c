/** A message, or a message and the way forward. */
export type Wording = string | readonly [message: string, hint: string | undefined]

const list = (names: readonly string[]): string => names.join(', ')

/** Every diagnostic, by its stable code. */
export const catalogue = {
  // Syntax
  'invalid-character': (character: string, hint?: string) => [`invalid character ${character}`, hint],
  'unterminated-comment': () => ['this block comment never ends', 'block comments nest: each /* needs its own */'],
  'invalid-number': (text: string) => `'${text}' is not a valid number`,
  'unexpected-token': (expected: string, found: string, hint?: string) => [
    `expected ${expected}, found ${found}`,
    hint,
  ],
  'reserved-word': (name: string, hint?: string) => [`'${name}' is reserved in WGSL`, hint ?? 'choose another name'],
  'mixed-operators': (first: string, second: string) => `mixing '${first}' and '${second}' needs parentheses`,
  'misplaced-directive': () => 'directives must come before all declarations',
  'limit-exceeded': (what: string, limit: number) => `${what} exceeds the limit of ${limit}`,

  // Modules
  'missing-file': (path: string, hint?: string) => [`cannot find '${path}'`, hint],
  'cyclic-include': (chain: readonly string[]) => `this file includes itself: ${chain.join(' -> ')}`,
  'ambiguous-include': (name: string) => [
    `'${name}' means one thing in one module that includes this file, and another in another`,
    'a file is included once; let it include or import what it uses',
  ],
  'misplaced-import': () => 'imports must come before all declarations',
  'foreign-import': (fault: string, path: string, file = 'file.wgsl') => [
    fault,
    `write WESL's 'import ${path};', or paste the whole file with '#include "${file}"'`,
  ],
  'unresolved-import': (path: string, reason: string, hint?: string) => [`cannot import '${path}': ${reason}`, hint],
  'invalid-directive': (directive: string, rule: string) => `'#${directive}' ${rule}`,
  'missing-constant': (name: string, hint?: string) => [
    `the host gave no value for 'constants::${name}'${hint ? `; ${hint}` : ''}`,
    `give it with the option 'constants: { ${name}: ... }', with '?const.${name}=...' in an import, or with --const ${name}=...`,
  ],
  'invalid-constant': (name: string, value: string, reason: string) => [
    `the host's value for 'constants::${name}' is not one WGSL const-expression: ${reason}`,
    `the value is ${value}`,
  ],
  'ambiguous-import': (name: string, path: string) => [
    `'${name}' is ambiguous: two wildcard imports give different declarations of it`,
    `choose one by name, as with 'import ${path};'`,
  ],
  'unsupported-wildcard': (path: string) => [
    `'${path}' is in another package, and is not marked '@!wildcardable'`,
    "import its items by name, or write '@diagnostic(off, unsupported_wildcard)' before the import",
  ],
  'cross-package-wildcard': (path: string) => [
    `a library imports all of '${path}', which is in another package`,
    "import its items by name, or write '@diagnostic(off, cross_package_wildcard)' before the import",
  ],
  'wildcard-shadow': (name: string) => [
    `'${name}' hides a name that a wildcard import brings in`,
    "if that is meant, write '@diagnostic(off, wildcard_shadow)' before it",
  ],
  'builtin-shadow': (name: string) => [
    `'${name}' hides WGSL's built-in '${name}' wherever this module is imported with a wildcard`,
    "if that is meant, write '@diagnostic(off, builtin_shadow)' before it",
  ],
  'not-visible': (name: string, isPrivate: boolean) =>
    isPrivate
      ? `'${name}' is private to its module`
      : [`'${name}' is visible only within its package`, "another package can use only what is marked 'public'"],
  'widened-visibility': (what: string, name: string, visibility: string) => [
    `${what} would make '${name}' more visible than its declaration, which is ${visibility}`,
    `mark the declaration of '${name}' as 'public'`,
  ],
  'not-pipeline-visible': (what: string, name: string, wayOut: string) => [
    `the shader uses the ${what} '${name}', which is not pipeline-visible, so the host cannot set it`,
    wayOut,
  ],
  'invalid-manifest': (reason: string) => `invalid wesl.toml: ${reason}`,
  'name-collision': (name: string) => [
    `the host knows this declaration as '${name}', but another module needs that name too`,
    'the linker never renames what the host sees; give one of the two another name',
  ],
  'variant-layout': (struct: string, variant: string, first: string) => [
    `the ${variant} variant lays out '${struct}' differently from the ${first} variant`,
    'a set has one packer for each struct; give the two layouts two names, or import each target alone',
  ],

  // Names
  'unknown-identifier': (name: string, hint?: string) => [`unknown name '${name}'`, hint],
  'unknown-member': (type: string, name: string, hint?: string) => [`'${type}' has no member '${name}'`, hint],
  'unknown-enumerant': (what: string, name: string, known: readonly string[]) => [
    `unknown ${what} '${name}'`,
    `expected one of: ${list(known)}`,
  ],
  'duplicate-name': (name: string) => `'${name}' is already declared in this scope`,
  'cyclic-declaration': (chain: readonly string[]) => [
    `'${chain[0]}' depends on itself: ${chain.join(' -> ')}`,
    'WGSL has no recursion',
  ],
  'wrong-kind-of-name': (name: string, is: string, wanted: string) =>
    `'${name}' is ${is}, but ${wanted} is needed here`,
  'missing-enable': (what: string, extension: string) => [
    `${what} needs the '${extension}' extension`,
    `add 'enable ${extension};' at the top of the file`,
  ],

  // Types
  'template-arguments': (name: string, expected: string) => `'${name}' takes ${expected}`,
  'invalid-type': (type: string, role: string, reason: string) => `'${type}' cannot be ${role}: ${reason}`,
  'type-mismatch': (expected: string, found: string, hint?: string) => [
    `expected '${expected}', found '${found}'`,
    hint,
  ],
  'no-common-type': (first: string, second: string) => `'${first}' and '${second}' have no common type`,
  'no-matching-overload': (call: string, candidates: readonly string[]) => [
    `no overload matches ${call}`,
    candidates.length > 0 ? `the nearest candidates are:\n  ${candidates.join('\n  ')}` : undefined,
  ],
  'argument-count': (name: string, expected: number, found: number) =>
    `'${name}' takes ${expected} argument${expected === 1 ? '' : 's'}, not ${found}`,

  // Expressions
  'not-constant': (what: string, stage: string) => `${what} must be ${stage}`,
  'not-representable': (value: string, type: string) => `${value} does not fit in '${type}'`,
  'division-by-zero': () => 'division by zero',
  'out-of-range': (what: string, value: string, range: string) => `${what} is ${value}, but must be ${range}`,
  'not-indexable': (type: string) => `a value of type '${type}' cannot be indexed`,
  'invalid-swizzle': (swizzle: string, type: string) => `'.${swizzle}' is not a swizzle of '${type}'`,
  'not-addressable': (what: string) => `cannot take the address of ${what}`,
  'not-a-pointer': (type: string) => `cannot dereference '${type}', which is not a pointer`,
  'not-readable': (type: string, hint?: string) => [`cannot read a whole value of type '${type}'`, hint],
  'no-value': (name: string) => `'${name}' does not return a value`,
  'unused-result': (name: string) => [`the result of '${name}' must be used`, "discard it with '_ = ...'"],
  'aliased-pointer': (name: string) =>
    `this pointer may overlap other memory that '${name}' uses, and one of the two is written`,

  // Statements
  'not-assignable': (what: string, hint?: string) => [`cannot assign to ${what}`, hint],
  'misplaced-statement': (statement: string, rule: string) => `'${statement}' ${rule}`,
  'missing-return': (name: string) => `'${name}' can reach its end without returning a value`,
  'endless-loop': () => ['this loop never ends', "add a 'break' or a 'return'"],
  'skipped-declaration': (name: string) =>
    `this 'continue' skips the declaration of '${name}', which 'continuing' uses`,
  'switch-default': () => "a switch needs exactly one 'default'",
  'duplicate-case': (value: string) => `case ${value} appears twice`,
  'assertion-failed': () => 'const_assert failed',

  // Uniformity
  'non-uniform-control-flow': (name: string) => `'${name}' must be called from uniform control flow`,
  'non-uniform-argument': (name: string, position: number) => `argument ${position} of '${name}' must be uniform`,

  // Declarations
  'invalid-declaration': (name: string, rule: string) => `'${name}' ${rule}`,
  'invalid-attribute': (name: string, rule: string) => `@${name} ${rule}`,
  'missing-attribute': (what: string, attribute: string) => `${what} needs ${attribute}`,
  'duplicate-slot': (slot: string, owner: string) => `${slot} is used twice in ${owner}`,
  'wrong-stage': (what: string, stage: string, entryPoint: string) =>
    `${what} cannot be used in the ${stage} shader '${entryPoint}'`,
  'conflicting-diagnostic': (rule: string) => `the rule '${rule}' is given two severities`,
  'unknown-diagnostic-rule': (rule: string, known: readonly string[]) => [
    `unknown diagnostic rule '${rule}'`,
    `expected one of: ${list(known)}`,
  ],

  // Warnings
  'unreachable-code': () => 'this code can never run',
  'unused-value': (name: string) => `the value given to '${name}' here is never read`,
  'unused-declaration': (what: string, name: string) => `the ${what} '${name}' is never used`,
  'unused-import': (name: string) => `'${name}' is imported, but never used`,
  'unused-binding': (name: string) => [
    `no entry point uses the binding '${name}'`,
    `layout: 'auto' drops it, and then refuses a bind group that holds it; to keep it, write '_ = &${name};' in an entry point, without the '&' for a texture or a sampler`,
  ],
  'shadowed-builtin': (name: string, what: string) => `'${name}' hides the built-in ${what} of that name`,
  'struct-padding': (name: string, size: number, least: number, order: readonly string[]) => [
    `'${name}' takes ${size} bytes, and would take ${least} with its members in another order`,
    `order them as ${list(order)}; constructors must follow, and so must a host that does not use the packers`,
  ],

  // Options and targets
  'unknown-entry-point': (name: string, known: readonly string[]) => [
    `there is no entry point named '${name}'`,
    known.length > 0 ? `the entry points are: ${list(known)}` : 'the shader has no entry point',
  ],
  'ambiguous-entry-point': (rule: string, known: readonly string[]) => [
    `${rule}, but the shader has several: ${list(known)}`,
    "choose with the 'entryPoint' option, 'entry=' in an import or --entry",
  ],
  'unknown-override': (key: string, known: readonly string[]) => [
    `there is no override named '${key}'`,
    known.length > 0 ? `the overrides are: ${list(known)}` : 'the shader has no overrides',
  ],
  'missing-override': (name: string) => [
    `the override '${name}' has no default and was given no value`,
    `set it with the 'overrides' option, or 'override.${name}=' in an import`,
  ],
  'compat-hazard': (failure: string, wayOut: string) => [`in WebGPU's compatibility mode, ${failure}`, wayOut],
  'binding-conflict': (slot: string, own: string, other: string) => [
    `no layout for ${slot} fits both ${own} and ${other}`,
    'declare the two alike, or move one to another binding',
  ],
  'unsupported-on-target': (feature: string, target: string, wayOut: string) => [
    `${target} cannot express ${feature}`,
    wayOut,
  ],
} satisfies Record<string, (...args: never[]) => Wording>

export type Code = keyof typeof catalogue
export type ArgumentsOf<C extends Code> = Parameters<(typeof catalogue)[C]>
