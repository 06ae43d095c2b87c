import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createProject, removeProject } from '../../../test/bundlers/project.js'
import { linkFile } from '../src/link-file.js'

// A disk that ignores the case of a shader's name. As on macOS and Windows, only the native call corrects it.
vi.mock('node:fs', async (original) => {
  const fs = await original()
  const onDisk = (path) => path.replace(/\w+\.wgsl$/, (name) => name.toLowerCase())
  const ignoringCase =
    (call) =>
    (path, ...rest) =>
      call(onDisk(path), ...rest)
  return {
    ...fs,
    existsSync: ignoringCase(fs.existsSync),
    statSync: ignoringCase(fs.statSync),
    readFileSync: ignoringCase(fs.readFileSync),
    realpathSync: Object.assign(
      (path) => fs.realpathSync(path.replace(/\w+\.wgsl$/, '')) + (/\/\w+\.wgsl$/.exec(path) ?? ''),
      {
        native: ignoringCase(fs.realpathSync.native),
      },
    ),
  }
})

test.each(['./Noise.wgsl', '/NOISE.wgsl', '@/noIse.wgsl'])('%s is the file that was pasted already', async (path) => {
  const root = createProject({ 'a.wgsl': `#include "./noise.wgsl"\n#include "${path}"`, 'noise.wgsl': 'fn noise() {}' })
  onTestFinished(() => removeProject(root))
  const resolver = (specifier) => specifier.replace('@', root)
  const { source } = await linkFile(join(root, 'a.wgsl'), { root, resolver })
  expect(source.text.match(/fn noise/g)).toHaveLength(1)
})
