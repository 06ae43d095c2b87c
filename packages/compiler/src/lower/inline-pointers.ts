// Before: `fn f(p: ptr<storage, f32>) -> f32 { return *p; }`, called as `f(&items[i])`
// After:  `fn f(p_index: i32) -> f32 { return items[p_index]; }`, called as `f(i)`

import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { Budget } from '../ir/budget.js'
import * as build from '../ir/build.js'
import { baseOf, type Expression, ExpressionKind, NO_SOURCE, pointeeOf, withArgs } from '../ir/expression.js'
import { type Func, makeFunc, withFunctions } from '../ir/module.js'
import { SharedSet } from '../ir/shared-set.js'
import { Callee, makeCallee, Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { isHandle, type Type, TypeKind } from '../ir/types.js'
import { type Pass, Rewriter, substitute } from './rewriter.js'

/** The other parameters that a target's functions cannot take. */
export interface Inlining {
  /** Textures and samplers. */
  readonly inlineHandles: boolean
  /** Pointers to private variables. */
  readonly inlinePrivate?: boolean
}

/**
 * Removes the parameters that point into shared memory. The callee is copied for each variable and shape of path
 * that it is given, and takes the path's indices instead. Afterwards every such path starts at its variable.
 */
export function inlinePointers({ inlineHandles, inlinePrivate = false }: Inlining): Pass {
  const isInlined = (type: Type): boolean =>
    type.kind === TypeKind.Pointer
      ? type.space !== 'function' && (inlinePrivate || type.space !== 'private')
      : inlineHandles && isHandle(type)

  const isInlinedParameter = ({ type }: Variable): boolean => isInlined(type)

  return (module) => {
    const generic = new Map<Callee, { func: Func; copies: Map<string, Func> }>()
    for (const func of module.functions)
      if (func.parameters.some(isInlinedParameter)) generic.set(func.callee, { func, copies: new Map() })
    if (generic.size === 0) return module
    const ids = new Map(module.globals.map((global, id) => [global, id]))
    let copyCount = 0
    const budget = new Budget('operations in the copies of functions for pointer and texture arguments')

    const rewriter = new Rewriter({
      traits: Trait.Call,
      leave(node) {
        const target = node.kind === ExpressionKind.Call && generic.get(node.detail)
        if (!target) return node
        const key = node.args.map((arg) => (isInlined(arg.type) ? shapeOf(arg, ids) : '')).join()
        let copy = target.copies.get(key)
        if (!copy) {
          if (++copyCount > LIMITS.functionCopies)
            fail(node.at, 'limit-exceeded', 'the count of function copies for pointer arguments', LIMITS.functionCopies)
          copy = copyFor(target.func, node.args, isInlined)
          budget.spendOnBlock(copy.body, node.at)
          target.copies.set(key, copy)
        }
        return build.call(
          copy.callee,
          node.args.flatMap((arg) => (isInlined(arg.type) ? indicesOf(arg) : [arg])),
          node.at,
        )
      },
    })

    // Callers go first, so that all the copies of a function are known when its turn comes.
    const groups = module.functions.toReversed().map((func) => {
      const copies = generic.get(func.callee)?.copies
      return (copies ? [...copies.values()] : [func]).map((each) => rewriter.func(each))
    })
    return withFunctions(module, groups.reverse().flat())
  }
}

function shapeOf(path: Expression, ids: ReadonlyMap<Variable, number>): string {
  if (path.kind === ExpressionKind.Variable) return String(ids.get(path.detail))
  const indices = path.args.slice(1).map(({ type }) => type.name)
  // The type tells apart the views of an untyped buffer, and the sizes that it has been narrowed to.
  return `${shapeOf(baseOf(path), ids)}.${path.kind === ExpressionKind.Member ? path.detail.index : pointeeOf(path).name}[${indices}]`
}

function indicesOf(path: Expression): Expression[] {
  return path.args.length === 0 ? [] : [...indicesOf(baseOf(path)), ...path.args.slice(1)]
}

function copyFor(func: Func, args: readonly Expression[], isInlined: (type: Type) => boolean): Func {
  const parameters: Variable[] = []
  const paths = new Map<Variable, Expression>()
  for (const [i, parameter] of func.parameters.entries()) {
    const overParameters = (path: Expression): Expression => {
      if (path.kind === ExpressionKind.Variable) return build.use(path.detail)
      const base = overParameters(baseOf(path))
      const indices = path.args
        .slice(1)
        .map(({ type }) => new Variable(VariableKind.Parameter, `${parameter.name}_index`, NO_SOURCE, type))
      parameters.push(...indices)
      return withArgs(path, [base, ...indices.map((index) => build.use(index))])
    }
    if (isInlined(parameter.type)) paths.set(parameter, build.convert(parameter.type, overParameters(args[i])))
    else parameters.push(parameter)
  }
  const writes = SharedSet.of(parameters.map(({ origin }) => origin).filter((origin) => func.callee.writes.has(origin)))
  const { name, at, traits, uses } = func.callee
  const callee = { ...makeCallee(name, at, parameters, func.result, traits), uses, writes }
  return makeFunc(callee, substitute(func.body, paths, Trait.Alias))
}
