// The type check of the Metal emulation. See README.md.
import { rememberedAll } from '../remembered.js'
import { addressSpaceFaults } from './address-spaces.js'
import { attributeFaults } from './attributes.js'
import { compileInBatches } from './clang.js'
import { functionConstantFault, withFunctionConstants } from './function-constants.js'
import { outlineOf } from './outline.js'
import { toolchain } from './toolchain.js'

export interface MslShader {
  code: string
  /** With both, the entry point must be there. */
  stage?: 'vertex' | 'fragment' | 'compute'
  entry?: string
}

/** The first fault that clang cannot see, if any. */
export function faultInText({ code, stage, entry }: MslShader): string | undefined {
  const outline = outlineOf(code)
  const keyword = stage === 'compute' ? 'kernel' : stage
  if (entry && !outline.functions.some((func) => func.name === entry && func.stage === keyword))
    return `there is no ${keyword} function '${entry}'`
  return (
    addressSpaceFaults(outline).next().value ?? attributeFaults(outline).next().value ?? functionConstantFault(outline)
  )
}

/** Gives an error text for each shader, or undefined. */
export async function checkMsl(shaders: MslShader[]): Promise<(string | undefined)[]> {
  const errors = await rememberedAll(
    ['metal types', toolchain().identity],
    shaders.map(({ code }) => withFunctionConstants(code)),
    (codes) => compileInBatches(codes, () => ['-fsyntax-only']),
  )
  return shaders.map((shader, i) => errors[i] ?? faultInText(shader))
}
