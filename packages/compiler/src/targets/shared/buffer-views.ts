import { TypeKind } from '../../ir/types.js'
import type { TargetPass } from './backend.js'

/** No target reads untyped buffers yet. */
export const refuseBufferViews: TargetPass = (module, job) => {
  const declared = [...module.globals, ...module.functions.flatMap(({ parameters }) => parameters)]
  const buffer = declared.find(({ type }) => type.kind === TypeKind.Buffer || type.element.kind === TypeKind.Buffer)
  return buffer
    ? job.refuse(buffer.at, `the untyped buffer '${buffer.name}'`, 'declare the buffer with the type of its contents')
    : module
}
