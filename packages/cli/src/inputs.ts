import { readFile, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { analyze, type Shader, type WarningOptions } from '@polyshade/compiler'
import { glob, isDynamicPattern } from 'tinyglobby'
import type { Reporter } from './reporter.js'
import { asUsageError, UsageError } from './usage-error.js'

/** The files that the arguments name, each once. An argument that names none is reported. */
export async function findInputs(patterns: readonly string[], reporter: Reporter): Promise<string[]> {
  const files = new Map<string, string>()
  for (const pattern of patterns)
    for (const file of (await reporter.attempt(() => expand(pattern))) ?? []) files.set(resolve(file), file)
  return [...files.values()]
}

/** Checks one file, and reports what it finds. Gives the shader if it is valid. */
export function readShader(
  filename: string,
  warnings: WarningOptions,
  reporter: Reporter,
): Promise<Shader | undefined> {
  return reporter.attempt(async () => {
    const text = await readFile(filename, 'utf8').catch((thrown: unknown) => {
      throw asUsageError(thrown, `read ${filename}`)
    })
    const shader = analyze(text, { filename, warnings })
    reporter.report(shader.warnings)
    return shader
  })
}

/** A path that exists is never read as a glob, since a file's name may hold brackets. */
async function expand(pattern: string): Promise<string[]> {
  const found = await stat(pattern).catch(() => undefined)
  if (found?.isDirectory()) {
    const files = await matches('**/*.wgsl', pattern)
    if (files.length === 0) throw new UsageError(`there is no .wgsl file in ${pattern}`)
    return files.map((file) => join(pattern, file))
  }
  if (found) return [pattern]
  if (pattern === '' || !isDynamicPattern(pattern)) throw new UsageError(`cannot read ${pattern}: no such file`)
  const files = await matches(pattern, '.')
  if (files.length === 0) throw new UsageError(`no file matches ${pattern}`)
  return files
}

async function matches(pattern: string, cwd: string): Promise<string[]> {
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**']
  return (await glob(pattern, { cwd, ignore, expandDirectories: false })).sort()
}
