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

/** A keyword, and all up to the brace that opens its body. */
const headOf = (keywords: string): RegExp =>
  new RegExp(String.raw`(?<!\p{XID_Continue})(?:${keywords})(?!\p{XID_Continue})[^{]*\{`, 'gu')

const RESULT_TYPE = /->(?:@\w+(?:\((?:[^()]|\([^()]*\))*\))?\s*)*([^@{]+)/

/**
 * Takes minified WGSL, which has no comments. A loop that passes the limit ends, and sets the `u32` in `alarm`.
 * One count for all loops would make a barrier or a derivative in them non-uniform, so each may count for itself.
 */
export function limitedWgsl(wgsl: string, alarm: { group: number; binding: number }, counts: 'one' | 'each'): string {
  let prefix = 'limit_'
  while (wgsl.includes(prefix)) prefix += 'x'
  let [limited, done] = ['', 0]
  for (const { 0: head, index } of wgsl.matchAll(headOf('fn'))) {
    const start = index + head.length
    const end = closingBrace(wgsl, start)
    let counters = ''
    const body = wgsl.slice(start, end).replace(headOf('loop|for|while'), (loop, at) => {
      const turns = `${prefix}turns${counts === 'one' ? '' : at}`
      if (counts === 'each') counters += `var ${turns}=0;`
      return `${loop}${turns}++;if ${turns}>${LOOP_LIMIT}{${prefix}alarm=1;break;}`
    })
    if (body.length === end - start) continue
    // A loop that only returned may now end, and the function must still return. A local could hide the type's name.
    const type = RESULT_TYPE.exec(head)?.[1]
    const result = `${prefix}result${index}`
    const ending = type ? `return ${result}();}alias ${result}=${type};` : '}'
    limited += `${wgsl.slice(done, start)}${counters}if true{${body}}${ending}`
    done = end + 1
  }
  return `${limited}${wgsl.slice(done)}
    var<private> ${prefix}turns = 0;
    @group(${alarm.group}) @binding(${alarm.binding}) var<storage, read_write> ${prefix}alarm: u32;`
}

function closingBrace(text: string, from: number): number {
  let at = from
  for (let depth = 1; depth > 0; at++) depth += text[at] === '{' ? 1 : text[at] === '}' ? -1 : 0
  return at - 1
}
