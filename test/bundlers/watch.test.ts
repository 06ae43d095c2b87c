import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { appOf, BROKEN, shaderOf } from './fixtures.js'
import { BUNDLERS, watch } from './harness.js'
import { createProject, removeProject } from './project.js'

test.each(BUNDLERS)('%s rebuilds on an edit, and recovers from a broken one', async (bundler) => {
  const root = createProject({
    'app.js': appOf({ msl: './a.wgsl?msl', glsl: './a.wgsl?glsl', all: './a.wgsl?variants' }),
    'a.wgsl': BROKEN,
  })
  let latest
  const stop = await watch(bundler, root, (outcome) => {
    latest = outcome
  })
  onTestFinished(async () => {
    await stop()
    removeProject(root)
  })
  const shows = (read, text) => expect.poll(() => read(latest), { timeout: 15_000 }).toContain(text)
  const edit = async (text) => {
    // A watcher starts a moment after it reports its build.
    await setTimeout(200)
    writeFileSync(join(root, 'a.wgsl'), text)
  }

  await shows((error) => error.message, "unknown name 'missing'")
  await edit(shaderOf(11))
  await shows((app) => app.msl, '11.0')
  await edit(shaderOf(222))
  await shows((app) => app.glsl.fragment, '222.0')
  await shows((app) => app.all.wgsl, '222')
  await edit(BROKEN)
  await shows((error) => error.message, "unknown name 'missing'")
  await edit(shaderOf(3333))
  await shows((app) => app.msl, '3333.0')
})
