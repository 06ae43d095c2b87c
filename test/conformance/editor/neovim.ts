// Headless Neovim, set up by the manual's own lines, in a project that has the package.
import { spawnSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createProject, removeProject } from '../../bundlers/project.js'
import { ROOT, samplesOf } from '../../docs/pages.js'
import { installed } from '../../oracles/installation.js'
import { judged } from '../outcome.js'

const FILES = {
  'package.json': '{}',
  'shaders/light.wesl':
    'struct Light{power:f32,colour:vec3f}\r\n/// How bright.\r\nfn shade(light:Light)->vec3f{return light.colour*light.power;}\r\n',
  'shaders/main.wesl': `import package::light::{Light, shade};
@group(0) @binding(0) var<uniform> lamp: Light;
@fragment fn main() -> @location(0) vec4f { /* é🙂 */ return vec4f(shade(lamq), lamp.power); }
`,
}

const EXPECTED = {
  diagnostics: /^unknown-identifier lamq$/,
  'quick fix': /^shade\(lamp\)$/,
  hover: /fn shade\(light: ?Light\).*How bright/s,
  completion: /^power colour$/,
  rename: /^lamp\.watts 2$/,
  definition: /^light\.wesl 3 shade$/,
  formatting: /^fn shade\(light: Light\) -> vec3f \{\n {2}return light\.colour \* light\.watts;\n\}$/m,
  'unsaved text': /^unresolved-import$/,
}

function run(rows) {
  const nvim = installed('bin/nvim')
  const [{ text: setup }] = samplesOf('docs/editor.md').filter(({ language }) => language === 'lua')
  const root = createProject({ ...FILES, 'init.lua': setup })
  try {
    mkdirSync(join(root, 'node_modules/.bin'), { recursive: true })
    symlinkSync(join(ROOT, 'bin/polyshade.js'), join(root, 'node_modules/.bin/polyshade'))
    const script = fileURLToPath(new URL('neovim.lua', import.meta.url))
    const env = { ...process.env, XDG_STATE_HOME: root, XDG_CACHE_HOME: root }
    const { stdout, stderr } = spawnSync(nvim, ['--clean', '--headless', '-n', '-l', script], {
      cwd: root,
      env,
      encoding: 'utf8',
    })
    const results = new Map(
      stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
        .map(({ id, value }) => [id, value]),
    )
    return rows.map(({ id }) => judged(id, !EXPECTED[id].test(results.get(id)) && `got ${results.get(id)}\n${stderr}`))
  } finally {
    removeProject(root)
  }
}

export const neovim = { name: 'editor/neovim', rows: () => Object.keys(EXPECTED).map((id) => ({ id })), run }
