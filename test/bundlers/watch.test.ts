import { join } from 'node:path'
import { describe, test } from 'vitest'
import { appOf, BROKEN, gainOf, MAIN, shaderOf } from './fixtures.js'
import { BUNDLERS, watch } from './harness.js'
import { createProject, removeProject } from './project.js'
import { eventually, saveUntil } from './saving.js'
import { underTest } from './versions.js'

async function watching({ expect, onTestFinished }, bundler, files, setup?) {
  const root = createProject(files)
  let latest
  const stop = await watch(bundler, root, (outcome) => (latest = outcome), setup)
  onTestFinished(async () => {
    await stop()
    removeProject(root)
  })
  let edited
  return {
    shows(read, text) {
      const check = () => expect(read(latest)).toContain(text)
      return edited ? saveUntil(edited.path, edited.text, check) : eventually(check)
    },
    /** Takes effect with the next `shows`. No text deletes the file. */
    edit(text, name = 'a.wgsl') {
      edited = { path: join(root, name), text }
    },
  }
}

// These spend their time waiting.
describe.concurrent.each(BUNDLERS)('%s', (bundler) => {
  test('rebuilds on an edit, and recovers from a broken one', async (context) => {
    const { shows, edit } = await watching(context, bundler, {
      'app.js': appOf({ msl: './a.wgsl?msl', glsl: './a.wgsl?glsl', all: './a.wgsl?variants' }),
      'a.wgsl': BROKEN,
    })
    await shows((error) => error.message, "unknown name 'missing'")
    edit(shaderOf(11))
    await shows((app) => app.msl, '11.0')
    edit(shaderOf(222))
    await shows((app) => app.glsl.fragment, '222.0')
    await shows((app) => app.all.wgsl, '222')
    edit(BROKEN)
    await shows((error) => error.message, "unknown name 'missing'")
    edit(shaderOf(3333))
    await shows((app) => app.msl, '3333.0')
  })

  test('rebuilds when an included file is created, edited or deleted', async (context) => {
    const { shows, edit } = await watching(
      context,
      bundler,
      {
        'app.js': appOf({ text: './a.wgsl?wgsl' }),
        'a.wgsl': `#include mid.wgsl\n${MAIN}`,
        'mid.wgsl': '#include lib/deep.wgsl\n',
      },
      { aliases: { '@fx': 'src/fx' } },
    )
    await shows((error) => error.message, "cannot find 'lib/deep.wgsl'")
    for (const value of [11, 222]) {
      edit(gainOf(value), 'lib/deep.wgsl')
      await shows((app) => app.text, gainOf(value))
    }
    edit(undefined, 'lib/deep.wgsl')
    await shows((error) => error.message, "cannot find 'lib/deep.wgsl'")
    for (const value of [3333, 5]) {
      edit(gainOf(value), 'lib/deep.wgsl')
      await shows((app) => app.text, gainOf(value))
    }
    edit('#include @fx/gain.wgsl', 'mid.wgsl')
    await shows((error) => error.message, "cannot find '@fx/gain.wgsl'")
    edit(gainOf(44), 'src/fx/gain.wgsl')
    await shows((app) => app.text, gainOf(44))
  })

  test('rebuilds when a new file changes what an import means', async (context) => {
    const { shows, edit } = await watching(context, bundler, {
      'app.js': appOf({ text: './a.wesl' }),
      'a.wesl': `import package::fx::gain;\n${MAIN}`,
      'fx.wgsl': gainOf(11),
      'gpu/fx.wesl': gainOf(33),
    })
    await shows((app) => app.text, gainOf(11))
    edit(gainOf(22), 'fx.wesl')
    await shows((app) => app.text, gainOf(22))
    edit('root = "gpu"', 'wesl.toml')
    await shows((app) => app.text, gainOf(33))
  })
})

test.concurrent.for(underTest('esbuild', 'rolldown'))(
  "%s rebuilds when a file appears behind a tsconfig's paths",
  async (bundler, context) => {
    const { shows, edit } = await watching(context, bundler, {
      'app.js': appOf({ text: './a.wgsl' }),
      'a.wgsl': `#include @fx/gain.wgsl\n${MAIN}`,
      'tsconfig.json': '{ "extends": "./base.json" } // a comment',
      'base.json': '{ "compilerOptions": { "paths": { "@fx/*": ["./first/*", "./second/fx/*"] } } }',
    })
    await shows((error) => error.message, "cannot find '@fx/gain.wgsl'")
    edit(gainOf(11), 'second/fx/gain.wgsl')
    await shows((app) => app.text, gainOf(11))
  },
)
