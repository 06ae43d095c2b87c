import { stat } from 'node:fs/promises'
import { isAbsolute, join, relative, resolve } from 'node:path'
import { expandAlias, linkFile } from '@polyshade/common'
import { analyze, type Shader, ShaderError } from '@polyshade/compiler'
import { glob, isDynamicPattern } from 'tinyglobby'
import type { SourceSettings } from './arguments.js'
import type { Reporter } from './reporter.js'
import { UsageError } from './usage-error.js'

/** The files that the arguments name, each once. An argument that names none is reported. */
export async function findInputs(patterns: readonly string[], reporter: Reporter): Promise<string[]> {
  const files = new Map<string, string>()
  for (const pattern of patterns)
    for (const file of (await reporter.attempt(() => expand(pattern))) ?? []) files.set(resolve(file), file)
  return [...files.values()]
}

/** A valid shader, and the files that went into it. */
export interface LinkedShader {
  shader: Shader
  files: readonly string[]
}

/** Links and checks one file, and reports what it finds. Gives the shader if it is valid. */
export function readShader(
  filename: string,
  { warnings, conditions, root, aliases }: SourceSettings,
  reporter: Reporter,
): Promise<LinkedShader | undefined> {
  return reporter.attempt(async () => {
    const linking = await linkFile(filename, {
      root,
      conditions,
      resolver: (specifier) => expandAlias(specifier, aliases, '.'),
      nameOf: (path) => (isAbsolute(filename) ? path : relative('.', path)),
    })
    if (!linking) throw new UsageError(`cannot read ${filename}: no such file`)
    if ('error' in linking)
      throw linking.error instanceof ShaderError ? linking.error : new UsageError(linking.error.message)
    const shader = analyze(linking.source, { warnings })
    reporter.report(shader.warnings)
    return { shader, files: linking.source.files }
  })
}

/** A path that exists is never read as a glob, since a file's name may hold brackets. */
async function expand(pattern: string): Promise<string[]> {
  const found = await stat(pattern).catch(() => undefined)
  if (found?.isDirectory()) {
    const files = await matches('**/*.{wgsl,wesl}', pattern)
    if (files.length === 0) throw new UsageError(`there is no .wgsl or .wesl file in ${pattern}`)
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
