import { reflect, type Shader } from '@polyshade/compiler'
import { selectionOf } from '@polyshade/options'
import type { ReflectCommand } from './command.js'
import type { Reporter } from './reporter.js'
import { ShaderReader } from './shader-reader.js'

export async function printReflection(command: ReflectCommand, reporter: Reporter): Promise<void> {
  const { inputs, target, entryPoint, overrides, comments } = command
  const reader = new ShaderReader(command, reporter)
  const shaders: Shader[] = []
  for (const input of inputs)
    await reporter.attempt(async () => shaders.push((await reader.read(input, target)).shader))
  if (shaders.length < inputs.length) return

  const reflection =
    shaders.length === 1
      ? reflect(shaders[0], { ...selectionOf(shaders[0], command), comments })
      : reflect(shaders, { entryPoint, overrides: Object.fromEntries(overrides), comments })
  console.log(JSON.stringify(reflection, null, 2))
}
