import type { EngineOutput } from '@polyshade/compiler'
import type { CompiledForEngine } from '../engine-import.js'
import type { Options } from '../options.js'
import { type BuildSettings, finishModule, writerOf } from './generate.js'
import { ModuleBuilder, type ModuleCode } from './module-code.js'
import { stringLiteral } from './string-literal.js'
import { declareTsl } from './tsl-module.js'

/** The module for `?pixi`, `?three`, `?tsl` or `?luma`. */
export function generateEngineModule(
  { output, text, reflection }: CompiledForEngine,
  options: Options,
  settings: BuildSettings,
): ModuleCode {
  const module = new ModuleBuilder(options.sourceMap ?? settings.sourceMap)
  const { shader, texts, entryPoints } = output
  const expressionOf = defineTexts(module, texts)
  if ('functions' in shader) declareTsl(module, shader, expressionOf)
  else module.declare('default', literalOf(shader, expressionOf))
  module.declare('entryPoints', writerOf(settings).data('entryPoints', entryPoints))
  return finishModule(module, text, reflection, settings)
}

/** Each compiled text gets a constant, and so its map. Gives the expression for any string. */
function defineTexts(module: ModuleBuilder, texts: EngineOutput['texts']): (text: string) => string {
  const locals = new Map<string, string>()
  for (const text of texts) {
    if (locals.has(text.code)) continue
    const local = `$text${locals.size}`
    locals.set(text.code, local)
    module.defineOutput(local, text)
  }
  return (text) => locals.get(text) ?? stringLiteral(text)
}

function literalOf(value: object | string, expressionOf: (text: string) => string): string {
  if (typeof value === 'string') return expressionOf(value)
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${key}: ${literalOf(part, expressionOf)}`)
    .join(', ')} }`
}
