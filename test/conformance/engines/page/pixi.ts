import {
  BufferImageSource,
  Container,
  Filter,
  Mesh,
  MeshGeometry,
  RenderTexture,
  Shader,
  Sprite,
  Texture,
  WebGLRenderer,
  WebGPURenderer,
} from 'pixi.js'
import { expectPicture, onceEach, pictureOf, TEXEL_BYTES, TEXELS, texelAt } from './pictures.js'

const SIZE = { width: 16, height: 12 }

export const rendererFor = onceEach(async (api) => {
  const renderer = api === 'webgl' ? new WebGLRenderer() : new WebGPURenderer()
  await renderer.init({ ...SIZE, background: 0 })
  // Renderers on one page share the shader of their batches, so it must suit both.
  renderer.limits.maxBatchableTextures = 16
  return renderer
})

const source = new BufferImageSource({
  resource: TEXEL_BYTES,
  width: 2,
  height: 2,
  format: 'rgba8unorm',
  scaleMode: 'nearest',
})

function draw(renderer, scene, target, resolution) {
  renderer.resize(SIZE.width, SIZE.height, resolution)
  const container = new Container({ children: [scene] })
  if (target === 'canvas') renderer.render(container)
  else {
    const texture = RenderTexture.create({ ...SIZE, resolution })
    renderer.render({ container, target: texture })
    renderer.render(new Sprite(texture))
  }
  return pictureOf(renderer.canvas)
}

function filtered(shader, resources) {
  const filters = [Filter.from({ ...shader, resources, resolution: 'inherit' })]
  return new Container({ children: [new Sprite({ texture: new Texture({ source }), ...SIZE })], filters })
}

function mesh(shader, width, height) {
  const positions = new Float32Array([0, 0, width, 0, width, height, 0, height])
  return new Mesh({
    geometry: new MeshGeometry({ positions, uvs: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]) }),
    shader: Shader.from(shader),
  })
}

/** Pixi remembers how a program is bound by its text, so one text cannot be both a filter and a mesh. */
const apart = ({ gl, gpu }) => ({ gpu, gl: { ...gl, fragment: `${gl.fragment}\n` } })

const rows = (depth) => (x, y) => [x / 64, y / 64, 0.75 - depth]

/** Each has a scene, and the colour of a pixel by its place and its uv. */
const casesOf = (shaders) => ({
  "a filter's rows": [() => filtered(shaders.pixiRows), rows(0)],
  "a mesh's rows": [() => mesh(shaders.pixiMesh, SIZE.width, SIZE.height), rows(0.25)],
  'the rows of a filter that might be a mesh': [() => filtered(shaders.pixiEither), rows(0)],
  'the rows of a mesh that might be a filter': [() => mesh(apart(shaders.pixiEither), 1, 1), rows(0)],
  uniforms: [
    () =>
      filtered(shaders.pixiTint, {
        tint: {
          colour: { value: [1, 0.5, 0.25], type: 'vec3<f32>' },
          gain: { value: 0.25, type: 'f32' },
          steps: { value: new Float32Array([0, 1, 0, 0, 0, 3, 0, 0]), type: 'vec4<f32>', size: 2 },
          lane: { value: 1, type: 'i32' },
          turn: { value: new Float32Array([0, 1, 0, 0, 0, 1, 1, 0, 0]), type: 'mat3x3<f32>' },
        },
      }),
    (_x, _y, u, v) => {
      const [r, g, b] = texelAt(u + 1 / SIZE.width, v)
      return [b, r * 0.5, g * 0.25].map((value) => value * 0.75)
    },
  ],
  'awkward spellings': [
    () =>
      filtered(shaders.pixiAwkward, {
        textureMask: source,
        maskSampler: source.style,
        amount: { amount: { value: 0.25, type: 'f32' } },
      }),
    (_x, _y, u, v) => texelAt(u, v).map((value, i) => value * 0.75 + TEXELS[3][i] * 0.25),
  ],
})

export async function pixi(shaders) {
  for (const api of ['webgl', 'webgpu'])
    for (const [name, [sceneOf, shade]] of Object.entries(casesOf(shaders)))
      for (const target of ['canvas', 'texture'])
        for (const resolution of [1, 2]) {
          const picture = draw(await rendererFor(api), sceneOf(), target, resolution)
          expectPicture(`${name}, ${api}, ${target}, resolution ${resolution}`, picture, (x, y) =>
            shade(x, y, x / picture.width, y / picture.height),
          )
        }
}
