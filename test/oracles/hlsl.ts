// Microsoft's DXC and FXC, under Wine.
import { toText } from './bytes.js'
import { installed, npmVersion } from './installation.js'
import { nativeJudge } from './native.js'
import type { Failure } from './process.js'

export const FXC_IEEE_STRICTNESS = 1 << 13

export interface HlslShader {
  compiler: 'dxc' | 'fxc'
  source: string
  entry?: string
  profile: string
  /** For DXC. */
  args?: string[]
  /** For FXC. */
  flags?: number
}

export type CompiledHlsl = { ok: true; bytecode: Uint8Array; warnings: string } | Failure

const compilers = nativeJudge('hlsl-compile', () => ({
  version: npmVersion('webgpu'),
  compiler: 'x86_64-w64-mingw32-gcc',
  // DXC recurses deeply on long expressions.
  flags: ['-Wl,--stack,67108864'],
  launcher: '/usr/lib/wine/wine64',
  // Without the override, Wine's own imitation of FXC can be loaded.
  env: { WINEPREFIX: installed('wine'), WINEDEBUG: '-all', WINEDLLOVERRIDES: 'd3dcompiler_47=n;mscoree=;mshtml=' },
}))

export async function compileHlsl(shaders: HlslShader[]): Promise<CompiledHlsl[]> {
  const results: CompiledHlsl[] = []
  for (const { compiler, source, entry = 'main', profile, args = [], flags = 0 } of shaders) {
    const reply = await compilers([compiler, source, entry, profile, flags, args.length, ...args])
    results.push(reply.ok ? { ok: true, bytecode: reply.blobs[0], warnings: toText(reply.blobs[1]) } : reply)
  }
  return results
}
