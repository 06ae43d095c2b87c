import { describeResource } from '../../analysis/reflection.js'
import * as build from '../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../ir/expression.js'
import { Binding, Variable } from '../../ir/symbols.js'
import type { Type } from '../../ir/types.js'
import type { AddedPurpose, Job } from '../shared/backend.js'

/** Plain uniforms, for what GLSL cannot ask for itself. */
export class AddedUniforms {
  private readonly byName = new Map<string, Variable>()

  constructor(private readonly job: Job) {}

  get variables(): Variable[] {
    return [...this.byName.values()]
  }

  read(purpose: AddedPurpose, type: Type, texture?: Variable): Expression {
    const name = `wgsl_${purpose.replace('-', '_')}${texture ? `_${texture.group}_${texture.index}` : ''}`
    let variable = this.byName.get(name)
    if (!variable) {
      variable = new Variable(Binding.Var, name, NO_SOURCE, type, 'uniform', 'read')
      this.byName.set(name, variable)
      this.job.fixedNames.set(variable, name)
      this.job.decorations.set(variable, 'uniform')
      this.job.resources.set(variable, {
        origin: 'added',
        purpose,
        ...(texture && { texture: describeResource(texture) }),
      })
    }
    return build.read(variable)
  }
}
