/** A wrong option is the caller's fault and not the shader's, so it is a `TypeError`. */
export function checkChoice(option: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new TypeError(`unknown ${option} ${JSON.stringify(value)}; expected one of: ${choices.join(', ')}`)
}
