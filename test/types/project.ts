// A project on disk with the built package installed, and the real programs to run in it.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { onTestFinished } from 'vitest'
import { createProject, removeProject } from '../bundlers/project.js'

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url))
export const COMPILERS = { '7': 'typescript', '5.9': 'typescript-5' }

export function installedProject(files) {
  const root = createProject({ 'package.json': '{ "type": "module" }', ...files })
  onTestFinished(() => removeProject(root))
  mkdirSync(join(root, 'node_modules/@webgpu'), { recursive: true })
  symlinkSync(PACKAGE, join(root, 'node_modules/polyshade'), 'junction')
  for (const name of ['wgpu-matrix', '@webgpu/types'])
    symlinkSync(join(PACKAGE, 'node_modules', name), join(root, 'node_modules', name), 'junction')

  const run = (program, args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(PACKAGE, program), ...args], {
      cwd: root,
      encoding: 'utf8',
      env: { NO_COLOR: '1' },
    })
    return { status, stdout, stderr }
  }
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text)
  }
  return {
    root,
    write,
    read: (name) => readFileSync(join(root, name), 'utf8'),
    declarations: () => globSync('**/*.d.w*.ts', { cwd: root, dot: true, ignore: ['node_modules'] }).sort(),
    polyshade: (...args) => run('bin/polyshade.js', args),
    /** Gives the errors, each as `file(line,column): error ...`. */
    typecheck(version, options = {}) {
      const compilerOptions = {
        strict: true,
        noEmit: true,
        // Our declarations are checked. TypeScript's own would take most of the time.
        skipDefaultLibCheck: true,
        target: 'es2023',
        lib: ['es2023'],
        module: 'nodenext',
        allowArbitraryExtensions: true,
        types: ['polyshade/client'],
        ...options,
      }
      write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['src'] }))
      const { status, stdout, stderr } = run(`node_modules/${COMPILERS[version]}/bin/tsc`, ['--pretty', 'false'])
      const errors = (stdout + stderr).split(/\n(?! )/).filter(Boolean)
      if ((status === 0) !== (errors.length === 0)) throw new Error(`tsc exited with ${status}: ${errors}`)
      return errors
    },
  }
}
