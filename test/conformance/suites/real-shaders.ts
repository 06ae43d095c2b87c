import { reflect } from '../../built.js'
import { checkMsl } from '../../oracles/metal/check.js'
import { glslang } from '../judges/glslang.js'
import { dxc } from '../judges/hlsl-compilers.js'
import { judged } from '../outcome.js'
import { realShaders } from '../shared.js'
import { spirvVal } from '../targets/spirv.js'

/** One app that imports every shader for every target. GLSL takes an import for each entry point. */
function appFor(shaders) {
  const files = Object.fromEntries(shaders.map(({ name, source }) => [name, source]))
  const queries = shaders.flatMap(({ name, source }) => [
    `${name}?msl`,
    `${name}?hlsl`,
    `${name}?spirv`,
    ...reflect(source).entryPoints.map((entry) => `${name}?entry=${entry.name}&glsl`),
  ])
  const imports = queries.map((query, i) => `import code${i}, { entryPoints as entries${i} } from './${query}'`)
  const list = queries.map((query, i) => `{ query: '${query}', code: code${i}, entryPoints: entries${i} }`)
  return { ...files, 'app.js': `${imports.join('\n')}\nexport const outputs = [${list.join(', ')}]` }
}

const JUDGES = { msl: checkMsl, hlsl: dxc, glsl: glslang, spirv: spirvVal }

const throughBundler = (bundler) => async (shaders) => {
  const { bundle } = await import('../../bundlers/harness.js')
  const { exports } = await bundle(bundler, appFor(shaders), { glsl: { version: '450' } })
  const stagesOf = (target) =>
    exports.outputs
      .filter(({ query }) => query.endsWith(target))
      .flatMap(({ query, code, entryPoints }) =>
        entryPoints.map((described) => ({
          ...described,
          id: `${query} ${described.name}`,
          code: target === 'glsl' ? code[described.stage] : code,
          entry: described.outputName,
        })),
      )

  const outcomes = []
  for (const [target, judge] of Object.entries(JUDGES)) {
    const stages = stagesOf(target)
    for (const [i, fault] of (await judge(stages)).entries())
      outcomes.push({ ...judged(stages[i].id, fault), groups: [`${target} entry points`] })
  }
  return outcomes
}

export const realShaderSuites = ['vite', 'webpack', 'esbuild'].map((bundler) => ({
  name: `real-shaders/${bundler}`,
  rows: realShaders,
  run: throughBundler(bundler),
}))
