// Chooses how a kernel is drawn, and refuses those that cannot be.

import * as build from '../../../ir/build.js'
import type { Expression } from '../../../ir/expression.js'
import type { Func, Module } from '../../../ir/module.js'
import type { Variable } from '../../../ir/symbols.js'
import { textureInfo } from '../../../ir/textures.js'
import { Holds, isIndexable, isScalarOrVector, membersOf, type Type } from '../../../ir/types.js'
import { memoized } from '../../../memoized.js'
import type { GlslKernel } from '../../glsl/interface.js'
import type { Job } from '../../glsl/job.js'
import { objectTo } from '../refusals.js'
import { Accesses } from './accesses.js'
import { MOST_LAPS } from './laps.js'
import { Grid, isIn, type OwnElement, type OwnItem } from './own-element.js'
import { type Access, type Store, StoreFinder } from './stores.js'

/** A buffer that the kernel stores to. */
export interface Output {
  readonly buffer: Variable
  /** What is stored in it is added up. */
  readonly isSum: boolean
  /** The most scalars and vectors that one invocation stores. */
  readonly stores: number
  /** Every store fills a texel. */
  readonly isWhole: boolean
  /** The texels that an invocation must keep to read its own stores; 0 if it never does. */
  readonly logLength: number
  readonly element?: OwnElement
  /** Its fragments start from the old texel, which they are likely to need: to load from, or to fill the gaps. */
  readonly updatesTexel: boolean
  readonly held?: HeldItem
}

/** The kernel writes nothing else and loads no other part of the buffer, so a fragment can keep it in variables. */
export interface HeldItem extends OwnItem {
  /** Which of its texels the kernel may load, counted from 0. */
  readonly loaded: readonly number[]
}

export interface Plan {
  readonly path: GlslKernel['path']
  readonly outputs: readonly Output[]
}

/** Scattering runs the invocation again for each store, so its time grows with the square of this. */
const MOST_STORES = MOST_LAPS
/** 20 KB of private memory. */
const LONGEST_LOG = 1024

export function planKernel(
  module: Module,
  invocation: Func,
  workgroupSize: Expression,
  sums: ReadonlySet<Variable>,
  job: Job,
): Plan {
  const { loaded, stored, readBack, crossings } = new Accesses(module, invocation)
  const sizes = build.parts(workgroupSize)
  if (sizes.some(({ detail }) => detail !== 1))
    for (const [variable, at] of crossings)
      if (!sums.has(variable))
        objectTo(
          job,
          at,
          `data in '${variable.name}' that crosses this barrier`,
          'split the kernel into two dispatches here',
        )

  const finder = new StoreFinder(module, stored)
  const grid = new Grid(invocation, sizes, finder.values)
  finder.run(invocation, grid.ids)
  const found = [...finder.counts].map(([buffer, count]) => {
    const stores = finder.stores.filter((store) => store.buffer === buffer)
    return { buffer, count, stores, element: sums.has(buffer) ? undefined : grid.ownElementOf(stores) }
  })
  const gathers = found.length > 0 && found.every(({ element }) => element)

  const outputs = found.map(({ buffer, count, stores, element }): Output => {
    const loadAt = readBack.get(buffer)
    const logLength = loadAt === undefined ? 0 : Math.min(count, texelsIn(buffer, element))
    const half = stores.find(({ type }) => type.holds & Holds.F16)
    if (half) objectTo(job, half.at, `a store of f16 to '${buffer.name}'`, 'store words, made with pack2x16float')
    else if (!gathers && count > MOST_STORES) objectToCount(job, stores, count)
    else if (loadAt !== undefined) checkLog(job, buffer, logLength, loadAt)
    const isWhole = stores.every(({ type }) => fillsTexels(type))
    const isTexture = Boolean(textureInfo(buffer.origin.type))
    const mayHold = found.length === 1 && !isTexture && !finder.hasSkipped
    const held = mayHold && element?.item ? heldItemOf(element.item, finder.loads) : undefined
    const needsOld = loaded.has(buffer) || !isWhole
    return {
      buffer,
      isSum: sums.has(buffer),
      stores: Math.min(count, MOST_STORES),
      isWhole,
      logLength: Math.min(logLength, LONGEST_LOG),
      element,
      updatesTexel: gathers && !isTexture && needsOld && (held !== undefined || texelsIn(buffer, element) === 1),
      held,
    }
  })
  return { path: gathers ? 'gather' : 'scatter', outputs }
}

function heldItemOf(item: OwnItem, loads: readonly Access[]): HeldItem | undefined {
  if (!loads.every((load) => isIn(item, load))) return undefined
  const { index, first, texels } = item
  const mayLoad = (texel: number, { address, type }: Access): boolean => {
    const { constant } = address.minus(index.times(4 * texels))
    return constant === undefined || (constant < 4 * (texel + 1) && constant + type.size / 4 > 4 * texel)
  }
  const all = Array.from({ length: texels }, (_, i) => i)
  return { ...item, loaded: all.filter((i) => loads.some((load) => mayLoad(first + i, load))) }
}

function objectToCount(job: Job, stores: readonly Store[], count: number): void {
  const { buffer, at } = stores.find(({ isUnbounded }) => isUnbounded) ?? stores[0]
  if (Number.isFinite(count)) {
    const feature = `${count} stores to '${buffer.name}' from one invocation, where the most is ${MOST_STORES}`
    return objectTo(job, at, feature, 'spread the stores over more invocations')
  }
  const wayOut = `give the loop a constant bound of at most ${MOST_LAPS}, as in 'i < min(count, 64u)'`
  objectTo(job, at, `stores to '${buffer.name}' in a loop with no static bound`, wayOut)
}

function checkLog(job: Job, { name, origin }: Variable, length: number, at: number): void {
  const format = textureInfo(origin.type)?.format
  // The log would give the value as it was before the format rounded it.
  if (format && !format.includes('32'))
    objectTo(job, at, `a load from '${name}' after a store to it, in ${format}`, 'keep the value in a variable')
  else if (length > LONGEST_LOG)
    objectTo(job, at, `a load from '${name}' after more than ${LONGEST_LOG} stores to it`, 'read from a second buffer')
}

/** The most texels that an invocation can reach. */
function texelsIn({ type }: Variable, element: OwnElement | undefined): number {
  if (!element) return type.holds & Holds.RuntimeSize ? Number.POSITIVE_INFINITY : Math.ceil(type.size / 16)
  const { start, axes, words } = element
  const terms = [start, ...axes.map(({ step }) => step)].flatMap((offset) => offset.terms)
  const bits = terms.reduce((union, { coefficient }) => union | coefficient, 4)
  // The element starts at a multiple of the lowest bit.
  return Math.ceil((4 - (bits & -bits) + words) / 4)
}

const fillsTexels: (type: Type) => boolean = memoized((type) => {
  if (isScalarOrVector(type)) return type.count === 4
  return isIndexable(type) ? fillsTexels(type.element) : membersOf(type).every((member) => fillsTexels(member.type))
})
