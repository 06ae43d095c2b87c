const CONDITION = /^(-?)([_\p{XID_Start}]\p{XID_Continue}*)$/u

/** Reads `A,B,-C`, in which C is false; webpack would take a `!` for a loader. Gives nothing if an item is not a name. */
export function parseConditions(list: string): [name: string, value: boolean][] | undefined {
  const matches = list
    .split(',')
    .filter((item) => item.trim() !== '')
    .map((item) => CONDITION.exec(item.trim()))
  return matches.every((match) => match !== null) ? matches.map(([, not, name]) => [name, !not]) : undefined
}
