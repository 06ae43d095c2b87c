/** A wrong option is the caller's fault and not the shader's, so it is a `TypeError`. */
export function checkChoice(option: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new TypeError(`unknown ${option} ${JSON.stringify(value)}; expected one of: ${choices.join(', ')}`)
}

/** Catches a misspelt key in a target's own options. */
export function checkKeys(option: string, given: object | undefined, known: readonly string[]): void {
  if (given === undefined) return
  if (typeof given !== 'object' || given === null) throw new TypeError(`'${option}' must be an object`)
  const unknown = Object.keys(given).find((key) => !known.includes(key))
  if (unknown === undefined) return
  const choices = known.map((key) => `${option}.${key}`).join(', ')
  throw new TypeError(`unknown option '${option}.${unknown}'; the options are: ${choices}`)
}

export function checkSwitch(option: string, value: boolean | undefined): void {
  if (value !== undefined && typeof value !== 'boolean') throw new TypeError(`'${option}' must be true or false`)
}
