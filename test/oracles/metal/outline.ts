// Reads the declarations of an MSL file, as far as the checks that clang cannot make need them.

export interface Attribute {
  name: string
  argument?: string
}

/** A variable, a parameter or a member. */
export interface Declaration {
  name: string
  /** With no qualifiers, and a template's arguments joined on: `array$float$4`. */
  type: string
  space?: string
  indirection?: '&' | '*'
  isConst: boolean
  isArray: boolean
  attributes: Attribute[]
}

export interface Func {
  name: string
  stage?: 'kernel' | 'vertex' | 'fragment'
  result: string
  attributes: Attribute[]
  parameters: Declaration[]
  body: string
}

export interface Outline {
  structs: Map<string, Declaration[]>
  globals: Declaration[]
  functions: Func[]
}

const SPACES = ['thread', 'threadgroup', 'device', 'constant']
const QUALIFIERS = [...SPACES, 'const', 'constexpr', 'volatile']
const ATTRIBUTES = /\[\[(.*?)\]\]/g

/** Takes the commas out of template arguments, so that any other separates two things. */
function joinTemplates(text: string): string {
  const joined = text.replace(
    /\b(array|(?:texture|depth)(?:[123]d|cube)\w*)<([\w$:, ]+)> ?/g,
    (_, name, list) => `${name}$${list.trim().replace(/\W+/g, '$')} `,
  )
  return joined === text ? text : joinTemplates(joined)
}

/** The index of the bracket that closes the one at `open`. */
export function closing(text: string, open: number): number {
  for (let at = open, depth = 0; at < text.length; at++) {
    if ('([{'.includes(text[at])) depth++
    else if (')]}'.includes(text[at]) && --depth === 0) return at
  }
  return text.length
}

export function splitList(text: string, separator = ','): string[] {
  const items = []
  let start = 0
  for (let at = 0; at <= text.length; at++) {
    if (at === text.length || text[at] === separator) {
      items.push(text.slice(start, at).trim())
      start = at + 1
    } else if ('([{'.includes(text[at])) at = closing(text, at)
  }
  return items.filter(Boolean)
}

const attributesIn = (text: string): Attribute[] =>
  [...text.matchAll(ATTRIBUTES)]
    .flatMap(([, list]) => splitList(list))
    .map((attribute) => attribute.split(/[()]/))
    .map(([name, argument]) => ({ name, argument }))

export function readDeclaration(text: string): Declaration {
  const plain = text.split('=')[0].replace(ATTRIBUTES, '')
  const words = plain.split(/[[(]/)[0].match(/[\w$]+/g) ?? []
  const [type, name] = words.filter((word) => !QUALIFIERS.includes(word))
  return {
    name,
    type,
    space: words.find((word) => SPACES.includes(word)),
    indirection: plain.match(/[&*]/)?.[0] as Declaration['indirection'],
    isConst: words.includes('const'),
    isArray: plain.includes('['),
    attributes: attributesIn(text),
  }
}

export function outlineOf(code: string): Outline {
  const text = joinTemplates(code.replace(/\/\/.*|\/\*.*?\*\/|^#.*/gm, ''))
  const outline: Outline = { structs: new Map(), globals: [], functions: [] }
  for (let start = 0, at = 0; at < text.length; at++) {
    if (text[at] !== '{' && text[at] !== ';') continue
    const head = text.slice(start, at).trim()
    const end = text[at] === '{' ? closing(text, at) : at
    const body = text.slice(at + 1, end)
    const struct = /^struct (\w+)$/.exec(head)
    const func = /^((?:\[\[.*?\]\]\s*)*)(?:(kernel|vertex|fragment) )?([^=(]+) (\w+)\((.*)\)$/s.exec(head)
    if (struct) outline.structs.set(struct[1], splitList(body, ';').map(readDeclaration))
    else if (func)
      outline.functions.push({
        name: func[4],
        stage: func[2] as Func['stage'],
        result: func[3],
        attributes: attributesIn(func[1]),
        parameters: splitList(func[5]).map(readDeclaration),
        body,
      })
    else if (/^\w/.test(head) && !head.startsWith('using ')) outline.globals.push(readDeclaration(head))
    at = end
    start = end + 1
  }
  return outline
}
