// What stands between the host and the functions: descriptions that the runtime reads to check and convert values, and
// the loop over a workgroup's invocations.

import { inputsOf, outputsOf, type Port } from '../../../analysis/ports.js'
import { unreachable } from '../../../invariant.js'
import { type EntryFunc, type Func } from '../../../ir/module.js'
import type { BuiltinValue, Variable } from '../../../ir/symbols.js'
import { isHandle, partCount, scalarType, type Type, TypeKind, VOID } from '../../../ir/types.js'
import { atom, type Code, infix, type Lanes, listOf, literal, numberIn, quoted } from './code.js'
import { type Facts, suspends } from './facts.js'
import { type Globals, handleReader, needsOf, overridesIn } from './globals.js'
import { restored } from './places.js'
import { arrayClassOf, heldBy, isFlat, slotsOf, writtenBack } from './shapes.js'
import type { Unit } from './unit.js'

/** Of a workgroup that does not ask for another. */
const SUBGROUP_SIZE = 8

export interface Kernel {
  readonly size: Lanes
  readonly invocations: Code
  readonly subgroupSize: Code
}

/** As `$flatten` reads it. A struct is described once, by name. */
function described(unit: Unit, type: Type): string {
  switch (type.kind) {
    case TypeKind.Scalar:
      return `"${type.name}"`
    case TypeKind.Vector:
    case TypeKind.Matrix: {
      const padded = type.kind === TypeKind.Matrix && type.element.count === 3 ? `, ${4 * type.count}` : ''
      return `["${scalarType(type.scalar).name}", ${slotsOf(type)}${padded}]`
    }
    case TypeKind.Array:
      return `[${described(unit, type.element)}, ${partCount(type)}]`
    case TypeKind.Struct:
      return unit.describeStruct(
        type,
        () => `{ ${type.members.map((member) => `${member.name}: ${described(unit, member.type)}`).join(', ')} }`,
      )
    default:
      return isHandle(type) ? handleReader(type) : unreachable(`the host has no form for '${type.name}'`)
  }
}

function describedParameter(unit: Unit, func: Func, parameter: Variable): string {
  const type = heldBy(parameter)
  const fields = [`name: ${quoted(parameter.name).text}`, `type: ${described(unit, type)}`]
  if (!isFlat(type)) fields.push(`room: ${arrayClassOf(type)}`)
  if (type !== parameter.type) fields.push('isPointer: true')
  if (func.callee.writes.has(parameter.origin)) fields.push('isWritten: true')
  return `{ ${fields.join(', ')} }`
}

/** Returns what the first invocation of a function that runs in phases gave. */
function firstResult(name: string, type: Type): string[] {
  if (type === VOID) return []
  const all = `${name}$results`
  return [`return ${type.kind === TypeKind.Scalar ? restored(atom(`${all}[0]`), type.scalar).text : all};`]
}

const times = (a: Code, b: Code): Code =>
  numberIn(b) === 1 ? a : numberIn(a) * numberIn(b) >= 0 ? literal(numberIn(a) * numberIn(b)) : infix(a, '*', b)

export class Host {
  constructor(
    private readonly unit: Unit,
    private readonly globals: Globals,
  ) {}

  /** Declares the sizes that wait for overrides. */
  kernelOf({ callee, entry }: EntryFunc): Kernel {
    const { frame } = this.globals
    const size = frame.pinAll(
      entry.workgroupSize.map((node) => this.globals.count(`the workgroup size of '${callee.name}'`, node)),
    )
    const subgroupSize = entry.subgroupSize
      ? frame.pin(this.globals.count(`the subgroup size of '${callee.name}'`, entry.subgroupSize))
      : literal(SUBGROUP_SIZE)
    return { size, invocations: frame.pin(size.reduce(times)), subgroupSize }
  }

  private needs({ globals }: Facts, others: readonly string[] = []): string {
    return `needs: ${JSON.stringify([...new Set([...[...globals].flatMap(needsOf), ...others])])}`
  }

  private each(facts: Facts, space: string, spell: (name: string) => string): string[] {
    return [...facts.globals].flatMap((global) => (global.space === space ? spell(this.unit.nameOf(global)) : []))
  }

  private resets(facts: Facts): string[] {
    return this.each(facts, 'private', (name) => `${name}$reset();`)
  }

  private zeroing(facts: Facts): string[] {
    return this.each(facts, 'workgroup', (name) => `$clear(${name}, 0, ${name}.length);`)
  }

  private resume(facts: Facts): string {
    return this.resets(facts).length > 0 ? '$resume' : 'null'
  }

  /** A function that begins an invocation. */
  private start(facts: Facts, before = this.resets(facts), wrap = (made: string): string => made): string {
    const name = this.unit.nameOf(facts.func.callee)
    const made = wrap(`${name}(...$args)`)
    if (before.length > 0) return `(...$args) => { ${before.join(' ')} return ${made}; }`
    return made.startsWith(name) ? name : `(...$args) => ${made}`
  }

  /** A function for the host to call. Each call is one invocation, alone in its workgroup. */
  callable(facts: Facts): string {
    const { unit } = this
    const { func } = facts
    const name = unit.nameOf(func.callee)
    const before = [...this.zeroing(facts), ...this.resets(facts)]
    const isPhased = unit.phased.has(facts)
    const run = isPhased
      ? `(...$args) => { ${[...before, `${name}$enter(0, ...$args);`, `${name}(1);`, ...firstResult(name, func.result)].join(' ')} }`
      : this.start(facts, before, (made) =>
          suspends(facts) ? `${facts.exchanges ? '$runLonely' : '$runAlone'}(${made})` : made,
        )
    const parameters = func.parameters.map((parameter) => describedParameter(unit, func, parameter))
    const fields = [`parameters: [${parameters.join(', ')}]`]
    if (func.result !== VOID) fields.push(`result: ${described(unit, func.result)}`)
    if (!unit.isFree(facts)) fields.push('given: $given', this.needs(facts))
    const usesOut = writtenBack(func).length > 0 || (func.result.kind !== TypeKind.Scalar && func.result !== VOID)
    if (usesOut) fields.push('out: $out')
    return `$callable(${quoted(func.callee.name).text}, ${run}, { ${fields.join(', ')} })`
  }

