// Reference results for WGSL, from Dawn (Chrome's WebGPU) on lavapipe.
// Dawn 0.6.2 zeroes a `var` with no initializer in a loop only once, where the specification does so on every lap.
import { fileURLToPath } from 'node:url'
import { serialize } from 'node:v8'
import { lavapipe } from './drivers.js'
import { lazily, npmVersion } from './installation.js'
import { type Answer, type Job, toAnswer } from './job.js'
import { openProcess } from './process.js'
import { remembered } from './remembered.js'
import { type Scene, sceneOf } from './scene.js'

const identity = lazily(() => ['dawn', npmVersion('webgpu'), lavapipe()])

/** Runs every scene anew, with the driver set as `env` says. */
export function openDawn(env: Record<string, string>): (scene: Scene) => Promise<Answer> {
  const program = fileURLToPath(new URL('dawn-run.ts', import.meta.url))
  const node = [process.execPath, '--import', import.meta.resolve('tsx'), program]
  const { send } = openProcess('sh', { args: ['-c', 'exec "$@" 3>&1 1>&2', 'sh', ...node], env })
  return (scene) => send([serialize(scene)]).then(toAnswer)
}

const dawn = lazily(() => openDawn(lavapipe().env))

const run = (scene: Scene): Promise<Answer> => dawn()(scene)

/** The shaders are WGSL, and must use all that a pass binds. */
export const showOnDawn = (scene: Scene): Promise<Answer> => remembered(identity(), scene, () => run(scene))

export const runOnDawn = (job: Job): Promise<Answer> => remembered(identity(), job, () => run(sceneOf(job)))
