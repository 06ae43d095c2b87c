import { toggle } from '../../schema/option.js'
import type { TargetDescription } from '../shared/description.js'
import type { JsOptions } from './interface.js'

export const JS = {
  name: 'js',
  label: 'JavaScript',
  output: { kind: 'text', extension: 'js' },
  options: { strict: toggle() },
  leavesOverrides: true,
} satisfies TargetDescription<JsOptions, 'js'>
