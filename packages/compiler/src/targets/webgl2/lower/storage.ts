// The one pass that sets this target apart from GLSL ES 3.00. It leaves nothing that WebGL2 lacks of storage and
// compute, and does not touch a shader that uses neither.

import { rootOf } from '../../../ir/expression.js'
import { isEntry, type Module } from '../../../ir/module.js'
import { StatementKind } from '../../../ir/statement.js'
import { Trait } from '../../../ir/traits.js'
import { rewrite } from '../../../lower/rewriter.js'
import { expandUniformLoads } from '../../../lower/uniform-loads.js'
import type { Job, TargetPass } from '../../glsl/job.js'
import { objectTo } from '../refusals.js'
import { lowerAtomics } from './atomics.js'
import { lowerBuffers } from './buffers.js'
import { Additions } from './code.js'
import { guardStores } from './guard-stores.js'
import { type Drawn, lowerKernel } from './kernel.js'
import { lowerStorageTextures, storageTextureOf } from './storage-textures.js'

export const lowerStorage: TargetPass = (source, job) => {
  const computes = job.entryPoints[0]?.entry.stage === 'compute'
  if (!computes && !source.globals.some((global) => global.space === 'storage' || storageTextureOf(global)))
    return source

  job.reports.glsl = {}
  const added = new Additions(job)
  const [plain, sums] = lowerAtomics(lowerStorageTextures(expandUniformLoads(source), added), job)
  const kernel = computes && plain.functions.find(isEntry)
  const { module, accesses, owned } = kernel ? lowerKernel(plain, kernel, sums, added) : refuseStores(plain, job)
  return added.addedTo(lowerBuffers(guardStores(module, owned, job.boundsChecks), accesses, added))
}

function refuseStores(module: Module, job: Job): Drawn {
  const origin = job.entryPoints.length > 0 ? 'a fragment shader' : 'a library'
  const loading = rewrite(module, {
    traits: Trait.Storage,
    kind: StatementKind.Assign,
    statement(node, rewriter) {
      const { space, name } = rootOf(node.args[0])
      if (space !== 'storage') return rewriter.emit(node)
      objectTo(job, node.at, `a store to '${name}' from ${origin}`, 'write to a render target, or store from a kernel')
    },
  })
  return { module: loading, accesses: new Map(), owned: new Set() }
}
