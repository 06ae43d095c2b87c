// A loop that is half typed is often endless, and an endless draw or dispatch freezes the whole browser.

/** The turns that all the loops of a pixel or an invocation may take together. */
export const LOOP_LIMIT = 20_000

/** No other API is tried after this error. Its name survives the way from a worker to the page. */
export const RUNAWAY = 'Runaway'

export function runaway(who: 'pixel' | 'invocation'): Error {
  const message = `Loops take over ${LOOP_LIMIT.toLocaleString('en')} turns for one ${who}, and may never end.`
  return Object.assign(new Error(message), { name: RUNAWAY })
}

/** While this uniform is set, only the pixels that pass the limit are drawn. Otherwise only the others are. */
export const TRIAL_UNIFORM = 'wgsl_trial'

/**
 * For a fragment shader on WebGL2, which can write no buffer. The compiler prints a loop's head on a line of its own,
 * and gives no name of the user's the prefix `wgsl_`.
 */
export function limitedGlsl(glsl: string): string {
  const limited = glsl
    .replace(/^precision highp int;$/m, `$&\nuniform bool ${TRIAL_UNIFORM};\nint wgsl_turns = 0;`)
    .replace(/^ *(?:for|while) \(.*\) \{/gm, `$& if (++wgsl_turns > ${LOOP_LIMIT}) break;`)
    .replace(/^void main\(\)/m, 'void wgsl_main()')
  return `${limited}
void main() {
  wgsl_main();
  if (${TRIAL_UNIFORM} != (wgsl_turns > ${LOOP_LIMIT})) discard;
}
`
}

/** A keyword, and all up to the character that ends it. */
const startingWith = (keywords: string, end: '{' | ';'): RegExp =>
  new RegExp(String.raw`(?<!\p{XID_Continue})(?:${keywords})(?!\p{XID_Continue})([^${end}]*)[${end}]`, 'gu')

const FUNCTION = startingWith('fn', '{')
const LOOP = startingWith('loop|for|while', '{')
const RETURN = startingWith('return', ';')
const RESULT_TYPE = /->(?:@\w+(?:\((?:[^()]|\([^()]*\))*\))?\s*)*([^@{]+)/

export interface Limit {
  entryPoint: string
  /** The binding in group 0 of a `u32`, which the entry point sets if a loop was ended. */
  alarm: number
  /** One count for all loops would make a barrier or a derivative in them non-uniform, so each may count for itself. */
  counts: 'one' | 'each'
}

/** Takes minified WGSL, which has no comments, and ends each loop that passes the limit. */
export function limitedWgsl(wgsl: string, { entryPoint, alarm, counts }: Limit): string {
  if (wgsl.search(LOOP) < 0) return wgsl
  let prefix = 'limit_'
  while (wgsl.includes(prefix)) prefix += 'x'
  // WebGL2 refuses a store in a loop that has no bound, so the alarm waits for the end.
  const raise = `if ${prefix}passed{${prefix}alarm=1;}`

  function limitedBody(head: string, original: string, result: string): string {
    const type = RESULT_TYPE.exec(head)?.[1]
    const isEntry = head.startsWith(`fn ${entryPoint}(`)
    let counters = ''
    let body = original.replace(LOOP, (loop, _, at) => {
      const turns = `${prefix}turns${counts === 'one' ? '' : at}`
      if (counts === 'each') counters += `var ${turns}=0;`
      return `${loop}${turns}++;if ${turns}>${LOOP_LIMIT}{${prefix}passed=true;break;}`
    })
    if (!isEntry && body === original) return `${body}}`
    if (isEntry)
      body = body.replace(RETURN, (_, value) =>
        type ? `{let ${prefix}:${result}=${value};${raise}return ${prefix};}` : `{${raise}return;}`,
      )
    // A loop that only returned may now end, and the function must still return. A local could hide the type's name.
    const ending = type ? `return ${result}();}alias ${result}=${type};` : '}'
    return `${counters}if true{${body}}${isEntry ? raise : ''}${ending}`
  }

  let [limited, done] = ['', 0]
  for (const { 0: head, index } of wgsl.matchAll(FUNCTION)) {
    const start = index + head.length
    const end = closingBrace(wgsl, start)
    limited += wgsl.slice(done, start) + limitedBody(head, wgsl.slice(start, end), `${prefix}result${index}`)
    done = end + 1
  }
  return `${limited}${wgsl.slice(done)}
    var<private> ${prefix}turns = 0;
    var<private> ${prefix}passed = false;
    @group(0) @binding(${alarm}) var<storage, read_write> ${prefix}alarm: u32;`
}

function closingBrace(text: string, from: number): number {
  let at = from
  for (let depth = 1; depth > 0; at++) depth += text[at] === '{' ? 1 : text[at] === '}' ? -1 : 0
  return at - 1
}
