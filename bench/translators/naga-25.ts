import { readFileSync } from 'node:fs'

export interface Naga25 {
  compileShader(source: string, format: 'metal' | 'hlsl' | 'spirv'): string
  __wbg_set_wasm(exports: unknown): void
}

const MANIFEST = import.meta.resolve('wgsl-wasm-transpiler-bundler/package.json')

/** The package is built for bundlers, so its module is instantiated by hand. */
export async function loadNaga25(): Promise<Naga25> {
  const glue = await import(new URL('wgsl_wasm_transpiler_bg.js', MANIFEST).href)
  const bytes = readFileSync(new URL('wgsl_wasm_transpiler_bg.wasm', MANIFEST))
  const { instance } = await WebAssembly.instantiate(bytes, { './wgsl_wasm_transpiler_bg.js': glue })
  glue.__wbg_set_wasm(instance.exports)
  const start = instance.exports.__wbindgen_start as () => void
  start()
  return glue
}
