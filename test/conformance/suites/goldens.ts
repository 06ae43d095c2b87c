// A golden output shows only that nothing changed. Here the outside judges accept each one.

import { outputsOf, VARIANTS } from '../../goldens/outputs.js'
import { checkMsl } from '../../oracles/metal/check.js'
import { glslang } from '../judges/glslang.js'
import { dxc } from '../judges/hlsl-compilers.js'
import { dawn } from '../judges/minified.js'
import { judged } from '../outcome.js'
import { spirvVal } from '../targets/spirv.js'

const JUDGES = { wgsl: dawn, msl: checkMsl, hlsl: dxc, glsl: glslang, spirv: spirvVal }

export const suites = Object.entries(VARIANTS).map(([variant, { target }]) => ({
  name: `goldens/${variant}`,
  rows: () =>
    outputsOf(variant).flatMap(({ path, code, entryPoints }) =>
      entryPoints.map((entry) => ({ ...entry, id: `${path} ${entry.name}`, code, entry: entry.outputName })),
    ),
  run: async (rows) => (await JUDGES[target](rows)).map((fault, i) => judged(rows[i].id, fault)),
}))
