// Edits to the files that shaders include and import.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { BROKEN, gainOf, MAIN } from '../fixtures.js'
import { type Scenario, until } from './page.js'

/** Reports each update of each shader, with the value of its `gainOf`. */
const appOf = (...names: string[]): string =>
  `${names
    .map(
      (name, i) => `import { onUpdate as on${i} } from './${name}'
      on${i}((next) => report('${name} ' + /return (\\d+)/.exec(next.default)[1]))`,
    )
    .join('\n')}
  report('start')`

export const MODULE_SCENARIOS: Scenario[] = [
  {
    name: 'an edit updates exactly the shaders that use the file',
    files: () => ({
      'app.js': appOf('a.wgsl', 'b.wesl', 'c.wgsl?unchecked'),
      'a.wgsl': `#include mid.wgsl\n${MAIN}`,
      'b.wesl': `import package::lib::deep::gain;\n${MAIN}`,
      'c.wgsl': '#include other.wgsl',
      'mid.wgsl': '#include lib/deep.wgsl',
      'lib/deep.wgsl': gainOf(11),
      'other.wgsl': gainOf(99),
    }),
    async play({ edit, reports }) {
      await reports('start')
      edit(gainOf(22), 'lib/deep.wgsl')
      await reports('a.wgsl 22', 'b.wesl 22')
      edit('#include other.wgsl', 'mid.wgsl')
      await reports('a.wgsl 99')
      edit(gainOf(33), 'lib/deep.wgsl')
      await reports('b.wesl 33')
      edit(gainOf(44), 'other.wgsl')
      await reports('a.wgsl 44', 'c.wgsl?unchecked 44')
      edit(gainOf(55), 'lib/deep.wesl')
      await reports('b.wesl 55')
    },
  },
  {
    name: 'an edit to a module that only one variant reads updates the set',
    files: () => ({
      'app.js': `import { onUpdate } from './a.wesl?const.K=vec2(7 - 4, 1e+1).x&variants'
        onUpdate(({ default: { wgsl, glsl } }) => report([wgsl, glsl.fragment].map((text) => /return (\\d+)/.exec(text)[1]).join()))
        report('start')`,
      'a.wesl': `#ifdef TARGET_GLSL\nimport package::gl::*;\n#else\n${gainOf(11)}\n#endif\nconst_assert constants::K == 3;\n${MAIN}`,
      'gl.wesl': gainOf(22),
    }),
    async play({ edit, reports }) {
      await reports('start')
      edit(gainOf(33), 'gl.wesl')
      await reports('11,33')
    },
  },
  {
    name: 'an included file is missing at first, then broken, deleted and put back',
    files: () => ({ 'app.js': appOf('a.wgsl'), 'a.wgsl': `\n#include part.wgsl\n${MAIN}` }),
    async play({ root, edit, reports, shows }) {
      await shows(/a\.wgsl:2:1/)
      await reports()
      edit(gainOf(11), 'part.wgsl')
      await reports('start')
      edit(BROKEN, 'part.wgsl')
      await shows(/part\.wgsl:2:10/)
      await reports()
      rmSync(join(root, 'part.wgsl'))
      await shows(/a\.wgsl:2:1/)
      await reports()
      edit(gainOf(22), 'part.wgsl')
      await reports('a.wgsl 22')
      await shows('')
    },
  },
  {
    name: 'an edit that breaks one user of a file is not lost on the other',
    files: () => ({
      'app.js': appOf('a.wgsl', 'b.wgsl'),
      'a.wgsl': `#include part.wgsl\nconst taken = 1;\n${MAIN}`,
      'b.wgsl': `#include part.wgsl\n${MAIN}`,
      'part.wgsl': gainOf(11),
    }),
    async play({ events, edit, reports, shows }) {
      await reports('start')
      edit(`${gainOf(22)}const taken = 2;`, 'part.wgsl')
      await shows(/a\.wgsl:2:7/)
      edit(`#include part.wgsl\n${MAIN}`)
      await until(() => events.toSorted(), ['a.wgsl 22', 'b.wgsl 22'])
    },
  },
]
