// A plugin or loader that imports shaders as text would give the app our JavaScript in a string, and the build would pass.

const TOKEN =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|`[^`\\]*(?:\\[^][^`\\]*)*`|\/\/.*|\/\*[^]*?\*\/|\bonUpdate\b/g

/** Of a lazy set's chunk, which has no `onUpdate`. What quotes it quotes the set too. */
const CHUNK = /[?&]chunk&/

/** Whether what others have made of our module is no longer that module: its `onUpdate` is gone, or only in a string. */
export function isQuoted(id: string, code: string): boolean {
  if (CHUNK.test(id)) return false
  for (const [token] of code.matchAll(TOKEN)) if (token === 'onUpdate') return false
  return true
}

/** `rival` is as in "the plugin 'glsl'". */
export const rivalMessage = (id: string, rival: string): string =>
  `${id}: ${rival} also takes this shader, as text; remove it or keep it from this file, or add the file to Polyshade's 'exclude'`
