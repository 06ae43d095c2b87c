/** The words and semicolons of WGSL, without its comments. */
function* wordsOf(wgsl: string): Generator<string> {
  const inCode = /\/\/[^\n-\r\x85\u2028\u2029]*|\/\*|\w+|;/g
  const inComment = /\/\*|\*\//g
  for (let at = 0, depth = 0; ; ) {
    const pattern = depth ? inComment : inCode
    pattern.lastIndex = at
    const token = pattern.exec(wgsl)?.[0]
    if (!token) return
    at = pattern.lastIndex
    if (token === '/*') depth++
    else if (token === '*/') depth--
    else if (token[0] !== '/') yield token
  }
}

/** The extensions that a shader's directives name. These stand first, so it reads no further. */
export function extensionsOf(wgsl: string): Record<'enable' | 'requires', string[]> {
  const lists: Record<'enable' | 'requires' | 'diagnostic', string[]> = { enable: [], requires: [], diagnostic: [] }
  let list: string[] | undefined
  for (const word of wordsOf(wgsl)) {
    if (word === ';') list = undefined
    else if (list) list.push(word)
    else if (Object.hasOwn(lists, word)) list = lists[word as keyof typeof lists]
    else break
  }
  return lists
}
