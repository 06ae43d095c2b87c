// The names by which a host sets overrides in MSL, HLSL and GLSL. No naming policy changes them.

import type { Module } from '../../ir/module.js'
import { type Variable, VariableKind } from '../../ir/symbols.js'
import { type IsReserved, ReadableNamer } from './namer.js'

const PREFIX = 'OVERRIDE_'

/** For all the overrides of a checked module, so that a name does not depend on which are kept. */
export function hostNamesOf({ globals }: Module): Map<Variable, string> {
  const namer = new ReadableNamer(() => false)
  const overrides = globals.filter(({ kind }) => kind === VariableKind.Override).sort((a, b) => a.at - b.at)
  return new Map(overrides.map((override) => [override, namer.nameOf({ name: PREFIX + override.name }, 'global')]))
}

/** A macro would replace a local or a member of its name too. */
export const reservingHostNames =
  (isReserved: IsReserved): IsReserved =>
  (name) =>
    name.startsWith(PREFIX) || isReserved(name)
