import type { GlslKernelOutput } from '@polyshade/compiler'
import { adding, suspendDrawing } from './app-state.js'
import { type Bindings, type Cell, createCells, type StorageTexture } from './bindings.js'
import { definesOf } from './constants.js'
import { fail } from './fail.js'
import { Gl } from './gl.js'
import { beginLifetime } from './lifetime.js'
import { type GlslProgram, link } from './link.js'
import type { OverrideName, ProgramOptions } from './program.js'
import { createResources } from './resources.js'
import { createAdder, MOST_BLENDED } from './sums.js'
import { drawingInto, type Surface, snapshotOf, storageSurface, textureSurface } from './surfaces.js'

export interface Kernel {
  /**
   * Runs this many workgroups. It remembers its bindings, so give only those that change. It changes the current
   * program and its bindings, so `use` a program again before drawing.
   */
  dispatch(bindings?: Bindings, x?: number, y?: number, z?: number): void
  /** Deletes the program, and all else that it made. */
  dispose(): void
}

/** Firefox refuses a draw of many more vertices. */
const MOST_POINTS = 2 ** 24
/** The last vertex of a draw is a signed integer. */
const MOST_INVOCATIONS = 2 ** 31 - 1

/** Links the compute shader of a `?webgl2` import. */
export function createKernel<Shader extends GlslProgram>(
  gl: WebGL2RenderingContext,
  shader: Shader,
  { constants }: ProgramOptions<OverrideName<Shader>> = {},
): Kernel {
  const entry = shader.entryPoints?.find(({ stage }) => stage === 'compute')
  if (!entry?.glsl?.kernel) fail('a kernel needs a compute shader that is imported with ?webgl2')
  const { name, resources, glsl } = entry
  const { path, outputs, otherStage, folding, workgroupSize } = entry.glsl.kernel
  const lifetime = beginLifetime(gl, `the kernel '${name}'`)

  const [stage, other] = path === 'gather' ? (['fragment', 'vertex'] as const) : (['vertex', 'fragment'] as const)
  const isSampled = (outputName: string): boolean => outputName in glsl.textureTargets
  const bound = resources.filter(({ outputName }) => isSampled(outputName) || outputName in glsl.blockSizes)
  const source = {
    [stage]: shader.compute,
    [other]: otherStage,
    entryPoints: [{ ...entry, stage, resources: bound }],
    origins: { [stage]: shader.origins?.compute },
  }
  const [handle, stages] = link(gl, source, source, (linked) => Array(2).fill(definesOf(linked, constants)[0]))
  const given = new Map(Object.entries(constants ?? {}))
  const sizes = workgroupSize.map(({ value, override = '' }) => {
    const id = glsl.keptOverrides?.find((kept) => kept.name === override)?.id
    const size = Math.trunc(Number(given.get(override) ?? given.get(`${id}`) ?? value))
    return size > 0 ? size : fail(`the override '${override}' is a workgroup size, and cannot be ${size}`)
  })

  const [cellOf, assign] = createCells()
  const [bind, unbind, dispose] = createResources(gl, handle, stages, cellOf)
  const sourcesOf = (isWanted: (resource: (typeof resources)[number]) => boolean): Cell[] =>
    resources.flatMap((resource) => (resource.origin === 'source' && isWanted(resource) ? cellOf(resource) : []))
  const written = outputs.map((output) => sourcesOf(({ outputName }) => outputName === output.outputName)[0])
  const read = sourcesOf(({ outputName }) => isSampled(outputName)).filter((cell) => !written.includes(cell))
  const adder = folding && createAdder(gl, handle, folding)
  const framebuffer = gl.createFramebuffer()
  const vertexArray = gl.createVertexArray()
  const [workgroups, pass, viewport, ...textureSizes] = [
    'wgsl_workgroups',
    'wgsl_pass',
    'wgsl_viewport',
    ...outputs.map(({ texture, outputName }) => (texture ? `wgsl_size_${outputName}` : '')),
  ].map((uniform) => gl.getUniformLocation(handle, uniform))

  /** As in WebGPU, what a kernel writes has one binding. A storage may be read through others, as it was before. */
  function requireApart(surfaces: Surface[]): void {
    const images = read.map((cell) => {
      const { texture = cell.get(), level } = cell.get() as Partial<StorageTexture>
      return level ? fail(`'${cell.name}' is only read, so it must be at level 0`) : texture
    })
    for (const [i, { texture }] of surfaces.entries()) {
      const twin = written.find(
        (cell, j) => cell !== written[i] && surfaces[j].texture === texture && surfaces[j].level === surfaces[i].level,
      )
      const clash = twin ?? read[images.indexOf(texture)]
      if (clash) fail(`the kernel writes '${written[i].name}', which cannot be bound to '${clash.name}' too`)
    }
  }

  function draw(
    { location, points, lanes = 1, sums }: GlslKernelOutput,
    index: number,
    surface: Surface,
    invocations: number,
  ): void {
    const { width, height, depth = 1, storage } = surface
    const batch = points ? Math.floor((sums ? MOST_BLENDED : MOST_POINTS) / points) : invocations
    gl.viewport(0, 0, width, height)
    gl.uniform2ui(viewport, width, height)
    for (let layer = 0; layer < depth; layer++)
      for (let first = 0; first < invocations; first += batch)
        for (let lane = 0; lane < lanes; lane++) {
          const [r, g, b, a] = [0, 1, 2, 3].map((channel) => sums || lanes === 1 || channel === lane)
          gl.colorMask(r, g, b, a)
          gl.uniform3ui(pass, index, lane, layer)
          const run = (): void =>
            points
              ? gl.drawArraysInstanced(Gl.POINTS, first, Math.min(batch, invocations - first), points)
              : gl.drawArrays(Gl.TRIANGLES, 0, 3)
          if (sums && storage) adder?.add(storage, location, lane, run)
          else drawingInto(gl, storage ? { ...surface, texture: storage.spares[0] } : surface, location, layer, run)
        }
  }

  /** Binds a copy of each texture that is both read and written. Gives the function that undoes that. */
  function bindSnapshot(index: number, surface: Surface): (() => void) | [] {
    const { texture, outputName } = outputs[index]
    if (!texture || !isSampled(outputName)) return []
    const cell = written[index]
    const { value } = cell
    const snapshot = snapshotOf(gl, surface, texture)
    cell.value = { texture: snapshot, levels: 1 }
    return () => {
      cell.value = value
      gl.deleteTexture(snapshot)
    }
  }

  return {
    dispatch(bindings = {}, x = 1, y = 1, z = 1) {
      lifetime.require()
      assign(bindings)
      const invocations = [x, y, z].reduce((product, count, i) => product * count * sizes[i], 1)
      if (![x, y, z].every((count) => count === count >>> 0) || invocations > MOST_INVOCATIONS)
        fail(
          `cannot dispatch ${x} by ${y} by ${z} workgroups: each is a whole number, and the limit is ${MOST_INVOCATIONS} invocations`,
        )

      const undo = [suspendDrawing(gl), unbind]
      try {
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer)
        gl.bindVertexArray(vertexArray)
        gl.useProgram(handle)
        // Asking for the feedback's own state would wait for the GPU's process.
        if (gl.getParameter(Gl.CURRENT_PROGRAM) !== handle) fail('pause or end transform feedback before a dispatch')
        gl.activeTexture(Gl.TEXTURE0)
        const surfaces = outputs.map(({ texture }, i) =>
          texture ? textureSurface(gl, written[i], texture) : storageSurface(gl, written[i], path !== 'gather'),
        )
        requireApart(surfaces)
        undo.push(...surfaces.flatMap((surface, i) => bindSnapshot(i, surface)))
        bind()
        if (invocations === 0) return

        // Nothing has been changed so far, and nothing fails from here.
        gl.uniform3ui(workgroups, x, y, z)
        for (const [i, { width, height, depth = 1 }] of surfaces.entries())
          gl.uniform3ui(textureSizes[i], width, height, depth)
        const drawAll = (): void => outputs.forEach((output, i) => draw(output, i, surfaces[i], invocations))
        if (adder) adding(gl, drawAll)
        else drawAll()
        for (const storage of new Set(surfaces.flatMap((surface) => surface.storage ?? []))) {
          storage.texture = storage.spares.splice(0, 1, storage.texture)[0]
          storage.isPacked = false
        }
      } finally {
        for (const step of undo) step()
      }
    },
    dispose() {
      if (!lifetime.end()) return
      gl.deleteProgram(handle)
      gl.deleteProgram(adder?.handle ?? null)
      gl.deleteFramebuffer(framebuffer)
      gl.deleteVertexArray(vertexArray)
      dispose()
    },
  }
}
