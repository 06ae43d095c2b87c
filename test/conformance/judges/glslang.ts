// The compilers that judge GLSL outside a browser.
import { condaFlags, condaVersion, debianVersion } from '../../oracles/installation.js'
import { nativeJudge } from '../../oracles/native.js'

const GLSLANG_STAGES = { vertex: 0, fragment: 4, compute: 5 }
const GL_STAGES = { vertex: 0x8b31, fragment: 0x8b30, compute: 0x91b9 }

const reference = nativeJudge('glslang-compile', () => ({
  version: condaVersion('glslang'),
  flags: [...condaFlags('glslang'), '-lglslang', '-lglslang-default-resource-limits'],
}))

const mesa = nativeJudge('gles-compile', () => ({
  version: debianVersion('libgl1-mesa-dri'),
  env: { LIBGL_ALWAYS_SOFTWARE: '1', MESA_SHADER_CACHE_DISABLE: 'true' },
  flags: ['-lEGL', '-lGLESv2'],
}))

const askGlslang = ({ code, stage }) => reference([GLSLANG_STAGES[stage], 0, code])

const judging = (ask) => (shaders) =>
  Promise.all(
    shaders.map(async (shader) => {
      const reply = await ask(shader)
      return reply.ok ? undefined : reply.error || 'refused with no message'
    }),
  )

/** Takes [{ code, stage }] and gives, for each, an error text or nothing. */
export const glslang = judging(askGlslang)

/** The same, but Mesa stands in where glslang lacks the ES extension for clip distances. */
export const glslangOrMesa = judging(({ code, stage }) =>
  code.includes('#extension GL_EXT_clip_cull_distance') ? mesa([GL_STAGES[stage], code]) : askGlslang({ code, stage }),
)

/** Added to the bindings of storage blocks, which GL numbers apart from uniform blocks and Vulkan does not. */
export const STORAGE_SHIFT = 16

/** Gives { ok, blobs: [spirv] } or { ok, error }. */
export const computeToSpirv = (code) => reference([GLSLANG_STAGES.compute, STORAGE_SHIFT, code])
