type Compiler = typeof import('@polyshade/compiler')

/** The built package, as users get it. */
const COMPILER_URL = new URL('../../dist/compiler.js', import.meta.url).href

export const loadPolyshade = (): Promise<Compiler> => import(COMPILER_URL)
