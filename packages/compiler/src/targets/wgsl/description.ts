import type { TargetDescription } from '../shared/description.js'

export const WGSL = {
  name: 'wgsl',
  label: 'WGSL',
  output: { kind: 'text', extension: 'wgsl' },
  leavesOverrides: true,
} satisfies TargetDescription
