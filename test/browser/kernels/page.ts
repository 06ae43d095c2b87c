// What the page offers to the suites, as the global `kernelPage`.
import { createKernel, createProgram, type GlslProgram } from 'polyshade/runtime'
import { createContext, type Gl } from './contexts.js'
import { runOnWebGl } from './webgl.js'
import { runOnWebGpu } from './webgpu.js'
import type { Answer } from './work.js'

export { runRuntimeCase } from './runtime-cases.js'
export { race } from './timing.js'

const RUNNERS = { webgl2: runOnWebGl, webgpu: runOnWebGpu }

/** Takes and gives JSON, which crosses from Node far faster than objects do. */
export async function runAll(api: keyof typeof RUNNERS, works: string): Promise<string> {
  const answers: Answer[] = []
  for (const work of JSON.parse(works))
    answers.push(
      await RUNNERS[api](work).then(
        (contents) => ({ contents }),
        (error) => ({ error: String(error) }),
      ),
    )
  return JSON.stringify(answers)
}

let context: Gl | undefined

/** The fault in compiling one entry point, if there is one. */
export function faultIn(shader: GlslProgram): string {
  const gl = (context ??= createContext())
  try {
    if (shader.compute) createKernel(gl, shader).dispose()
    else if (shader.vertex) createProgram(gl, shader).dispose()
    else {
      const fragment = gl.createShader(gl.FRAGMENT_SHADER) as WebGLShader
      gl.shaderSource(fragment, shader.fragment ?? '')
      gl.compileShader(fragment)
      if (!gl.getShaderParameter(fragment, gl.COMPILE_STATUS))
        return gl.getShaderInfoLog(fragment) || 'it does not compile'
    }
    return ''
  } catch (error) {
    return String(error)
  }
}
