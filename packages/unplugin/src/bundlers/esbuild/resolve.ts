import type { OnResolveArgs, PluginBuild, ResolveResult } from 'esbuild'
import { splitId } from '../../ids.js'
import type { ShaderLoader } from '../../loader.js'

/** Marks our own call of `resolve`, which comes back through our hooks. */
const NESTED = Symbol('nested')

export const isNested = ({ pluginData }: OnResolveArgs): boolean => pluginData === NESTED

export function resolveNested(
  build: PluginBuild,
  specifier: string,
  { importer, kind, resolveDir }: Pick<OnResolveArgs, 'importer' | 'kind' | 'resolveDir'>,
): Promise<ResolveResult> {
  return build.resolve(specifier, { importer, kind, resolveDir, pluginData: NESTED })
}

export async function resolveShader(
  build: PluginBuild,
  loader: ShaderLoader,
  request: OnResolveArgs,
  root: string,
): Promise<ResolveResult | undefined> {
  const suffix = loader.queryOf(request.path, request.importer, root)
  if (!suffix || isNested(request)) return undefined
  const resolved = await resolveNested(build, splitId(request.path).path, request)
  return !resolved.external && loader.handles(resolved.path + suffix, root) ? { ...resolved, suffix } : undefined
}
