// A loop that is half typed is often endless, and an endless draw freezes the whole browser.

/** The turns that all of a pixel's loops may take together. */
export const LOOP_LIMIT = 20_000

/** While this uniform is set, only the pixels that pass the limit are drawn. Otherwise only the others are. */
export const TRIAL_UNIFORM = 'wgsl_trial'

/** The compiler prints a loop's head on a line of its own, and gives no name of the user's the prefix `wgsl_`. */
export function withLoopLimit(glsl: string): string {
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
