// SPIRV-Tools and glslang.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Bytes } from './bytes.js'
import { condaFlags, condaVersion, installed } from './installation.js'
import { nativeJudge } from './native.js'
import { type Failure, runTool } from './process.js'
import { remembered } from './remembered.js'

const withSpirvTools = () => ({
  version: condaVersion('spirv-tools'),
  flags: [...condaFlags('spirv-tools'), '-lSPIRV-Tools-shared'],
})

const validator = nativeJudge('spirv-validate', withSpirvTools)
const assembler = nativeJudge('spirv-listing', withSpirvTools)

/** spirv-val's error, or nothing. Vulkan 1.1 takes SPIR-V 1.3, 1.2 takes up to 1.5, and 1.3 takes 1.6. */
export async function validateSpirv(module: Bytes, environment = 'vulkan1.1'): Promise<string | undefined> {
  const reply = await validator([environment, module])
  return reply.ok ? undefined : reply.error
}

/** Why the listing does not assemble to the module, or nothing. */
export async function listingFault(module: Bytes, listing: string): Promise<string | undefined> {
  const reply = await assembler([module, listing])
  return reply.ok ? undefined : reply.error
}

/** Runs `spirv-as`, `spirv-dis` or `spirv-opt` as a filter. */
export const spirvTool = (name: string, args: string[], input: Bytes) =>
  remembered([name, condaVersion('spirv-tools')], [args, input], () =>
    runTool(installed(`bin/${name}`), [...args, '-o', '-', '-'], input),
  )

/** A compute shader, by Vulkan's rules. */
export function glslToSpirv(source: string): Promise<{ ok: true; spirv: Uint8Array } | Failure> {
  const args = ['--stdin', '-S', 'comp', '--target-env', 'vulkan1.1']
  return remembered(['glslang', condaVersion('glslang')], [args, source], () => {
    const folder = mkdtempSync(join(tmpdir(), 'polyshade-glslang-'))
    try {
      const file = join(folder, 'shader.spv')
      const result = runTool(installed('bin/glslang'), [...args, '-o', file], source)
      return result.ok ? { ok: true, spirv: new Uint8Array(readFileSync(file)) } : result
    } finally {
      rmSync(folder, { recursive: true })
    }
  })
}
