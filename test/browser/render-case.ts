import type { Page } from 'playwright-core'
import type { GlslProgram } from 'polyshade/runtime'
import { type CompileOptions, compile, type GlslReport, reflect } from '../built.js'
import { type GlslShaders, type Picture, type Scene, type WgslShaders, WIDTH } from './scene.js'

export interface Sources {
  wgsl: string
  /** A second file, for the fragment stage. */
  fragmentFile?: string
  /** What WebGPU draws instead, where Chromium lacks a feature of `wgsl`. */
  reference?: string
  compile?: Omit<CompileOptions, 'target'>
}

/** One way to take the case's feature away. It must change the picture or, with `rejected`, raise an error. */
export interface Breakage {
  vertex?: [RegExp, string]
  fragment?: [RegExp, string]
  report?: Partial<GlslReport>
  /** A method of the WebGL context that does nothing. */
  skip?: keyof WebGL2RenderingContext
  rejected?: RegExp
}

export interface RenderCase extends Scene<Sources> {
  id: string
  broken: Breakage
}

const TOLERANCE = 2

/** As a `?glsl` import gives it. */
export function glslProgram(wgsl: string, options: Sources['compile'] = {}, broken: Breakage = {}): GlslProgram {
  const program: GlslProgram = { entryPoints: [] }
  for (const { name, stage } of reflect(wgsl).entryPoints) {
    if (stage === 'compute') continue
    const { code, entryPoints } = compile(wgsl, { ...options, target: 'glsl', entryPoint: name })
    const edit = broken[stage]
    program[stage] = edit ? code.replace(...edit) : code
    Object.assign(entryPoints[0].glsl as GlslReport, broken.report)
    program.entryPoints = [...program.entryPoints, ...entryPoints]
  }
  return program
}

function forWebGl(scene: RenderCase, broken?: Breakage): Scene<GlslShaders> {
  const passes = scene.passes.map((pass) => ({
    ...pass,
    vertex: glslProgram(pass.wgsl, pass.compile, broken),
    fragment: pass.fragmentFile ? glslProgram(pass.fragmentFile, pass.compile, broken) : undefined,
  }))
  return { textures: scene.textures, shown: scene.shown, passes }
}

function forWebGpu({ textures, shown, passes }: RenderCase): Scene<WgslShaders> {
  const withShaders = passes.map((pass) => {
    const vertex = pass.reference ?? pass.wgsl
    const fragment = pass.fragmentFile ?? vertex
    const stages = Object.entries({ vertex, fragment }).flatMap(([name, source]) =>
      reflect(source).entryPoints.filter(({ stage }) => stage === name),
    )
    const resources = new Map(stages.flatMap(({ resources }) => resources).map((r) => [`${r.group}:${r.binding}`, r]))
    return { ...pass, vertex, fragment: stages.length > 1 ? fragment : undefined, resources: [...resources.values()] }
  })
  return { textures, shown, passes: withShaders }
}

function difference(expected: number[], actual: number[]): string | undefined {
  const at = expected.findIndex((value, i) => !(Math.abs(value - actual[i]) <= TOLERANCE)) >> 2
  if (at < 0) return undefined
  const [wanted, got] = [expected, actual].map((pixels) => pixels.slice(4 * at, 4 * at + 4))
  return `pixel (${at % WIDTH}, ${Math.floor(at / WIDTH)}) is ${got} in WebGL2, and ${wanted} in WebGPU`
}

/** Draws the case with both APIs, and then broken. Returns what went wrong, if anything did. */
export async function faultOf(page: Page, scene: RenderCase): Promise<string | undefined> {
  const inWebGl = (broken?: Breakage): Promise<Picture> =>
    page.evaluate(([data, skip]) => polyshadePage.drawWebGl(data, skip), [
      forWebGl(scene, broken),
      broken?.skip,
    ] as const)

  const expected = await page.evaluate((data) => polyshadePage.drawWebGpu(data), forWebGpu(scene))
  if ('error' in expected) return `WebGPU: ${expected.error}`
  const actual = await inWebGl()
  const fault = 'error' in actual ? `WebGL2: ${actual.error}` : difference(expected.pixels, actual.pixels)
  if (fault) return fault

  const broken = await inWebGl(scene.broken)
  if ('error' in broken) return scene.broken.rejected?.test(broken.error) ? undefined : `when broken: ${broken.error}`
  return difference(expected.pixels, broken.pixels) ? undefined : 'the picture is right even when the case is broken'
}
