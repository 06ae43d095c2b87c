// Highlighting for WGSL, WESL, `#include` and `#ifdef`. It sees one line at a time, and the server's semantic tokens
// refine what it can only guess. The patterns are Oniguruma's.

interface Rule {
  name?: string
  match?: string
  begin?: string
  end?: string
  captures?: Record<number, { name: string }>
  patterns?: Rule[]
  include?: string
}

const { raw } = String

const NAME = raw`[_\p{XID_Start}]\p{XID_Continue}*`
const END_OF_WORD = raw`(?!\p{XID_Continue})`

const scoped = (scope: string): string => `${scope}.wgsl`
const word = (pattern: string): string => raw`(?<!\p{XID_Continue})(?:${pattern})${END_OF_WORD}`
const anyOf = (words: string): string => word(words.replaceAll(' ', '|'))
const token = (scope: string, match: string): Rule => ({ name: scoped(scope), match })

/** Each group of the pattern gets a scope, in order. */
const groups = (match: string, ...scopes: string[]): Rule => ({
  match,
  captures: Object.fromEntries(scopes.map((scope, index) => [index + 1, { name: scoped(scope) }])),
})

/** From a first token, whose groups get these scopes, to the end. */
function region(begin: string, scopes: string[], end: string, patterns: Rule[]): Rule {
  return { begin, end, captures: groups(begin, ...scopes).captures, patterns }
}

const COMMENTS: Rule = { include: '#comments' }
const BLOCK_COMMENT: Rule = { include: '#blockComment' }

const PREPROCESSOR = [
  region(raw`(?i)(#include)${END_OF_WORD}`, ['keyword.control.directive.include'], raw`(?<=["';])|$`, [
    COMMENTS,
    token('string.quoted.include', `"[^"]*"?|'[^']*'?`),
    token('string.unquoted.include', raw`(?:[^\s;"'/]|/(?![/*]))+`),
    token('punctuation.terminator', ';'),
  ]),
  groups(raw`(#ifn?def)\s+(${NAME})`, 'keyword.control.directive.conditional', 'entity.name.function.preprocessor'),
  token('keyword.control.directive', `#${NAME}`),
]

const IMPORT = region(
  `(${word('import')})`,
  ['keyword.control.import'],
  raw`;|(?=^\s*${anyOf('import fn struct var const')})`,
  [
    COMMENTS,
    token('keyword.control.import', anyOf('as package super')),
    token('entity.name.namespace', raw`${NAME}(?=\s*::)`),
    token('variable.other', NAME),
  ],
)

const DECLARATIONS = [
  groups(raw`(${word('fn')})\s+(${NAME})`, 'storage.type.function', 'entity.name.function'),
  groups(raw`(${anyOf('struct alias')})\s+(${NAME})`, 'storage.type', 'entity.name.type'),
  token('storage.type', anyOf('fn struct alias var let const override')),
  // `private` is an address space too, and like the others an ordinary name anywhere else.
  token(
    'storage.modifier',
    raw`${anyOf('public private')}(?=\s+${anyOf('fn struct alias var const override import')})`,
  ),
  token(
    'storage.modifier',
    raw`(?<=var<|ptr<)${anyOf('function private workgroup uniform storage immediate')}|${anyOf('read write read_write')}(?=\s*>)`,
  ),
]

const KEYWORDS = [
  token(
    'keyword.control',
    anyOf('if else switch case default loop for while continuing break continue return discard'),
  ),
  token('keyword.other', anyOf('enable requires diagnostic const_assert')),
  token('constant.language.boolean', anyOf('true false')),
]

const TYPES = token(
  'support.type.primitive',
  anyOf(
    'bool [iuf]32 f16 vec[234][iufh]? mat[234]x[234][fh]? sampler(?:_comparison)? (?:array|atomic|ptr|buffer)(?=\\s*[<(]) ' +
      'texture_(?:external|(?:storage_|depth_)?(?:multisampled_)?(?:[123]d|cube)(?:_array)?)',
  ),
)

const HEXADECIMAL = raw`0[xX](?:\h+\.?\h*|\.\h+)(?:[pP][+-]?\d+)?`
const DECIMAL = raw`(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?`

const NAMES = [
  token('keyword.control.import', raw`${anyOf('package super')}(?=\s*::)`),
  token('entity.name.namespace', raw`${NAME}(?=\s*::)`),
  token('variable.other.constant', word(raw`\p{Lu}[\p{Lu}\d_]+`)),
  token('entity.name.type', word(raw`\p{Lu}\p{XID_Continue}*`)),
  token('entity.name.function.call', raw`${word('bitcast')}|${NAME}(?=\s*\()`),
  token('variable.other', NAME),
]

export const GRAMMAR = {
  scopeName: 'source.wgsl',
  patterns: [
    COMMENTS,
    ...PREPROCESSOR,
    IMPORT,
    token('entity.other.attribute-name', raw`@!?\s*${NAME}`),
    token('constant.numeric', `(?:${HEXADECIMAL}|${DECIMAL})[iufh]?`),
    // A member may have any name that is no keyword.
    groups(raw`(\.)(${NAME})`, 'punctuation.accessor', 'variable.other.member'),
    ...DECLARATIONS,
    ...KEYWORDS,
    TYPES,
    ...NAMES,
    token('keyword.operator', raw`[-+*/%&|^~!=<>]`),
  ],
  repository: {
    comments: { patterns: [token('comment.line.double-slash', '//.*'), BLOCK_COMMENT] },
    // They nest.
    blockComment: { name: scoped('comment.block'), begin: raw`/\*`, end: raw`\*/`, patterns: [BLOCK_COMMENT] },
  },
}
