import { basename, relative, resolve } from 'node:path'
import { applyChange, Project, planDeclarations, Reflector } from '@polyshade/codegen'
import { PROJECT_FILE, type Resolver, SHADER_FILE } from '@polyshade/files'
import type { ShaderLoader } from './loader.js'

/**
 * The `dts` option: keeps the declarations of every shader under the root up to date, imported yet or not.
 * Each bundler updates them before it builds, so that a type checker in the same build sees them.
 */
export class DeclarationWriter {
  private project: Project | undefined
  private reflector: Reflector | undefined
  private running: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly loader: ShaderLoader,
    private readonly root: string,
  ) {}

  /** Gives warnings. Runs take turns, so that an older one never writes last. */
  update(resolver: Resolver): Promise<string[]> {
    const run = this.running.then(() => this.write(resolver))
    this.running = run.catch(() => undefined)
    return run.catch((error: NodeJS.ErrnoException) => {
      if (!error.syscall) throw error
      return [`cannot write the declarations: ${error.message}`]
    })
  }

  /** Whether adding, changing or removing this file may change a declaration. */
  dependsOn(file: string): boolean {
    const path = resolve(file)
    const isOurs = SHADER_FILE.test(path) || basename(path) === PROJECT_FILE
    return Boolean(isOurs || this.reflector?.paths.has(path) || this.project?.hasOtherImports(path))
  }

  private async write(resolver: Resolver): Promise<string[]> {
    const { loader, root } = this
    const { dts, target, variants, conditions, constants, overrides } = loader.options
    const project = await Project.open(root)
    const reflector = new Reflector({ root, resolver, conditions, constants, overrides }, this.reflector)
    this.project = project
    const changes = await planDeclarations(project, reflector, {
      target,
      variants,
      shaders: project.files.filter((file) => loader.handles(file, root) && !loader.isUnchecked(file, root)),
      outDir: typeof dts === 'string' ? resolve(root, dts) : undefined,
    })
    this.reflector = reflector
    for (const change of changes) applyChange(change)
    return changes.flatMap(({ kind, path }) =>
      kind === 'blocked' ? `will not overwrite ${relative(root, path)}, which polyshade did not write` : [],
    )
  }
}
