// The JavaScript that an output may call. Each file is a list of declarations with blank lines between, and an output
// carries only those that it mentions.

import { DRAW } from './draw.js'
import { INSTANCE } from './instance.js'
import { NUMBERS } from './numbers.js'
import { SAMPLING } from './sampling.js'
import { SCHEDULER } from './scheduler.js'
import { STRICT } from './strict.js'
import { TEXTURES } from './textures.js'
import { scalarConversion, VALUES } from './values.js'

interface Helper {
  readonly name: string
  readonly text: string
  readonly mentions: readonly string[]
}

const MENTION = /(?<![\w$])(?:\$[a-z]\w*|fround|imul)(?![\w$])/gi

const helperOf = (text: string): Helper => ({
  name: /^(?:function|const|let) ([\w$]+)/m.exec(text)?.[1] ?? '',
  text,
  mentions: text.match(MENTION) ?? [],
})

let library: Helper[] | undefined

/** The declarations that the lines need, at any depth. `own` are those that differ from one output to the next. */
export function helpersFor(lines: readonly string[], own: readonly string[]): string {
  library ??= [NUMBERS, SCHEDULER, VALUES, INSTANCE, DRAW, TEXTURES, SAMPLING, STRICT].flatMap((file) =>
    file
      .trim()
      .split(/\n\n(?! )/)
      .map(helperOf),
  )
  const code = lines.join('\n')
  const conversion = helperOf(scalarConversion(code.includes('"f16"')))
  const all = [...library, conversion, ...own.map((text) => ({ ...helperOf(text), mentions: [] }))]
  const byName = new Map(all.map((helper) => [helper.name, helper]))
  const used = new Set(code.match(MENTION))
  // A set's iterator also visits what is added on the way.
  for (const name of used) for (const next of byName.get(name)?.mentions ?? []) used.add(next)
  return all.map(({ name, text }) => (used.has(name) ? `${text}\n${text.includes('\n') ? '\n' : ''}` : '')).join('')
}