  /** The lines of a function that runs one workgroup. */
  workgroup(facts: Facts, func: EntryFunc, kernel: Kernel): string[] {
    const name = this.unit.nameOf(func.callee)
    const { size, invocations, subgroupSize } = kernel
    const isPhased = this.unit.phased.has(facts)
    const inputs = listOf(inputsOf(func).flatMap(({ slot }) => computeInput(slot.builtin, kernel)))
    const interleaves = suspends(facts) && !isPhased
    const loops = [2, 1, 0].filter((axis) => numberIn(size[axis]) !== 1)
    const resume = this.resume(facts)
    return [
      `function ${name}$workgroup($groupX, $groupY, $groupZ, $groupsX, $groupsY, $groupsZ) {`,
      ...this.zeroing(facts),
      ...(interleaves ? ['const $threads = [];'] : []),
      'let $index = 0;',
      ...loops.map(
        (axis) => `for (let $${'xyz'[axis]} = 0; $${'xyz'[axis]} < ${size[axis].text}; $${'xyz'[axis]}++) {`,
      ),
      ...(this.unit.isStrict || (suspends(facts) && resume !== 'null') ? ['$lane = $index;'] : []),
      ...this.resets(facts),
      isPhased
        ? `${name}$enter($index${inputs && `, ${inputs}`});`
        : interleaves
          ? `$threads.push(${name}(${inputs}));`
          : `${name}(${inputs});`,
      '$index++;',
      ...loops.map(() => '}'),
      ...(isPhased ? [`${name}(${invocations.text});`] : []),
      ...(interleaves
        ? [
            facts.exchanges
              ? `$runSubgroups($threads, ${subgroupSize.text}, ${resume});`
              : `$runWorkgroup($threads, ${resume});`,
          ]
        : []),
      '}',
    ]
  }

  /** What `dispatch` and `draw` know of an entry point. */
  entry(facts: Facts, func: EntryFunc, kernel?: Kernel): string {
    const { stage, workgroupSize, subgroupSize } = func.entry
    const fields = [`stage: "${stage}"`, this.needs(facts, overridesIn([...workgroupSize, subgroupSize]))]
    if (kernel) fields.push(`size: [${listOf(kernel.size)}]`, `run: ${this.unit.nameOf(func.callee)}$workgroup`)
    else {
      fields.push(`start: ${this.start(facts)}`)
      if (facts.exchanges)
        fields.push(`runQuad: ($threads, $ended) => $runSubgroups($threads, 4, ${this.resume(facts)}, $ended)`)
      fields.push(`inputs: ${this.ports(inputsOf(func))}`, `outputs: ${this.ports(outputsOf(func))}`)
    }
    return `{ ${fields.join(', ')} }`
  }

  private ports(ports: readonly Port[]): string {
    let start = 0
    const all = ports.map(({ name, type, slot: { builtin, location, interpolation, blendSource } }) => {
      const slot = JSON.stringify(builtin ?? (blendSource ? 'second' : location))
      const fields = [`name: ${quoted(name).text}`, `type: ${described(this.unit, type)}`, `slot: ${slot}`]
      fields.push(`start: ${start}`, `count: ${slotsOf(type)}`)
      start += slotsOf(type)
      if (interpolation) fields.push(`interpolation: "${interpolation}"`)
      return `{ ${fields.join(', ')} }`
    })
    return `[${all.join(', ')}]`
  }
}

function computeInput(builtin: BuiltinValue | undefined, { size, invocations, subgroupSize }: Kernel): Lanes {
  const [group, groups] = ['$group', '$groups'].map((name) => [...'XYZ'].map((axis) => atom(name + axis)))
  const local = size.map((count, axis) => (numberIn(count) === 1 ? literal(0) : atom(`$${'xyz'[axis]}`)))
  const global = size.map((count, i) =>
    numberIn(count) === 1 ? group[i] : infix(times(group[i], count), '+', local[i]),
  )
  const linear = ([x, y, z]: Lanes, [width, height]: Lanes): Code =>
    infix(x, '+', times(infix(y, '+', times(z, height)), width))
  const index = atom('$index')
  switch (builtin) {
    case 'local_invocation_id':
      return local
    case 'local_invocation_index':
      return [index]
    case 'global_invocation_id':
      return global
    case 'global_invocation_index':
      return [linear(global, [times(groups[0], size[0]), times(groups[1], size[1])])]
    case 'workgroup_id':
      return group
    case 'workgroup_index':
      return [linear(group, groups)]
    case 'num_workgroups':
      return groups
    case 'subgroup_size':
      return [subgroupSize]
    case 'subgroup_invocation_id':
      return [infix(index, '%', subgroupSize)]
    case 'subgroup_id':
      return [atom(`Math.floor($index / ${subgroupSize.text})`)]
    case 'num_subgroups':
      return [atom(`Math.ceil(${invocations.text} / ${subgroupSize.text})`)]
    default:
      return unreachable(`a compute shader has no input '${builtin}'`)
  }
}
