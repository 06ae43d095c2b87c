import { mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { installedProject } from './project.js'

const SHADERS = {
  'src/toon.wgsl': `struct Camera { projectionMatrix: mat4x4f }
    struct Look { tint: vec3f, bands: i32, stops: array<vec4f, 2>, turn: mat3x3f }
    @group(0) @binding(0) var<uniform> camera: Camera;
    @group(2) @binding(0) var<uniform> look: Look;
    @group(2) @binding(1) var image: texture_2d<f32>;
    @vertex fn place(@location(0) position: vec4f) -> @builtin(position) vec4f { return camera.projectionMatrix * position; }
    @fragment fn shade() -> @location(0) vec4f { return textureLoad(image, vec2(look.bands), 0); }`,
  'src/noise.wgsl':
    'fn fbm(p: vec2f, octaves: i32) -> f32 { return p.x; }\nfn void(in: mat3x3f) -> vec3f { return in[0]; }',
}

const IMPORTS = `import pixi from './toon.wgsl?pixi'
import three from './toon.wgsl?three'
import luma, { onUpdate } from './toon.wgsl?luma'
import { fbm } from './noise.wgsl?tsl'
export const texts: string[] = [pixi.gpu.vertex.entryPoint, three.vertexShader, luma.vs]
onUpdate((next) => next.default.fs.length)
// @ts-expect-error
three.vs
`

const ARGUMENTS = `
// @ts-expect-error
fbm({ p: { isNode: true }, octave: 4 })
// @ts-expect-error
fbm({ p: { isNode: true }, octaves: '4' })
fbm({ isNode: true }, 4)`

test('with no engine installed, general and exact types both hold', () => {
  const project = installedProject({ ...SHADERS, 'src/app.ts': `${IMPORTS}fbm(1, 2)` })
  expect(project.typecheck('7')).toEqual([])
  project.write('src/app.ts', IMPORTS + ARGUMENTS)
  expect(project.polyshade('types', 'src').status).toBe(0)
  expect(project.typecheck('7')).toEqual([])
})

test("exact types fit the engines' own", () => {
  const project = installedProject({
    ...SHADERS,
    'src/app.ts': `${IMPORTS}
    import type { Buffer, Device, Texture as LumaTexture } from '@luma.gl/core'
    import { Model } from '@luma.gl/engine'
    import { Matrix, Shader, Texture, UniformGroup } from 'pixi.js'
    import { uv, vec3 } from 'three/tsl'
    import { Color, Matrix3, MeshBasicNodeMaterial, Vector2, Vector4 } from 'three/webgpu'
    import { RawShaderMaterial } from 'three'
    import noise from './noise.wgsl?tsl'
    import type { LumaBindings } from './toon.wgsl?luma'
    import type { PixiResources } from './toon.wgsl?pixi'
    import type { ThreeUniforms } from './toon.wgsl?three'

    const uniforms: ThreeUniforms = {
      tint: { value: new Color() }, bands: { value: 1 }, stops: { value: [new Vector4()] }, turn: { value: new Matrix3() }, image: { value: null },
    }
    new RawShaderMaterial({ ...three, uniforms })
    // @ts-expect-error
    uniforms.tint.value = new Vector2()

    const resources: PixiResources = {
      camera: new UniformGroup({ projectionMatrix: { value: new Float32Array(16), type: 'mat4x4<f32>' } }),
      look: {
        tint: { value: [1, 1, 1], type: 'vec3<f32>' },
        // @ts-expect-error
        bands: { value: 1, type: 'f32' },
        stops: { value: new Float32Array(8), type: 'vec4<f32>', size: 2 },
        turn: { value: new Matrix(), type: 'mat3x3<f32>' },
      },
      image: Texture.WHITE.source,
    }
    Shader.from({ ...pixi, resources })
    // @ts-expect-error
    resources.image = Texture.WHITE

    declare const device: Device, buffer: Buffer, image: LumaTexture
    const bindings: LumaBindings = { camera: buffer, look: buffer, image }
    new Model(device, { ...luma, bindings })
    // @ts-expect-error
    bindings.lock = buffer

    const material = new MeshBasicNodeMaterial()
    material.colorNode = fbm({ p: uv(), octaves: 4 })
    material.colorNode = noise.void(new Matrix3()).mul(fbm(new Vector2(), fbm(uv(), 1))).xy
    // @ts-expect-error
    fbm(vec3(), 4)`,
  })
  for (const name of ['pixi.js', 'three', '@types/three', '@luma.gl/core', '@luma.gl/engine']) {
    const link = join(project.root, 'node_modules', name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(fileURLToPath(new URL(`../../node_modules/${name}`, import.meta.url)), link, 'junction')
  }
  expect(project.polyshade('types', 'src').status).toBe(0)
  expect(project.typecheck('7', { skipLibCheck: true, lib: ['es2023', 'dom'], module: 'preserve' })).toEqual([])
})
