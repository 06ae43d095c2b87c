// Runs jobs and scenes on Mesa's software drivers.
import { condaVersion, debianVersion, installed } from './installation.js'
import { type Answer, type Job, toAnswer } from './job.js'
import { nativeJudge, openNative } from './native.js'
import { type Scene, sceneFields, sceneOf } from './scene.js'

/** A shader runs once, so compiling is nearly all the cost: LLVM's optimiser and worker threads only add to it. */
const LLVMPIPE = { GALLIVM_PERF: 'nopt', LP_NUM_THREADS: '0', MESA_SHADER_CACHE_DISABLE: 'true' }

export const lavapipe = () => ({
  version: condaVersion('mesa-lavapipe'),
  env: { ...LLVMPIPE, VK_ICD_FILENAMES: installed('mesa-lavapipe/share/vulkan/icd.d/lvp_icd.x86_64.json') },
})

const vulkanRecipe = () => ({ ...lavapipe(), flags: ['-lvulkan'] })

const vulkan = nativeJudge('vulkan-run', vulkanRecipe)

/** Runs every scene anew, with the driver set as `env` says. */
export function openVulkan(env: Record<string, string>): (scene: Scene) => Promise<Answer> {
  const { send } = openNative('vulkan-run', { ...vulkanRecipe(), env })
  return (scene) => send(sceneFields(scene)).then(toAnswer)
}

const glRecipe = (version: string, env = {}) => ({
  version,
  env: { ...LLVMPIPE, LIBGL_ALWAYS_SOFTWARE: '1', ...env },
  flags: ['-lEGL', '-lGL'],
  // Mesa takes over a minute to compile three of the execution tests, on an idle machine.
  timeout: 400_000,
})

const gl = nativeJudge('gl-run', () => glRecipe(debianVersion('libgl1-mesa-dri')))

const recentGl = nativeJudge('gl-run', () =>
  glRecipe(condaVersion('mesa-llvmpipe'), {
    __EGL_VENDOR_LIBRARY_FILENAMES: installed('mesa-llvmpipe/share/glvnd/egl_vendor.d/50_mesa.json'),
    LD_LIBRARY_PATH: installed('mesa-llvmpipe/lib'),
  }),
)

/** SPIR-V on lavapipe. Validate it first: a bad module or an unbound buffer crashes the driver. */
export const showOnVulkan = (scene: Scene): Promise<Answer> => vulkan(sceneFields(scene)).then(toAnswer)
export const runOnVulkan = (job: Job): Promise<Answer> => showOnVulkan(sceneOf(job))

/** GLSL 450 or 310 es. Sets are ignored, and loops stop silently after 65,535 rounds. */
export const showOnGl = (scene: Scene): Promise<Answer> => gl(sceneFields(scene)).then(toAnswer)
export const runOnGl = (job: Job): Promise<Answer> =>
  (job.needsRecentMesa ? recentGl : gl)(sceneFields(sceneOf(job))).then(toAnswer)
