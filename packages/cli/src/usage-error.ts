import { getSystemErrorMap } from 'node:util'

/** The command was given something that it cannot work with; no shader is at fault. */
export class UsageError extends Error {}

/** Words a failure of the file system for the user. Anything else travels on. */
export function asUsageError(thrown: unknown, action: string): unknown {
  const reason = getSystemErrorMap().get((thrown as NodeJS.ErrnoException).errno ?? 0)?.[1]
  return reason ? new UsageError(`cannot ${action}: ${reason}`) : thrown
}
