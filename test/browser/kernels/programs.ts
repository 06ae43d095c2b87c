import type { GlslProgram } from 'polyshade/runtime'
import { type CompileOptions, compile, reflect } from '../../built.js'

/** As a `?webgl2` import gives it. */
export function webGl2Program(wgsl: string, options: Omit<CompileOptions, 'target'> = {}): GlslProgram {
  const program: GlslProgram = { entryPoints: [] }
  for (const { name, stage } of reflect(wgsl, options).entryPoints) {
    const { code, entryPoints } = compile(wgsl, { ...options, target: 'webgl2', entryPoint: name })
    program[stage] = code
    program.entryPoints = [...program.entryPoints, ...entryPoints]
  }
  return program
}
