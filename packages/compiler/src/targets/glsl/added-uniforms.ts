import { describeResource } from '../../analysis/reflection.js'
import * as build from '../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../ir/expression.js'
import { type Module, withFunctions } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import type { Type } from '../../ir/types.js'
import type { GlslPurpose } from './interface.js'
import type { Job } from './job.js'
import { plainUniform } from './loose-uniforms.js'

/** Plain uniforms, for what GLSL cannot ask for itself. */
export class AddedUniforms {
  private readonly byName = new Map<string, Variable>()
  private readonly created: Variable[] = []

  constructor(private readonly job: Job) {
    // An earlier pass may have added one already.
    for (const [variable, name] of job.fixedNames) this.byName.set(name, variable)
  }

  declaredIn(module: Module): Module {
    return this.created.length > 0
      ? withFunctions(module, module.functions, [...module.globals, ...this.created])
      : module
  }

  read(purpose: GlslPurpose, type: Type, texture?: Variable, at = NO_SOURCE): Expression {
    const name = `wgsl_${purpose.replace('-', '_')}${texture ? `_${texture.group}_${texture.index}` : ''}`
    let variable = this.byName.get(name)
    if (!variable) {
      variable = plainUniform(this.job, name, type)
      this.byName.set(name, variable)
      this.created.push(variable)
      this.job.resources.set(variable, {
        origin: 'added',
        purpose,
        ...(texture && { texture: describeResource(texture) }),
      })
    }
    return build.read(variable, at)
  }
}
