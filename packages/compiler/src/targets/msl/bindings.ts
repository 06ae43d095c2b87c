import { mentionedGlobals } from '../../analysis/reach.js'
import * as build from '../../ir/build.js'
import { NO_SOURCE, Op, withArgs } from '../../ir/expression.js'
import { type Func, withBody } from '../../ir/module.js'
import { Binding, type Callee, Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { arrayOf, TypeKind, U32 } from '../../ir/types.js'
import { elementCount } from '../../lower/address-by-offset.js'
import { placeOf } from '../../lower/buffer-place.js'
import { rewrite } from '../../lower/rewriter.js'
import type { Job, TargetPass } from '../shared/backend.js'
import { bindSource, numberSlots } from '../shared/resources.js'

const TABLE_SIZES = { buffer: 31, texture: 128, sampler: 16 }

const tableOf = ({ type }: Variable): keyof typeof TABLE_SIZES =>
  type.kind === TypeKind.Texture ? 'texture' : type.kind === TypeKind.Sampler ? 'sampler' : 'buffer'

function decorate(job: Job, variable: Variable, slot: number): void {
  const table = tableOf(variable)
  if (slot >= TABLE_SIZES[table])
    job.refuse(
      variable.at,
      `more than ${TABLE_SIZES[table]} ${table}s in one file`,
      'split the file, or merge some of them',
    )
  job.decorations.set(variable, `[[${table}(${slot})]]`)
}

/** Gives each resource its slot. Metal cannot ask a buffer for its length, so `arrayLength` reads a table that the host fills. */
export const bindResources: TargetPass = (module, job) => {
  const slots = numberSlots(job.source, tableOf)
  const bufferCount = new Set([...slots].filter(([resource]) => tableOf(resource) === 'buffer').map(([, slot]) => slot))
    .size
  for (const variable of module.globals) {
    const slot = variable.space === 'immediate' ? bufferCount + 1 : slots.get(variable.origin)
    if (slot === undefined) continue
    decorate(job, variable, slot)
    bindSource(job, variable, { slot })
  }

  let sizes: Variable | undefined
  const { functions } = rewrite(module, {
    traits: Trait.Alias,
    leave(node) {
      if (node.op !== Op.Builtin || node.detail.name !== 'arrayLength') return node
      const { buffer, bytes } = placeOf(node.args[0], (index) => index)
      sizes ??= new Variable(Binding.Var, 'buffer_sizes', NO_SOURCE, arrayOf(U32, bufferCount), 'uniform', 'read')
      return elementCount(
        build.load(build.part(build.use(sizes, node.at), slots.get(buffer.origin) as number)),
        bytes,
        node.args[0].type.element,
      )
    },
  })
  if (!sizes) return module
  decorate(job, sizes, bufferCount)
  job.resources.set(sizes, { origin: 'added', purpose: 'buffer-sizes', slot: bufferCount })
  return { ...module, globals: [...module.globals, sizes], functions }
}

/** Metal has no mutable globals: an entry point receives or declares them, and passes each callee those that it needs. */
export const passGlobals: TargetPass = (module) => {
  const order = new Map(module.globals.map((global, i) => [global, i]))
  const needs = new Map<Callee, Variable[]>()
  for (const [callee, mentioned] of mentionedGlobals(module, Trait.Global)) {
    needs.set(
      callee,
      [...mentioned].sort((a, b) => (order.get(a) as number) - (order.get(b) as number)),
    )
  }
  const passed = rewrite(module, {
    traits: Trait.Call,
    leave(node) {
      const globals = node.op === Op.Call ? (needs.get(node.detail) as Variable[]) : build.NONE
      return globals.length > 0 ? withArgs(node, [...node.args, ...globals.map((global) => build.use(global))]) : node
    },
  })

  const receive = (func: Func): Func => {
    const needed = needs.get(func.callee) as Variable[]
    if (!func.entry) return needed.length > 0 ? withBody(func, func.body, [...func.parameters, ...needed]) : func
    // A resource stays in the signature even if no code is left that reads it, as reflection lists it.
    const all = new Set([
      ...module.globals.filter(({ isResource, origin }) => isResource && func.callee.uses.has(origin)),
      ...needed,
    ])
    const isOwn = ({ space }: Variable): boolean => space === 'private' || space === 'workgroup'
    const declarations = [...all]
      .filter(isOwn)
      .map((own) =>
        build.declare(own, own.space === 'private' ? (own.initializer ?? build.zero(own.type)) : null, own.at),
      )
    return withBody(
      func,
      [...declarations, ...func.body],
      [...func.parameters, ...[...all].filter((global) => !isOwn(global))],
    )
  }
  return { ...module, functions: passed.functions.map(receive) }
}
