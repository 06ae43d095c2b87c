// A sixth target, for the tests of the seam. It lists a shader's functions.
import { toggle } from '../../../packages/compiler/src/schema/option.js'

export const OUTLINE = {
  name: 'outline',
  label: 'an outline',
  output: { kind: 'text', extension: 'txt' },
  options: {
    capitals: toggle({ flags: [{ name: 'capitals', help: 'write in capitals' }], queries: [{ name: 'capitals' }] }),
  },
}
