import { toggle } from '../../schema/option.js'
import type { TargetDescription } from '../shared/description.js'
import type { JsOptions } from './interface.js'

export const JS = {
  name: 'js',
  label: 'JavaScript',
  output: { kind: 'module', extension: 'js' },
  options: {
    strict: toggle({
      flags: [{ name: 'strict', help: 'have JavaScript throw at an index out of bounds, a new NaN or a data race' }],
      queries: [{ name: 'strict' }],
    }),
  },
  leavesOverrides: true,
} satisfies TargetDescription<JsOptions, 'js'>
