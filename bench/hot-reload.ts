// From saving a 10 KB shader to its listener's call, through Vite's dev server and its module runner.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { createServer, createServerModuleRunner, type Plugin } from 'vite'

const SHADER_BYTES = 9_800
const WARM_UP = 30
const SAVES = 40
/** Vite's watcher drops a change within 50 ms of the last. */
const PAUSE = 70

const { default: polyshade }: { default: () => Plugin } = await import(new URL('../dist/vite.js', import.meta.url).href)

const layer = (i: number): string => `
// One layer of light, over those before it.
fn layer${i}(point: vec3f, normal: vec3f, below: vec3f) -> vec3f {
  let toLight = normalize(scene.sun - point * ${i}.5);
  var glow = max(dot(normal, toLight), 0.0);
  for (var octave = 1; octave < 4; octave++) {
    glow += sin(point.x * f32(octave) + scene.time) / f32(octave * ${i + 2});
  }
  if (glow > 1.0) { glow = sqrt(glow); }
  return mix(below, scene.tint.rgb * glow, smoothstep(0.0, 1.0, normal.y));
}
`

/** Each save has new text, so no cache can answer. */
function shaderAt(save: number): string {
  let text = `struct Scene { camera: mat4x4f, tint: vec4f, sun: vec3f, time: f32 }
struct Surface { @builtin(position) clip: vec4f, @location(0) point: vec3f, @location(1) normal: vec3f }
@group(0) @binding(0) var<uniform> scene: Scene;
@vertex fn place(@location(0) point: vec3f, @location(1) normal: vec3f) -> Surface {
  return Surface(scene.camera * vec4f(point, 1.0), point, normal);
}
`
  let calls = ''
  for (let i = 0; text.length + calls.length < SHADER_BYTES; i++) {
    text += layer(i)
    calls += `  color = layer${i}(surface.point, surface.normal, color);\n`
  }
  return `${text}@fragment fn paint(surface: Surface) -> @location(0) vec4f {
  var color = vec3f(${save}.0);\n${calls}  return vec4f(color, 1.0);\n}\n`
}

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

function timedPlugin(clock: HookClock): Plugin {
  const plugin = polyshade()
  const hooks = plugin as { hotUpdate: Hook; load: { handler: Hook } }
  hooks.hotUpdate = clock.timed(hooks.hotUpdate)
  hooks.load.handler = clock.timed(hooks.load.handler)
  return plugin
}

function summary(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b)
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) =>
    sorted[Math.round(share * (times.length - 1))].toFixed(1),
  )
  return `${median} (${low} to ${high})`
}

async function measure(query: string): Promise<Record<string, string>> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'polyshade-')))
  const file = join(root, 'scene.wgsl')
  writeFileSync(file, shaderAt(0))
  const clock = new HookClock()
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [timedPlugin(clock)],
    server: { middlewareMode: true, ws: false },
  })
  const runner = createServerModuleRunner(server.environments.ssr, { hmr: { logger: false } })
  try {
    const { onUpdate } = await runner.import<{ onUpdate(listener: () => void): void }>(`/scene.wgsl${query}`)
    let updated = (): void => {}
    onUpdate(() => updated())
    const saves: { whole: number; ours: number }[] = []
    for (let save = 1; save <= WARM_UP + SAVES; save++) {
      const text = shaderAt(save)
      await setTimeout(PAUSE)
      clock.total = 0
      const start = performance.now()
      await new Promise<void>((resolve, reject) => {
        updated = resolve
        AbortSignal.timeout(10_000).onabort = () => reject(new Error(`save ${save} gave no update`))
        writeFileSync(file, text)
      })
      if (save > WARM_UP) saves.push({ whole: performance.now() - start, ours: clock.total })
    }
    return {
      import: `scene.wgsl${query}`,
      'save to update, ms': summary(saves.map(({ whole }) => whole)),
      "the plugin's share, ms": summary(saves.map(({ ours }) => ours)),
    }
  } finally {
    await runner.close()
    await server.close()
    rmSync(root, { recursive: true })
  }
}

console.log(
  `Hot reload of ${shaderAt(0).length} bytes in Vite, with source maps, to a listener in Node; medians and quartiles of ${SAVES} warm saves. Node ${process.version}, ${cpus()[0].model}.`,
)
const rows = []
for (const query of ['', '?glsl', '?variants']) rows.push(await measure(query))
console.table(rows)
