import { StreamLanguage } from '@codemirror/language'
import { javascript } from '@codemirror/legacy-modes/mode/javascript'
import { type Rule, simpleMode } from '@codemirror/legacy-modes/mode/simple-mode'
import type { AnyTarget } from 'polyshade/compiler'

const words = (list: string): RegExp => new RegExp(`(?:${list.trim().replace(/\s+/g, '|')})(?!\\p{XID_Continue})`, 'u')

const NUMBER = /0x[\da-f.]+(?:p[+-]?\d+)?[a-z]*|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?[a-z]*/i
const CONTROL = 'break case const continue default discard else for if return struct switch while'

function curlyLanguage(own: Rule[]): StreamLanguage<unknown> {
  return StreamLanguage.define(
    simpleMode({
      start: [
        { regex: /\/\/.*/, token: 'comment' },
        { regex: /\/\*/, token: 'comment', push: 'comment' },
        ...own,
        { regex: NUMBER, token: 'number' },
        { regex: words('true false'), token: 'number' },
        { regex: /[A-Z][a-z]\w*/, token: 'typeName' },
        { regex: /\p{XID_Continue}+(?=\()/u, token: 'macroName' },
        { regex: /\p{XID_Continue}+/u, token: 'variableName' },
        { regex: /[{([]/, token: 'punctuation', indent: true },
        { regex: /[})\]]/, token: 'punctuation', dedent: true },
        { regex: /[-+*/%&|^!~<>=?:;,.]/, token: 'punctuation' },
      ],
      // WGSL's block comments nest.
      comment: [
        { regex: /\/\*/, token: 'comment', push: 'comment' },
        { regex: /\*\//, token: 'comment', pop: true },
        { regex: /[^*/]+|./, token: 'comment' },
      ],
      languageData: {
        commentTokens: { line: '//' },
        indentOnInput: /^\s*[})\]]$/,
        closeBrackets: { brackets: ['(', '[', '{'] },
      },
    }),
  )
}

const wgsl = curlyLanguage([
  { regex: /@\w+/, token: 'meta' },
  {
    regex: words(`${CONTROL} alias const_assert continuing diagnostic enable fn let loop override requires var`),
    token: 'keyword',
  },
  {
    regex: words(String.raw`bool [fiu]32 f16 vec[234][fhiu]? mat[234]x[234][fh]? array atomic ptr
      sampler sampler_comparison texture_\w+`),
    token: 'typeName',
  },
])

/** GLSL, MSL and HLSL. */
const cFamily = curlyLanguage([
  { regex: /#.*|\[\[.*?\]\]|\[(?:numthreads|loop|branch).*?\]/, token: 'meta' },
  {
    regex: words(`${CONTROL} buffer cbuffer constant device flat fragment groupshared highp in inout kernel layout
      namespace out precision readonly register shared static template thread threadgroup typename uniform using vertex`),
    token: 'keyword',
  },
  {
    regex: words(String.raw`void char (?:packed_)?(?:bool|u?int|float|half)(?:[234](?:x[234])?)? [biu]?vec[234]
      mat[234](?:x[234])? array atomic_u?int [iu]?(?:sampler|image)(?:[123]D|Cube)\w* (?:texture|depth)(?:[123]d|cube)\w* RW\w+`),
    token: 'typeName',
  },
])

const spirv = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /;.*/, token: 'comment' },
      { regex: /"(?:[^"\\]|\\.)*"/, token: 'string' },
      { regex: /Op\w+/, token: 'keyword' },
      { regex: /%\d+/, token: 'variableName' },
      { regex: /%\w+/, token: 'typeName' },
      { regex: /-?\d[\w.+-]*/, token: 'number' },
      { regex: /\w+/, token: 'macroName' },
    ],
  }),
)

export const LANGUAGES: Record<AnyTarget, StreamLanguage<unknown>> = {
  wgsl,
  glsl: cFamily,
  webgl2: cFamily,
  msl: cFamily,
  hlsl: cFamily,
  spirv,
  js: StreamLanguage.define(javascript),
}
