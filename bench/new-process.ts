import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** A script of `processes/`, which reads JSON and prints a number. It is bundled, so that no TypeScript loader runs. */
export function scriptOf<Request>(name: string): (request: Request) => number {
  // As deep as its source, so that relative URLs hold.
  const outfile = local(`../.cache/bench/${name}.js`)
  const entryPoints = [local(`processes/${name}.ts`)]
  buildSync({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node', packages: 'external' })
  return (request) =>
    Number(execFileSync(process.execPath, [outfile], { input: JSON.stringify(request), encoding: 'utf8' }))
}
