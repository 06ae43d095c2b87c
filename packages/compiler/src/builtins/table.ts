import { Trait } from '../ir/traits.js'
import { bitBuiltins } from './bits.js'
import { type Builtin, Needs } from './builtin.js'
import { collectiveBuiltins } from './collective.js'
import { mathBuiltins } from './math.js'
import { memoryBuiltins } from './memory.js'
import { textureBuiltins } from './textures.js'

let table: ReadonlyMap<string, Builtin> | undefined

/** Every built-in function, by name. Built on first use, to keep importing cheap. */
export function builtins(): ReadonlyMap<string, Builtin> {
  if (table) return table
  const specs = Object.entries({
    ...mathBuiltins(),
    ...bitBuiltins(),
    ...memoryBuiltins(),
    ...collectiveBuiltins(),
    ...textureBuiltins(),
  })
  table = new Map(
    specs.map(
      ([
        name,
        {
          overloads,
          fold,
          check,
          requireConstants,
          traits = Trait.None,
          needs = Needs.Nothing,
          extension,
          takesTemplate,
          discardable,
          uniformity,
        },
      ]) => [
        name,
        // Every field is written out, so that all rows share one object shape.
        {
          name,
          traits: fold ? traits : traits | Trait.Runtime,
          overloads,
          fold,
          check,
          requireConstants,
          needs,
          extension,
          takesTemplate,
          discardable,
          uniformity,
        },
      ],
    ),
  )
  return table
}
