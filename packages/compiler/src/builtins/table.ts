// The one table of built-in functions, which the checker, the constant evaluator and the analyses all read.

import { type Builtin, type BuiltinSpec, type Family, Needs } from '../ir/builtin.js'
import type { BuiltinName } from '../ir/builtin-names.js'
import { portabilityOf } from '../ir/portable.js'
import { Trait } from '../ir/traits.js'
import { keysOf } from '../lists.js'
import { BIT_BUILTINS } from './bits.js'
import { COLLECTIVE_BUILTINS } from './collective.js'
import { MATH_BUILTINS } from './math.js'
import { MEMORY_BUILTINS } from './memory.js'
import { TEXTURE_BUILTINS } from './textures.js'

const TABLE: Family<BuiltinName> = {
  ...MATH_BUILTINS,
  ...BIT_BUILTINS,
  ...MEMORY_BUILTINS,
  ...COLLECTIVE_BUILTINS,
  ...TEXTURE_BUILTINS,
}

export const BUILTIN_NAMES: readonly BuiltinName[] = keysOf(TABLE)

const made = new Map<BuiltinName, Builtin>()

export function builtinNamed(name: BuiltinName): Builtin {
  let builtin = made.get(name)
  if (!builtin) made.set(name, (builtin = complete(name, TABLE[name]())))
  return builtin
}

/** The built-in function that a word of the source names, if any. */
export function findBuiltin(word: string): Builtin | undefined {
  const name = BUILTIN_NAMES.find((each) => each === word)
  return name && builtinNamed(name)
}

/** Every field is written out, so that all rows share one object shape. */
function complete(name: BuiltinName, spec: BuiltinSpec): Builtin {
  return {
    name,
    traits: (spec.traits ?? Trait.None) | (spec.fold ? Trait.None : Trait.Runtime),
    portability: portabilityOf(name),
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
