import { reflect } from '@polyshade/compiler'
import { selectionOf } from '@polyshade/options'
import type { ReflectCommand } from './command.js'
import type { Reporter } from './reporter.js'
import { ShaderReader } from './shader-reader.js'

export async function printReflection(command: ReflectCommand, reporter: Reporter): Promise<void> {
  const { shader } = await new ShaderReader(command, reporter).read(command.input, command.target)
  const reflection = reflect(shader, { ...selectionOf(shader, command), comments: command.comments })
  console.log(JSON.stringify(reflection, null, 2))
}
