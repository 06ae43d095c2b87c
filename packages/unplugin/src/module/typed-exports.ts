import { packingCode } from '@polyshade/common'
import type { Reflection } from '@polyshade/compiler'
import type { ModuleBuilder } from './module-code.js'

/** Declares `reflection`, and a packer for each struct and each other buffer binding. */
export function declareTypedExports(module: ModuleBuilder, reflection: Reflection): void {
  // One string is far cheaper for a bundler to parse, and to drop, than the literal that it spells.
  const json = JSON.stringify(reflection).replace(/['\\]/g, '\\$&')
  module.declare('reflection', `/*#__PURE__*/ JSON.parse('${json}')`)
  const { functions, exports } = packingCode(reflection)
  module.append(functions)
  for (const [name, packer] of exports) module.declare(name, packer, `$$${name}`)
}
