import { version } from 'vite'

/** vitest.config.ts runs some files again, with an older version in the place of `vite`. */
export const IS_OLDER_VITE = Number.parseInt(version, 10) < 8

/** Those of these bundlers that this run tests. */
export const underTest = <Name extends string>(...bundlers: Name[]): Name[] =>
  bundlers.filter((name) => !IS_OLDER_VITE || name === 'vite')

/** Vite's options for the bundler inside it. */
export const bundlerOptions = ({ cwd, ...options }: Record<string, unknown>) =>
  IS_OLDER_VITE ? { rollupOptions: options } : { rolldownOptions: { cwd, ...options } }
