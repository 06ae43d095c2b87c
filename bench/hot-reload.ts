// From saving a 10 KB shader to its listener's call, through Vite's dev server and its module runner.
import { writeFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { createServerModuleRunner, type Plugin } from 'vite'
import { loadPlugin, withDevServer } from './dev-server.js'
import { shaderAt } from './edited-shader.js'
import { medianOf, type Row, spreadOf } from './row.js'

const WARM_UP = 30
const SAVES = 40
/** Vite's watcher drops a change within 50 ms of the last. */
const PAUSE = 70

type Hook = (this: unknown, ...args: unknown[]) => unknown

/** Counts the time during which any of the plugin's hooks is under way. */
class HookClock {
  total = 0
  private running = 0
  private since = 0

  timed(hook: Hook): Hook {
    const start = (): void => {
      if (this.running++ === 0) this.since = performance.now()
    }
    const stop = (): void => {
      if (--this.running === 0) this.total += performance.now() - this.since
    }
    return function (...args) {
      start()
      const result = hook.apply(this, args)
      if (result instanceof Promise) return result.finally(stop)
      stop()
      return result
    }
  }
}

async function timedPlugin(clock: HookClock): Promise<Plugin> {
  const plugin = await loadPlugin()
  const hooks = plugin as { hotUpdate: Hook; load: { handler: Hook } }
  hooks.hotUpdate = clock.timed(hooks.hotUpdate)
  hooks.load.handler = clock.timed(hooks.load.handler)
  return plugin
}

async function rowOf(query: string): Promise<Row> {
  const clock = new HookClock()
  const wholes: number[] = []
  const shares: number[] = []
  await withDevServer(await timedPlugin(clock), {}, async (server, file) => {
    const runner = createServerModuleRunner(server.environments.ssr, { hmr: { logger: false } })
    const { onUpdate } = await runner.import<{ onUpdate(listener: () => void): void }>(`/scene.wgsl${query}`)
    let updated = (): void => {}
    onUpdate(() => updated())
    for (let edit = 1; edit <= WARM_UP + SAVES; edit++) {
      const text = shaderAt(edit)
      await setTimeout(PAUSE)
      clock.total = 0
      const start = performance.now()
      await new Promise<void>((resolve, reject) => {
        updated = resolve
        AbortSignal.timeout(10_000).onabort = () => reject(new Error(`save ${edit} gave no update`))
        writeFileSync(file, text)
      })
      wholes.push(performance.now() - start)
      shares.push(clock.total)
    }
    await runner.close()
  })
  return {
    measure: `The plugin's share of a hot reload of 10 KB, \`scene.wgsl${query}\``,
    figure: spreadOf(shares.slice(WARM_UP)),
    unit: 'ms',
    target: { atMost: 10 },
    detail: `${medianOf(wholes.slice(WARM_UP)).toFixed(1)} ms from the save to the listener`,
  }
}

export async function measure(): Promise<Row[]> {
  return [await rowOf(''), await rowOf('?glsl'), await rowOf('?variants')]
}
