import { type Builtin, type BuiltinSpec, type Family, Needs } from '../ir/builtin.js'
import { Trait } from '../ir/traits.js'
import { bitBuiltins } from './bits.js'
import { collectiveBuiltins } from './collective.js'
import { mathBuiltins } from './math.js'
import { memoryBuiltins } from './memory.js'
import { textureBuiltins } from './textures.js'

const MAKERS = [mathBuiltins, bitBuiltins, memoryBuiltins, collectiveBuiltins, textureBuiltins]

const families: Family[] = []
const made = new Map<string, Builtin>()

const familyAt = (index: number): Family => (families[index] ??= MAKERS[index]())

export const builtinNames = (): string[] => MAKERS.flatMap((_, index) => Object.keys(familyAt(index)))

export const builtinNamed = (name: string): Builtin | undefined => made.get(name) ?? make(name)

function make(spelling: string): Builtin | undefined {
  for (let index = 0; index < MAKERS.length; index++) {
    const family = familyAt(index)
    if (!Object.hasOwn(family, spelling)) continue
    // Unlike the caller's spelling, the key compares by identity, and holds on to no shader's text.
    const name = Object.keys(family).find((key) => key === spelling) as string
    const builtin = complete(name, family[name]())
    made.set(name, builtin)
    return builtin
  }
  return undefined
}

/** Every field is written out, so that all rows share one object shape. */
function complete(name: string, spec: BuiltinSpec): Builtin {
  return {
    name,
    traits: (spec.traits ?? Trait.None) | (spec.fold ? Trait.None : Trait.Runtime),
    overloads: spec.overloads,
    fold: spec.fold,
    check: spec.check,
    requireConstants: spec.requireConstants,
    needs: spec.needs ?? Needs.Nothing,
    extension: spec.extension,
    takesTemplate: spec.takesTemplate,
    discardable: spec.discardable,
    uniformity: spec.uniformity,
  }
}
