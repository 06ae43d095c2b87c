// A function constant cannot size an array, so the host allots the memory of one whose length is left open.

import type { Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { overrideLength } from '../../ir/types.js'
import { refuseToKeep } from '../shared/kept-overrides.js'
import type { TargetPass } from './job.js'

const SLOTS = 31

export const isOpenArray = ({ type }: Variable): boolean => overrideLength(type) !== null

/** In the order of their slots. */
export const openArraysIn = ({ globals }: Module): Variable[] => globals.filter(isOpenArray)

export const decorateOpenArrays: TargetPass = (module, job) => {
  if (!job.specialized.kept) return module
  const beyond = openArraysIn(job.specialized).slice(SLOTS)
  if (beyond.length > 0)
    refuseToKeep(
      job,
      `more than ${SLOTS} workgroup arrays of open length`,
      beyond.flatMap(({ type }) => overrideLength(type) ?? []),
    )
  for (const [slot, array] of openArraysIn(module).entries()) job.decorations.set(array, `[[threadgroup(${slot})]]`)
  return module
}
