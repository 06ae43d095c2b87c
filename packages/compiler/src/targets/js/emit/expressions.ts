// An expression in; out come its scalars, or its place. Evaluation has been ordered, so an operand has no effect, and
// the statements that it needs can be written ahead of the one that it stands in.

import { rangeOf } from '../../../analysis/ranges.js'
import { required, unreachable } from '../../../invariant.js'
import { isAtomic } from '../../../ir/builtin-names.js'
import {
  type BuiltinCall,
  type Call,
  constantNumber,
  type Expression,
  ExpressionKind,
  type Index,
  isShortCircuit,
  type ShortCircuit,
} from '../../../ir/expression.js'
import type { Func } from '../../../ir/module.js'
import { Trait } from '../../../ir/traits.js'
import { isHandle, isView, lengthOf, partCount, Scalar, type Type, TypeKind } from '../../../ir/types.js'
import { isZero } from '../../../ir/values.js'
import { atomicLanes } from './atomics.js'
import { spellingOf } from './builtins.js'
import { atom, type Code, call, infix, type Lanes, literal, prefix, primary } from './code.js'
import { collectiveLanes, meet } from './collective.js'
import { isBarrier, suspends } from './facts.js'
import type { Frame } from './frame.js'
import { Arithmetic, binaryLanes, spread } from './operators.js'
import {
  copy,
  elementOf,
  isDense,
  isMemory,
  type Memory,
  memoryOf,
  type Place,
  partOf,
  placeIn,
  read,
  restored,
  settled,
  startOf,
  write,
} from './places.js'
import { arrayClassOf, heldBy, isFlat, leavesOf, resultSlots, slotsOf, writtenBack } from './shapes.js'
import { textureLanes } from './textures.js'
import { scalarsOf } from './unit.js'

export const denseMemory = (name: string, type: Type, isMutable = false): Memory => ({
  name,
  isMixed: arrayClassOf(type) === 'Float64Array',
  isMutable,
})

export const scalarOf = (frame: Frame, node: Expression): Code => lanesOf(frame, node)[0]

/** For a flat value, or a texture or sampler. With `isUsedAtOnce`, the lanes must be read before any other code runs. */
export function lanesOf(frame: Frame, node: Expression, isUsedAtOnce = false): Lanes {
  const outer = frame.operationAt
  if (node.tokenAt >= 0) frame.operationAt = node.tokenAt
  const lanes = unmarkedLanes(frame, node, isUsedAtOnce)
  frame.operationAt = outer
  const mark = frame.unit.marks.at(node.tokenAt)
  return mark ? lanes.map((lane) => (lane.isAtom ? lane : { ...lane, text: mark + lane.text })) : lanes
}

function unmarkedLanes(frame: Frame, node: Expression, isUsedAtOnce: boolean): Lanes {
  const { type } = node
  switch (node.kind) {
    case ExpressionKind.Constant:
      return scalarsOf(node.detail, type).map(literal)
    case ExpressionKind.Swizzle: {
      const lanes = [...lanesOf(frame, node.args[0])]
      for (const [i, lane] of node.detail.entries())
        if (node.detail.indexOf(lane) < i) lanes[lane] = frame.pin(lanes[lane])
      return node.detail.map((lane) => lanes[lane])
    }
    case ExpressionKind.Unary:
      return lanesOf(frame, node.args[0]).map((lane) => new Arithmetic(frame, type.scalar).unary(node.detail, lane))
    case ExpressionKind.Binary: {
      if (isShortCircuit(node)) return [shortCircuit(frame, node)]
      const [left, right] = node.args
      return binaryLanes(frame, lanesOf(frame, left), node.detail, lanesOf(frame, right), left.type, right.type)
    }
    case ExpressionKind.Construct: {
      const lanes = node.args.flatMap((arg) => lanesOf(frame, arg))
      return spread(frame, lanes, slotsOf(type))
    }
    case ExpressionKind.Convert: {
      const [value] = node.args
      return lanesOf(frame, value).map((lane) => new Arithmetic(frame, type.scalar).from(lane, value.type.scalar))
    }
    case ExpressionKind.Call:
      return callLanes(frame, node, isUsedAtOnce)
    case ExpressionKind.Builtin:
      return builtinLanes(frame, node)
    default: {
      const place = placeOf(frame, node)
      return isHandle(type) && !isMemory(place.home) ? place.home : read(frame, place)
    }
  }
}

