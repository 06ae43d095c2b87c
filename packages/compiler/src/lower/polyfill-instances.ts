import { check } from '../check/check.js'
import { type Expression, ExpressionKind, makeExpression, NO_SOURCE } from '../ir/expression.js'
import { type Func, makeFunc } from '../ir/module.js'
import { type Block, makeStatement, StatementKind } from '../ir/statement.js'
import { makeCallee } from '../ir/symbols.js'
import { componentCount, Scalar, scalarType, type Type, vectorOf } from '../ir/types.js'
import { mapShared } from '../lists.js'
import { parse } from '../syntax/parse.js'
import { POLYFILLS, type Polyfill, type PolyfillName } from './polyfill-library.js'

/** Holds numeric types only, so it is bounded and safe to share between shaders. */
const instances = new Map<string, Func>()

/** The checked polyfill for operands of `type`. */
export function instantiate(name: PolyfillName, type: Type, result: Type): Func {
  const key = `${name} ${type.id} ${result.id}`
  let func = instances.get(key)
  if (!func) {
    func = compile(name, type, result)
    instances.set(key, func)
  }
  return func
}

function compile(name: PolyfillName, type: Type, result: Type): Func {
  const polyfill: Polyfill = POLYFILLS[name]
  const shaped = (scalar: Scalar): Type => vectorOf(scalar, componentCount(type))
  const aliases = {
    T: type,
    S: scalarType(type.scalar),
    U: shaped(Scalar.U32),
    I: shaped(Scalar.I32),
    F: shaped(Scalar.F32),
  }
  const preamble = Object.entries(aliases).map(([alias, meaning]) => `alias ${alias} = ${meaning.name};`)
  const source = `enable f16; ${preamble.join(' ')} fn polyfill${typeof polyfill === 'string' ? polyfill : polyfill(type, result)}`

  const unit = parse(source)
  const { module, problems } = check(unit)
  const [fault] = [...unit.problems, ...problems]
  if (fault) throw new Error(`The polyfill '${name}' is wrong for ${type.name}: ${fault.message}`)
  const [func] = module.functions
  const suffix = (name === 'saturate_to' ? result : type).name.replace(/<(.)(\d+)>/, (_, letter, bits) =>
    bits === '16' ? 'h' : letter,
  )
  return makeFunc(makeCallee(`${name}_${suffix}`, NO_SOURCE, func.parameters, func.result), unplaced(func.body))
}

/** Offsets in a polyfill's text would point at arbitrary places in the user's. */
function unplaced(block: Block): Block {
  return block.map(({ kind, detail, args, blocks }) =>
    makeStatement<StatementKind>(kind, detail, mapShared(args, unplacedExpression), blocks.map(unplaced), NO_SOURCE),
  )
}

const unplacedExpression = ({ kind, type, detail, args }: Expression): Expression =>
  makeExpression<ExpressionKind>(kind, type, detail, args.map(unplacedExpression), NO_SOURCE)
