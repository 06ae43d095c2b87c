import { selectionOf } from '@polyshade/common'
import { reflect } from '@polyshade/compiler'
import type { ReflectCommand } from './arguments.js'
import { readShader } from './inputs.js'
import type { Reporter } from './reporter.js'

export async function printReflection(command: ReflectCommand, reporter: Reporter): Promise<void> {
  const shader = (await readShader(command.input, command, reporter))?.shader
  if (!shader) return
  const reflection = reflect(shader, { ...selectionOf(shader, command), comments: command.comments })
  console.log(JSON.stringify(reflection, null, 2))
}