function shortCircuit(frame: Frame, { detail: operator, args }: ShortCircuit): Code {
  const left = scalarOf(frame, args[0])
  const [before, right] = frame.capture(() => scalarOf(frame, args[1]))
  if (before.length === 0) return infix(left, operator, right)
  const result = atom(frame.fresh())
  frame.line(`let ${result.text} = ${left.text};`)
  frame.line(`if (${(operator === '&&' ? result : prefix('!', result)).text}) {`)
  frame.append(before)
  frame.line(`${result.text} = ${right.text};`)
  frame.line('}')
  return result
}

/** For a reference, a pointer or a value. The place of a value is only to be read, and within the statement. */
export function placeOf(frame: Frame, node: Expression): Place {
  const { type } = node
  switch (node.kind) {
    case ExpressionKind.Variable:
      return frame.placeOf(node.detail)
    case ExpressionKind.Load:
    case ExpressionKind.AddressOf:
    case ExpressionKind.Deref:
      return placeOf(frame, node.args[0])
    case ExpressionKind.Member:
      return partOf(placeOf(frame, node.args[0]), node.detail.index)
    case ExpressionKind.Index:
      return indexed(frame, node)
    case ExpressionKind.Swizzle:
      if (isView(type)) return partOf(placeOf(frame, node.args[0]), node.detail[0])
      break
    case ExpressionKind.Convert:
      if (isView(type)) return placeOf(frame, node.args[0])
      break
    case ExpressionKind.Native:
      return unreachable('native code has no spelling in JavaScript')
  }
  if (isFlat(type)) return placeIn(lanesOf(frame, node), type)
  if (node.kind === ExpressionKind.Constant)
    return placeIn(
      denseMemory(frame.unit.tableOf(node.detail, type, node.symbol?.name ?? 'table', node.at), type),
      type,
    )
  const place = temporary(frame, type)
  initialize(frame, place, node)
  return place
}

const temporary = (frame: Frame, type: Type): Place =>
  placeIn(denseMemory(frame.pin(frame.roomFor(type, 'value')).text, type), type)

function indexed(frame: Frame, { args: [base, position], at }: Index): Place {
  const { isStrict } = frame
  const { job, module } = frame.unit
  const whole = placeOf(frame, base)
  const isFixed = typeof (lengthOf(whole.type) ?? 0) === 'number'
  const least = isFixed ? partCount(whole.type) : 1
  if (position.kind === ExpressionKind.Constant && constantNumber(position) < least)
    return partOf(whole, constantNumber(position))

  let index = scalarOf(frame, position)
  const [low, high] = rangeOf(position, module.ranges)
  const count = isFixed ? literal(least) : required(memoryOf(whole).length)
  const isSafe = low >= 0 && high < least
  if (isStrict && !isSafe)
    index = call('$checkIndex', index, count, frame.unit.siteOf(position.at < 0 ? at : position.at))
  // Scalars are chosen among, and any choice is in bounds.
  if (!isMemory(whole.home)) return elementOf(whole, frame.pin(index))
  if (!isStrict && !isSafe && job.boundsChecks)
    index = call(
      '$at',
      position.type.scalar === Scalar.I32 ? infix(index.bits ?? index, '>>>', literal(0)) : index,
      count,
    )
  return elementOf(whole, index)
}

/** Stores a value in memory that the value cannot read. */
export function initialize(frame: Frame, place: Place, value: Expression): void {
  if (isFlat(value.type)) write(frame, place, lanesOf(frame, value, true))
  else if (value.kind === ExpressionKind.Construct)
    for (const [i, part] of value.args.entries()) initialize(frame, partOf(place, i), part)
  else if (value.kind === ExpressionKind.Call)
    copy(frame, place, placeIn(denseMemory(callLanes(frame, value, true)[0].text, value.type), value.type))
  else assign(frame, place, value)
}

export function assign(frame: Frame, place: Place, value: Expression): void {
  if (isFlat(value.type)) {
    const isInMemory = isMemory(place.home)
    const lanes = lanesOf(frame, value, place.steps.length === 0)
    // A store to memory might change what a later lane reads.
    const mayOverlap = isInMemory && lanes.length > 1 && (value.traits & Trait.Read) !== 0
    write(frame, place, mayOverlap ? frame.pinAll(lanes) : lanes)
  } else if (value.kind === ExpressionKind.Constant && isZero(value.detail) && isDense(place))
    frame.line(`${call('$clear', atom(memoryOf(place).name), startOf(place), literal(slotsOf(value.type))).text};`)
  else copy(frame, place, placeOf(frame, value))
}

