import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import polyshade from 'polyshade/esbuild'
import { createProject, removeProject } from './project.js'

/** The exports of a shader's module, as an app's bundle holds them. */
export async function importShader<Export>(source: string): Promise<Record<string, Export>> {
  const folder = createProject({ 'shader.wgsl': source })
  try {
    const [shader, outfile] = [join(folder, 'shader.wgsl'), join(folder, 'shader.mjs')]
    await build({ entryPoints: [shader], outfile, bundle: true, minify: true, format: 'esm', plugins: [polyshade()] })
    return await import(pathToFileURL(outfile).href)
  } finally {
    removeProject(folder)
  }
}
