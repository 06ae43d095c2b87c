// A build of many shaders that each import one function, from a large library and from a small one.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { build, type Plugin } from 'esbuild'
import { createProject, removeProject } from '../test/bundlers/project.js'
import { medianOf, type Row, ratioOf } from './row.js'
import { stepFunction, times } from './synthetic.js'
import { cpuTime, newText, type Turn, takeTurns } from './turns.js'

const SHADERS = 200
const ROUNDS = 9
/** The counts of functions that make about 170 KB and 1 KB. */
const [LARGE, SMALL] = [1520, 9]

const shaderOf = (step: number): string => `import super::library::step${step};
@fragment fn shade(@location(0) x: f32) -> @location(0) vec4f { return vec4f(step${step}(x)); }`

function createApp(functions: number): string {
  const shaders = Array.from({ length: SHADERS }, (_, i) => [`shader${i}.wesl`, shaderOf(i % functions)])
  return createProject({
    ...Object.fromEntries(shaders),
    'main.js': times(SHADERS, (i) => `export { default as shader${i} } from './shader${i}.wesl'`),
  })
}

export async function measure(): Promise<Row[]> {
  const { default: polyshade }: { default: () => Plugin } = await import(
    new URL('../dist/esbuild.js', import.meta.url).href
  )
  const apps = [LARGE, SMALL].map((functions) => ({ root: createApp(functions), text: times(functions, stepFunction) }))
  const sides = apps.map(
    ({ root, text }): Turn =>
      async () => {
        // Each build parses its library, as that of a new process would.
        await writeFile(join(root, 'library.wesl'), newText(text))
        return cpuTime(() =>
          build({ absWorkingDir: root, entryPoints: ['main.js'], bundle: true, write: false, plugins: [polyshade()] }),
        )
      },
  )
  try {
    await takeTurns(2, sides)
    const [large, small] = await takeTurns(ROUNDS, sides)
    const [largeSize, smallSize] = apps.map(({ text }) => `${Math.round(text.length / 1000)} KB`)
    return [
      {
        measure: `An esbuild build of ${SHADERS} shaders that each import a function of a ${largeSize} library`,
        beside: `a ${smallSize} library`,
        figure: ratioOf(large, small),
        unit: 'x the time',
        target: { atMost: 2 },
        detail: `${medianOf(large).toFixed(0)} and ${medianOf(small).toFixed(0)} ms`,
      },
    ]
  } finally {
    for (const { root } of apps) removeProject(root)
  }
}