/** An array goes by reference, unless the callee could change it or cannot read its layout. */
function arrayArgument(frame: Frame, node: Expression, hasEffect: boolean): Lanes {
  let place = placeOf(frame, node)
  if (!isView(node.type) && (!isDense(place) || (hasEffect && memoryOf(place).isMutable))) {
    const source = place
    place = temporary(frame, node.type)
    copy(frame, place, source)
  }
  return [atom(memoryOf(place).name), startOf(place)]
}

/** `targets` gets the places that the callee's pointers must be written back to. */
export function argumentsOf(frame: Frame, { detail: callee, args }: Call, targets: Place[] = []): Lanes {
  const { func } = frame.unit.factsOf(callee)
  const { parameters } = func
  const written = writtenBack(func)
  return args.flatMap((arg, i) => {
    if (!isFlat(heldBy(parameters[i]))) return arrayArgument(frame, arg, (callee.traits & Trait.Effect) !== 0)
    if (!isView(arg.type)) return lanesOf(frame, arg)
    const place = settled(frame, placeOf(frame, arg))
    if (written.includes(parameters[i])) targets.push(place)
    return read(frame, place)
  })
}

/** Where a function that runs in phases leaves each invocation's result. */
export function resultOfPhases({ unit }: Frame, { callee, result }: Func): Place {
  const place = placeIn(denseMemory(`${unit.nameOf(callee)}$results`, result), result)
  return { ...place, steps: [{ index: atom('$lane'), stride: slotsOf(result), count: 0 }] }
}

/** For an array, the one lane is the callee's own room, which its next call will overwrite. */
function callLanes(frame: Frame, node: Call, isUsedAtOnce: boolean): Lanes {
  const { detail: callee, type, tokenAt } = node
  const { unit } = frame
  const facts = unit.factsOf(callee)
  // The whole workgroup has made that call already, between two phases.
  if (unit.phased.has(facts)) return read(frame, resultOfPhases(frame, facts.func))
  const targets: Place[] = []
  const plainCall = call(unit.marks.at(tokenAt) + unit.nameOf(callee), ...argumentsOf(frame, node, targets))
  const isReturned = type.kind !== TypeKind.Void && resultSlots(type) === 0
  const isSimple = !suspends(facts) && !facts.discards && targets.length === 0
  if (isSimple && type.kind === TypeKind.Scalar && (callee.traits & Trait.Effect) === 0) return [plainCall]

  if (facts.exchanges) meet(frame)
  const made = suspends(facts) ? primary(`yield* ${plainCall.text}`) : plainCall
  const returned = isReturned ? [frame.hold(made)] : []
  if (!isReturned) frame.line(`${made.text};`)
  if (facts.discards && !frame.facts?.mayHelp) frame.line('if ($helpers !== 0) return;')

  let next = 0
  const fromOut = (of: Type): Code[] =>
    leavesOf(of).map(({ scalar }) => restored(primary(`$out[${next++}]`), scalar, true))
  const results = isReturned ? returned : fromOut(type)
  for (const target of targets) write(frame, target, fromOut(target.type))
  return isUsedAtOnce ? results : frame.pinAll(results)
}

function builtinLanes(frame: Frame, node: BuiltinCall): Lanes {
  const { name, traits } = node.detail
  const evaluated = (args: readonly Expression[]): Lanes[] => args.map((arg) => lanesOf(frame, arg))
  const spelling = spellingOf(node)
  if (spelling) return spelling(new Arithmetic(frame, node.args[0].type.scalar), evaluated(node.args), node)
  if (traits & Trait.Texture) return textureLanes(frame, node, evaluated(node.args))
  if (traits & Trait.Collective) return collectiveLanes(frame, node, evaluated(node.args))
  if (isAtomic(name)) return atomicLanes(frame, name, placeOf(frame, node.args[0]), evaluated(node.args.slice(1)))
  if (name === 'arrayLength') return [required(memoryOf(placeOf(frame, node.args[0])).length)]
  if (!isBarrier(node)) return unreachable(`'${name}' has no spelling in JavaScript`)
  frame.line(`yield; // ${name}()`)
  if (frame.isStrict && name !== 'textureBarrier')
    frame.line(`$passBarrier($${name.slice(0, -'Barrier'.length)}Clock);`)
  return []
}
