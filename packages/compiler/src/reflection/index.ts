import { analysisOf, type Input } from '../shader.js'
import type { PipelineReflection, Reflection, ReflectionOptions } from './interface.js'
import { reflectPipeline } from './pipeline.js'
import { reflectShader } from './shader.js'

/** Describes all that a host needs to know of a shader. Throws a `ShaderError` if it is wrong. */
export function reflect(input: Input, options?: ReflectionOptions): Reflection
/** Merges the layouts of shaders that share a pipeline. Throws a `ShaderError` if one is wrong, or two conflict. */
export function reflect(inputs: readonly Input[], options?: ReflectionOptions): PipelineReflection
// Again, since `ReturnType` and a callback take the last signature, where an argument of type `any` takes the first.
export function reflect(input: Input, options?: ReflectionOptions): Reflection
export function reflect(
  input: Input | readonly Input[],
  options: ReflectionOptions = {},
): Reflection | PipelineReflection {
  return isList(input) ? reflectPipeline(input, options) : reflectShader(analysisOf(input, options), options)
}

const isList = (input: Input | readonly Input[]): input is readonly Input[] => Array.isArray(input)
