/** What the host may give for `constants::NAME`. A string is one WGSL const-expression. */
export type ConstantValue = number | boolean | string

export const isConstantValue = (value: unknown): value is ConstantValue =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
