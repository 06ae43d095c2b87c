import { existsSync, readFileSync } from 'node:fs'
import { resolveAsNode } from '@polyshade/files'
import { SHADER_ID, splitId } from './ids.js'

const STATIC_IMPORT = /(?:\bfrom|\bimport\s*\(?)\s*["']([^"'\n]+)["']/g
const SCRIPT = /\.m?js$/

/** Follows imports as Node would, so it reads little that the app does not load anyway. */
export class ShaderImporters {
  private readonly shaderless = new Set<string>()

  /** Whether this script imports a shader, itself or through others. */
  async has(entry: string): Promise<boolean> {
    const reached = new Set([entry])
    for (const file of reached) {
      if (this.shaderless.has(file) || !SCRIPT.test(file) || !existsSync(file)) continue
      for (const [, specifier] of readFileSync(file, 'utf8').matchAll(STATIC_IMPORT)) {
        const path = await resolveOnServer(splitId(specifier).path, file)
        if (path && SHADER_ID.test(path)) return true
        if (path) reached.add(path)
      }
    }
    for (const file of reached) this.shaderless.add(file)
    return false
  }
}

export const resolveOnServer = (specifier: string, importer: string): Promise<string | undefined> =>
  resolveAsNode(specifier, importer, ['node', 'import'])
