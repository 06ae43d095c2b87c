/** Whether each warning is on by default. Finished shaders keep the odd unused value, harmlessly. */
export const WARNINGS = { 'unreachable-code': true, 'unused-value': false }

export type WarningOptions = Partial<Record<keyof typeof WARNINGS, boolean>>
