// Before: `var<uniform> light: Light;`, and `light.colour`
// After:  `uniform vec3 colour;`, and `colour`

import { describeResource } from '../../analysis/reflection.js'
import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../../ir/expression.js'
import { withFunctions } from '../../ir/module.js'
import { Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { type Type, TypeKind } from '../../ir/types.js'
import { rewrite } from '../../lower/rewriter.js'
import { hasLooseUniforms } from './features.js'
import type { Job, TargetPass } from './job.js'

/** Having no place in the source sets it apart from a block. */
export function plainUniform(job: Job, name: string, type: Type, group = -1, index = -1): Variable {
  const variable = new Variable(VariableKind.Var, name, NO_SOURCE, type, {
    space: 'uniform',
    access: 'read',
    group,
    index,
  })
  job.fixedNames.set(variable, name)
  job.decorations.set(variable, 'uniform')
  return variable
}

/** Declares only the members that are read. A struct that is read whole has been taken apart already. */
export const loosenUniforms: TargetPass = (module, job) => {
  if (!hasLooseUniforms(job)) return module
  const buffers = new Set(module.globals.filter(({ space, isResource }) => space === 'uniform' && isResource))
  const uniforms = new Map<string, Variable>()

  const use = (buffer: Variable, { name, type }: Pick<Variable, 'name' | 'type'>, at: number): Expression => {
    const uniform = uniforms.get(name) ?? plainUniform(job, name, type, buffer.group, buffer.index)
    uniforms.set(name, uniform)
    job.resources.set(uniform, { origin: 'source', ...describeResource(buffer) })
    return build.use(uniform, at)
  }
  const { functions } = rewrite(module, {
    traits: Trait.Uniform,
    enter(node) {
      const root = node.kind === ExpressionKind.Member ? node.args[0] : node
      if (root.kind !== ExpressionKind.Variable || !buffers.has(root.detail)) return undefined
      if (node.kind === ExpressionKind.Member) return use(root.detail, node.detail, node.tokenAt)
      return root.detail.type.kind === TypeKind.Struct ? undefined : use(root.detail, root.detail, node.at)
    },
  })
  const others = module.globals.filter((global) => !buffers.has(global))
  return withFunctions(module, functions, [...uniforms.values(), ...others])
}
