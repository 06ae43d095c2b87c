// Each app reports 'start' when its entry runs, so a second 'start' means that the page has lost its state.
import { appendFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BROKEN, shaderOf } from '../fixtures.js'
import { MODULE_SCENARIOS } from './module-scenarios.js'
import { type Scenario, until } from './page.js'

export const AT_FAULT = /a\.wgsl:2:10/

/** Finds the value of `shaderOf` in the default export of any target. */
const VALUE = `const valueOf = (shader) => /[(](\\d\\d)\\b/.exec(shader.fragment ?? shader)[1]\n`

const LISTENING_APP = `${VALUE}
  import shader, { onUpdate } from './a.wgsl?msl'
  report('start ' + valueOf(shader))
  onUpdate((next) => report('update ' + valueOf(next.default)))`

const uniformShader = (members: string, binding: number, value: number): string =>
  `struct Look { ${members} }
   @group(0) @binding(${binding}) var<uniform> look: Look;
   @fragment fn paint() -> @location(0) vec4f { return vec4f(look.a * ${value}); }`

export const SCENARIOS: Scenario[] = [
  {
    name: 'edit, break, fix and edit again',
    files: () => ({ 'app.js': LISTENING_APP, 'a.wgsl': shaderOf(11) }),
    async play({ edit, reports, shows }) {
      await reports('start 11')
      for (const value of [22, 33]) {
        edit(shaderOf(value))
        await reports(`update ${value}`)
      }
      edit(BROKEN)
      await shows(AT_FAULT)
      await reports()
      edit(`\n${BROKEN}`)
      await shows(/a\.wgsl:3:10/)
      await reports()
      for (const value of [44, 55]) {
        edit(shaderOf(value))
        await reports(`update ${value}`)
        await shows('')
      }
    },
  },
  {
    name: 'an edit adds a kept override',
    files: () => ({
      'app.js': `import shader, { onUpdate } from './a.wgsl?keep-overrides&glsl'
        const keptIn = ({ entryPoints }) => entryPoints[0].overrides.map(({ name }) => name)
        report('start ' + keptIn(shader).length)
        onUpdate((next) => report('update ' + keptIn(next.default)))`,
      'a.wgsl': shaderOf(11),
    }),
    async play({ edit, reports }) {
      await reports('start 0')
      edit('override gain: f32; @fragment fn paint() -> @location(0) vec4f { return vec4f(gain); }')
      await reports('update gain')
    },
  },
  {
    name: 'an edit brings storage to a shader for WebGL2',
    files: () => ({
      'app.js': `import shader, { onUpdate } from './a.wgsl?webgl2'
        const boundIn = ({ entryPoints }) => entryPoints[0].resources.map(({ name }) => name)
        report('start ' + boundIn(shader).length)
        onUpdate((next) => report('update ' + boundIn(next.default)))`,
      'a.wgsl': shaderOf(11),
    }),
    async play({ edit, reports }) {
      await reports('start 0')
      edit(
        '@group(0) @binding(0) var<storage> tint: vec4f; @fragment fn paint() -> @location(0) vec4f { return tint; }',
      )
      await reports('update tint')
    },
  },
  {
    name: 'an edit changes a function that runs as JavaScript',
    files: () => ({
      'app.js': `import { Set, onUpdate } from './a.wgsl?js'
        report('start ' + Set())
        onUpdate((next) => report('update ' + next.Set() + ' ' + next.default().functions.Set()))`,
      'a.wgsl': 'fn Set() -> u32 { return 11; }',
    }),
    async play({ edit, reports }) {
      await reports('start 11')
      edit('fn Set() -> u32 { return 22; }')
      await reports('update 22 22')
    },
  },
  {
    name: 'the first edit is broken',
    files: () => ({ 'app.js': LISTENING_APP, 'a.wgsl': shaderOf(11) }),
    async play({ edit, reports, shows }) {
      await reports('start 11')
      edit(BROKEN)
      await shows(AT_FAULT)
      await reports()
      edit(shaderOf(22))
      await reports('update 22')
      await shows('')
    },
  },
  {
    name: 'an error stays on show while other files are edited',
    files: (hot) => ({
      'app.js': `${LISTENING_APP}
        import './other.js'
        import { onUpdate as onSea } from './sea.wgsl'
        onSea(() => {})`,
      'other.js': `${hot}.accept()`,
      'a.wgsl': shaderOf(11),
      'sea.wgsl': shaderOf(11),
    }),
    async play({ root, events, edit, reports, shows }) {
      await reports('start 11')
      edit(BROKEN)
      await shows(AT_FAULT)
      edit(BROKEN, 'sea.wgsl')
      await shows(/sea\.wgsl:2:10/)
      await reports()
      edit(shaderOf(22), 'sea.wgsl')
      await shows(/^(?![^]*sea\.wgsl)[^]*a\.wgsl:2:10/)
      appendFileSync(join(root, 'other.js'), '\n// edited')
      await reports()
      await shows(AT_FAULT)
      edit(shaderOf(33))
      await until(() => events, ['update 33'])
      await shows('')
    },
  },
  {
    name: 'the file is saved by a rename, then deleted and put back',
    files: () => ({ 'app.js': LISTENING_APP, 'a.wgsl': shaderOf(11) }),
    async play({ root, events, edit, reports, shows }) {
      await reports('start 11')
      writeFileSync(join(root, 'draft.txt'), shaderOf(22))
      renameSync(join(root, 'draft.txt'), join(root, 'a.wgsl'))
      await reports('update 22')
      rmSync(join(root, 'a.wgsl'))
      await shows(/a\.wgsl/)
      edit(shaderOf(33))
      await until(() => events.at(-1), / 33$/)
    },
  },
  {
    name: 'the file is broken at first load',
    files: () => ({ 'app.js': LISTENING_APP, 'a.wgsl': BROKEN }),
    async play({ edit, reports, shows }) {
      await shows(AT_FAULT)
      await reports()
      edit(shaderOf(11))
      await reports('start 11')
      await shows('')
      edit(shaderOf(22))
      await reports('update 22')
    },
  },
  {
    name: 'a listener learns whether bindings or structs changed',
    files: () => ({
      'app.js': `import { onUpdate } from './a.wgsl'
        report('start')
        onUpdate((next, changes) => report(JSON.stringify(changes)))`,
      'a.wgsl': uniformShader('a: f32, b: f32', 0, 1),
    }),
    async play({ edit, reports }) {
      await reports('start')
      const steps: [string, boolean, boolean][] = [
        [uniformShader('a: f32, b: f32', 0, 2), false, false],
        [uniformShader('a: f32, b: f32', 1, 2), true, false],
        [uniformShader('b: f32, a: f32', 1, 2), false, true],
        [uniformShader('b: vec4f, a: f32', 1, 2), true, true],
        [`// moved\n${uniformShader('b: vec4f, a: f32', 1, 2)}`, false, false],
      ]
      for (const [text, bindingsChanged, structsChanged] of steps) {
        edit(text)
        await reports(JSON.stringify({ bindingsChanged, structsChanged }))
      }
    },
  },
  {
    name: 'every variant updates, once',
    files: () => ({
      'app.js': `${VALUE}
        import { onUpdate as onPlain } from './a.wgsl'
        import { onUpdate as onGlsl } from './a.wgsl?glsl'
        import { onUpdate as onAll } from './a.wgsl?variants'
        import load, { onUpdate as onLazy } from './a.wgsl?entry=paint&lazy-variants'
        onPlain((next) => report('plain ' + valueOf(next.default)))
        onGlsl((next) => report('glsl ' + valueOf(next.fragment) + ' ' + next.entryPoints[0].name))
        onAll((next) => report('all ' + valueOf(next.default.wgsl) + ' ' + valueOf(next.glsl)))
        onLazy(async (next) => report('lazy ' + valueOf(await next.default.glsl())))
        load.wgsl().then((shader) => report('start ' + valueOf(shader)))`,
      'a.wgsl': shaderOf(11),
    }),
    async play({ edit, reports }) {
      await reports('start 11')
      for (const value of [22, 33]) {
        edit(shaderOf(value))
        await reports(`plain ${value}`, `glsl ${value} paint`, `all ${value} ${value}`, `lazy ${value}`)
      }
    },
  },
  {
    name: 'an edit that one variant cannot express reaches none',
    files: () => ({
      'app.js': `${LISTENING_APP}
        import { onUpdate as onAll } from './a.wgsl?variants'
        onAll((next) => report('all ' + valueOf(next.glsl)))`,
      'a.wgsl': shaderOf(11),
    }),
    async play({ events, edit, reports, shows }) {
      await reports('start 11')
      edit(`${shaderOf(11)}@vertex fn place() -> @builtin(position) vec4f { return textureGather(0, t, s, vec2f()); }
@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;`)
      await shows(/a\.wgsl:2:\d+/)
      await reports()
      edit(shaderOf(22))
      // On its way to the fix, webpack also runs the variants of the broken build that did compile.
      await until(() => events.filter((event) => !event.endsWith('11')).sort(), ['all 22', 'update 22'])
    },
  },
  {
    name: 'one listener accepts for every importer, even after another has thrown',
    files: () => ({
      'app.js': `import './other.js'\nimport './faulty.js'\n${LISTENING_APP}`,
      'other.js': `import './a.wgsl?msl'\nreport('other')`,
      'faulty.js': `import { onUpdate } from './a.wgsl?msl'\nonUpdate(() => { throw 'a listener that fails on purpose' })`,
      'a.wgsl': shaderOf(11),
    }),
    async play({ edit, reports }) {
      await reports('other', 'start 11')
      edit(shaderOf(22))
      await reports('update 22')
    },
  },
  {
    name: 'with no listener the importer runs again, once',
    files: (hot) => ({
      'app.js': `import './scene.js'\nreport('start')`,
      'scene.js': `${VALUE}
        import text from './a.wgsl'
        import all from './a.wgsl?variants'
        report('scene ' + valueOf(text) + ' ' + valueOf(all.glsl))
        ${hot}.accept()`,
      'a.wgsl': shaderOf(11),
    }),
    async play({ edit, reports, shows }) {
      await reports('scene 11 11', 'start')
      edit(shaderOf(22))
      await reports('scene 22 22')
      edit(BROKEN)
      await shows(AT_FAULT)
      await reports()
      edit(shaderOf(33))
      await reports('scene 33 33')
    },
  },
  {
    name: 'with no listener an importer may accept the shader by name',
    files: (hot) => ({
      'app.js': `${VALUE}
        import shader from './a.wgsl'
        report('start')
        ${hot}.accept('./a.wgsl', (next) => report('accepted ' + valueOf(next.default ?? shader)))`,
      'a.wgsl': shaderOf(11),
    }),
    async play({ edit, reports }) {
      await reports('start')
      for (const value of [22, 33]) {
        edit(shaderOf(value))
        await reports(`accepted ${value}`)
      }
    },
  },
  {
    name: 'once the last listener has stopped, an edit reloads the page',
    files: () => ({
      'app.js': `${VALUE}
        import shader, { onUpdate } from './a.wgsl'
        report('start ' + valueOf(shader))
        const stop = onUpdate((next) => { report('update ' + valueOf(next.default)); setTimeout(stop) })`,
      'a.wgsl': shaderOf(11),
    }),
    async play({ edit, reports }) {
      await reports('start 11')
      edit(shaderOf(22))
      await reports('update 22')
      edit(shaderOf(33))
      await reports('start 33')
    },
  },
  ...MODULE_SCENARIOS,
]
