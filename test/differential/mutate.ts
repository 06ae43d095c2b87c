// Seeded one-token changes to a shader.
import fc from 'fast-check'

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|0[xX][\da-fA-F.]+(?:[pP][+-]?\d+)?[iufh]?|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?[iufh]?|\w+|<<=|>>=|->|&&|\|\||\+\+|--|<<|>>|[-+*/%&|^<>=!]=|\S/g

const VOCABULARY = `+ - * / % & | ^ << >> < > <= >= == != && || ! ~ = += <<= ++ ( ) [ ] { } , . : ; @ -> _
  0 1 -1 2u 32u 1i 0.0 1.5 1f 1h 0x80000000 1e38 1e39 4294967295 true false
  let var const override fn struct alias if else loop for while switch case default break continue continuing return discard const_assert
  bool i32 u32 f32 f16 vec2 vec3f vec4u mat2x2f array atomic ptr sampler texture_2d
  function private workgroup uniform storage read read_write write x xy xyzw rgb
  vertex fragment compute location builtin position flat align size
  abs clamp select dot pow sqrt normalize bitcast arrayLength dpdx textureSample workgroupBarrier atomicLoad`.split(
  /\s+/,
)

const kindOf = (text) => (/^\.?\d/.test(text) ? 'number' : /^\w/.test(text) ? 'word' : 'symbol')

function tokensOf(source) {
  return [...source.matchAll(TOKEN)]
    .filter(([text]) => !/^\/[/*]/.test(text))
    .map((match) => ({ text: match[0], at: match.index }))
}

/** Most changes swap a token for a neighbour of its kind, which gets past the parser and tests the checker. */
function mutate(source, tokens, [where, how, what]) {
  const index = where % tokens.length
  const { text, at } = tokens[index]
  const alike = (list) => list.filter((other) => kindOf(other) === kindOf(text) && other !== text)
  const near = tokens.slice(Math.max(0, index - 150), index + 150).map((token) => token.text)
  const choices = [[''], [`${text} ${text}`], VOCABULARY, alike(VOCABULARY), alike(VOCABULARY)][how % 10] ?? alike(near)
  const replacement = choices[what % choices.length] ?? ''
  const line = source.slice(0, at).split('\n').length
  return {
    change: `${line}: '${text}' to '${replacement}' at ${at}`,
    source: `${source.slice(0, at)} ${replacement} ${source.slice(at + text.length)}`,
  }
}

/** `shaders` are [{ name, source }]. The same seed gives the same changes. */
export function* mutants(shaders, count, seed) {
  const tokens = shaders.map(({ source }) => tokensOf(source))
  const draws = fc.sample(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat())), { numRuns: count, seed })
  for (const [i, draw] of draws.entries()) {
    const { name, source } = shaders[i % shaders.length]
    const mutant = mutate(source, tokens[i % shaders.length], draw)
    yield { id: `${name}:${mutant.change}`, source: mutant.source }
  }
}
