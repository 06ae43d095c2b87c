// Before: `buffer.items[i].y = 1.0`
// After:  the target's store of `1.0` at byte `16 + i * 8 + 4`

import { binary } from '../builtins/make.js'
import { unreachable } from '../invariant.js'
import { Budget } from '../ir/budget.js'
import * as build from '../ir/build.js'
import { type BuiltinCall, type Expression, ExpressionKind, NO_SOURCE, pointeeOf, rootOf } from '../ir/expression.js'
import { type Func, type Module, makeFunc, withBody, withFunctions } from '../ir/module.js'
import { type Assign, type Block, type Statement, StatementKind } from '../ir/statement.js'
import { Callee, makeCallee, Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import {
  asIndexable,
  isScalarOrVector,
  isView,
  partCount,
  partOffset,
  partType,
  type ScalarType,
  strideOf,
  type Type,
  TypeKind,
  U32,
  type VectorType,
  VOID,
} from '../ir/types.js'
import { advanced, type BufferPlace, indexed, offsetIn, placeOf } from './buffer-place.js'
import { countedLoop } from './counted-loop.js'
import { Rewriter, type Rules } from './rewriter.js'

/** How a target reads the scalars and vectors of a buffer whose layout it cannot spell. */
export interface BufferReader {
  /** The declaration that takes the buffer's place. */
  readonly view: Variable
  /** The bytes that an offset counts in, for a value of this type. */
  unit(type: Type): number
  load(place: BufferPlace, type: ScalarType | VectorType): Expression
}

export interface BufferWriter extends BufferReader {
  store(place: BufferPlace, value: Expression): Statement
  /** `operands` are the call's arguments after the pointer. */
  atomic(call: BuiltinCall, place: BufferPlace, operands: readonly Expression[], rewriter: Rewriter): Expression
  /** The statement that stores the buffer's size in bytes. */
  measure(size: Expression): Statement
}

/**
 * Turns each access to the chosen buffers into plain loads and stores at byte offsets. Evaluation is
 * ordered already, so an access may be split in place. Composites go through generated functions,
 * part by part, which also leaves their padding untouched.
 */
export function addressByOffset(
  module: Module,
  accessorFor: (buffer: Variable) => BufferReader | BufferWriter | undefined | false,
): Module {
  const buffers = new Map<Variable, BufferAccess>()
  const helpers: Func[] = []
  const budget = new Budget('operations that load and store values part by part')
  let traits = Trait.None
  const globals = module.globals.map((global) => {
    const accessor = accessorFor(global)
    if (!accessor) return global
    buffers.set(global, new BufferAccess(accessor, helpers, budget))
    traits |= global.traits & Trait.Global
    return accessor.view
  })
  if (buffers.size === 0) return module

  const rules = new OffsetRules(traits, buffers)
  const functions = module.functions.map((func) => rules.func(func))
  return withFunctions(module, [...helpers, ...functions], globals)
}

class OffsetRules implements Rules<StatementKind.Assign> {
  readonly kind = StatementKind.Assign
  private readonly rewriter: Rewriter
  /** The variables that hold the sizes which the current function needs. */
  private readonly sizes = new Map<BufferAccess, Variable>()

  constructor(
    readonly traits: Trait,
    private readonly buffers: ReadonlyMap<Variable, BufferAccess>,
  ) {
    this.rewriter = new Rewriter(this)
  }

  /** Every bounds check needs its buffer's size, so a function asks for that once, as it starts. */
  func(func: Func): Func {
    const lowered = this.rewriter.func(func)
    if (this.sizes.size === 0) return lowered
    const prologue: Statement[] = []
    for (const [{ writer }, size] of this.sizes)
      prologue.push(build.declare(size, null), writer.measure(build.use(size)))
    this.sizes.clear()
    return withBody(lowered, prologue.concat(lowered.body))
  }

  enter(node: Expression, rewriter: Rewriter): Expression | undefined {
    if (node.kind !== ExpressionKind.Load && node.kind !== ExpressionKind.Builtin) return undefined
    const access = this.accessOf(node.args[0])
    if (!access) return undefined
    const place = placeOf(node.args[0], rewriter)
    if (node.kind !== ExpressionKind.Builtin) return access.load(place, node.type, rewriter)
    if (node.detail.name !== 'arrayLength')
      return access.writer.atomic(node, place, rewriter.operands(node.args.slice(1)), rewriter)
    return elementCount(build.read(this.sizeOf(access)), place.bytes, pointeeOf(node.args[0]))
  }

  statement(node: Assign, rewriter: Rewriter): void {
    const access = this.accessOf(node.args[0])
    if (!access) return rewriter.descend(node)
    const place = placeOf(node.args[0], rewriter)
    place.at = node.at
    rewriter.emit(access.store(place, rewriter.expression(node.args[1])))
  }

  private sizeOf(access: BufferAccess): Variable {
    let size = this.sizes.get(access)
    if (!size)
      this.sizes.set(access, (size = new Variable(VariableKind.Var, `${access.writer.view.name}_size`, NO_SOURCE, U32)))
    return size
  }

  private accessOf(path: Expression | undefined): BufferAccess | undefined {
    return path && isView(path.type) ? this.buffers.get(rootOf(path)) : undefined
  }
}

/** The length of a runtime-sized array that starts `offset` bytes into its buffer. */
export function elementCount(byteLength: Expression, offset: number, array: Type): Expression {
  return binary(
    offset > 0 ? binary(byteLength, '-', build.u32(offset)) : byteLength,
    '/',
    build.u32(strideOf(asIndexable(array))),
  )
}

function pinned({ buffer, bytes, terms, at }: BufferPlace, rewriter: Rewriter): BufferPlace {
  return {
    buffer,
    bytes,
    terms: terms.map(({ index, stride }) => ({ index: rewriter.pin(index, 'index'), stride })),
    at,
  }
}

const isWriter = (reader: BufferReader): reader is BufferWriter => 'store' in reader

/** The loads and stores of one buffer. */
class BufferAccess {
  private readonly loaders = new Map<Type, Callee>()
  private readonly storers = new Map<Type, Callee>()

  constructor(
    private readonly reader: BufferReader,
    private readonly helpers: Func[],
    private readonly budget: Budget,
  ) {}

  /** Only storage is written, measured or used atomically, and its accessors are all writers. */
  get writer(): BufferWriter {
    return isWriter(this.reader) ? this.reader : unreachable(`'${this.reader.view.name}' is read only`)
  }

  load(place: BufferPlace, type: Type, rewriter?: Rewriter): Expression {
    if (!isScalarOrVector(type)) return this.loadComposite(place, type)
    // A reader may spell the offset once for each component.
    const isRepeated = type.count > 1 && type.align < 16
    return this.reader.load(rewriter && isRepeated ? pinned(place, rewriter) : place, type)
  }

  store(place: BufferPlace, value: Expression): Statement {
    return isScalarOrVector(value.type) ? this.writer.store(place, value) : this.storeComposite(place, value)
  }

  private loadComposite(place: BufferPlace, type: Type): Expression {
    const loader = this.helper(this.loaders, 'load', place, type, (start) => {
      if (type.kind !== TypeKind.Array)
        return [
          build.returns(
            build.construct(
              type,
              this.eachPart(start, type, (at, i) => this.load(at, partType(type, i))),
            ),
          ),
        ]
      const result = new Variable(VariableKind.Var, 'result', NO_SOURCE, type)
      const copy = countedLoop(partCount(type), (i) => [
        build.assign(build.index(build.use(result), i), this.load(indexed(start, i, strideOf(type)), type.element)),
      ])
      return [build.declare(result, null), copy, build.returns(build.read(result))]
    })
    return build.call(loader, [offsetIn(place, this.reader.unit(type))], place.at)
  }

  private storeComposite(place: BufferPlace, value: Expression): Statement {
    const { type } = value
    const storer = this.helper(this.storers, 'store', place, type, (start, whole) =>
      type.kind === TypeKind.Array
        ? [countedLoop(partCount(type), (i) => [this.store(indexed(start, i, strideOf(type)), build.index(whole, i))])]
        : this.eachPart(start, type, (at, i) => this.store(at, build.part(whole, i))),
    )
    return build.evaluate(build.call(storer, [offsetIn(place, this.reader.unit(type)), value], place.at))
  }

  private eachPart<Result>(
    start: BufferPlace,
    type: Type,
    make: (place: BufferPlace, index: number) => Result,
  ): Result[] {
    const made: Result[] = []
    for (let i = 0; i < partCount(type); i++) made.push(make(advanced(start, partOffset(type, i)), i))
    return made
  }

  private helper(
    known: Map<Type, Callee>,
    verb: 'load' | 'store',
    { buffer }: BufferPlace,
    type: Type,
    body: (start: BufferPlace, value: Expression) => Block,
  ): Callee {
    let callee = known.get(type)
    if (callee) return callee
    const offset = new Variable(VariableKind.Parameter, 'offset', NO_SOURCE, U32)
    const value = new Variable(VariableKind.Parameter, 'value', NO_SOURCE, type)
    const name = `${verb}_${buffer.name}_${type.name}`
    callee =
      verb === 'load'
        ? makeCallee(name, NO_SOURCE, [offset], type, Trait.Read)
        : makeCallee(name, NO_SOURCE, [offset, value], VOID, Trait.Effect)
    const start = {
      buffer,
      bytes: 0,
      terms: [{ index: build.use(offset), stride: this.reader.unit(type) }],
      at: NO_SOURCE,
    }
    const func = makeFunc(callee, this.budget.spendOnBlock(body(start, build.use(value)), buffer.at))
    this.helpers.push(func)
    known.set(type, callee)
    return callee
  }
}
