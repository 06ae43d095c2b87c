import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

export type BenchTarget = 'msl' | 'hlsl' | 'spirv'

export interface Translator {
  readonly name: string
  /** From source text to the target's code. Throws if it refuses the shader. */
  translate(source: string, target: BenchTarget): string | Uint32Array
}

interface Naga25Glue {
  __wbg_set_wasm(exports: unknown): void
  compileShader(source: string, format: 'metal' | 'hlsl' | 'spirv'): string
}

declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>
}

/** The package is built for bundlers, so its module is instantiated by hand. */
export async function naga25(): Promise<Translator> {
  const folder = dirname(createRequire(import.meta.url).resolve('wgsl-wasm-transpiler-bundler/package.json'))
  const glue: Naga25Glue = await import(pathToFileURL(join(folder, 'wgsl_wasm_transpiler_bg.js')).href)
  const { instance } = await WebAssembly.instantiate(readFileSync(join(folder, 'wgsl_wasm_transpiler_bg.wasm')), {
    './wgsl_wasm_transpiler_bg.js': glue,
  })
  glue.__wbg_set_wasm(instance.exports)
  instance.exports.__wbindgen_start()
  return {
    name: 'naga 25',
    translate: (source, target) => glue.compileShader(source, target === 'msl' ? 'metal' : target),
  }
}

export async function naga30(): Promise<Translator> {
  const { parseWgsl, validate, writeHlsl, writeMsl, writeSpirv } = await import('naga-wasm')
  return {
    name: 'naga-wasm 30',
    translate(source, target) {
      const module = parseWgsl(source)
      const info = validate(module)
      const code = { msl: writeMsl, hlsl: writeHlsl, spirv: writeSpirv }[target](module, info)
      info.free()
      module.free()
      return code
    },
  }
}

/** The built package, as users get it. */
export async function polyshade(): Promise<Translator> {
  const { compile }: typeof import('@polyshade/compiler') = await import(
    new URL('../dist/compiler.js', import.meta.url).href
  )
  return { name: 'polyshade', translate: (source, target) => compile(source, { target }).code }
}
