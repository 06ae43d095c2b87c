import { statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { type LinkHost, link } from '@polyshade/compiler/wgsl'
import { DiskHost, type DiskSettings } from './disk-host.js'
import { projectFileOf } from './project-file.js'
import { isLinkFailure } from './shader-linker.js'

const INCLUDE = /#include\s*(?:\/\*.*?\*\/\s*)*(?:"[^"\n]*"|'[^'\n]*'|[^\s;]+)/gi
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g
const IMPORT = /\bimport\b([\p{ID_Continue}\s:{},*]*)/gu
const NAME = /\p{ID_Continue}+/gu
const PATH = /(?<!\p{ID_Continue})\p{ID_Continue}+(?:\s*::\s*\p{ID_Continue}+)+/gu

/**
 * The files that these shaders include or import, and those that they name in turn. A link reads fewer: it stops at
 * its first error, and follows only the imports in use. This may give too many, such as an include in a comment.
 * A `text` in the settings is that of the first shader.
 */
export async function namedFiles(shaders: Iterable<string>, settings: DiskSettings): Promise<Set<string>> {
  const named = new Set<string>()
  const files = new Set(Array.from(shaders, (shader) => resolve(shader)))
  const [first = ''] = files
  // A file is searched with the aliases of each project whose shaders lead to it.
  const byProject = new Map<string | undefined, string[]>()
  for (const file of files) {
    const { path } = projectFileOf(file, settings)
    const own = byProject.get(path) ?? []
    byProject.set(path, own)
    own.push(file)
  }
  for (const own of byProject.values()) {
    const text = own[0] === first ? settings.text : undefined
    await addNamed(named, new Set(own), new DiskHost(own[0], { ...settings, text, nameOf: undefined }))
  }
  return named
}

async function addNamed(named: Set<string>, files: Set<string>, disk: DiskHost): Promise<void> {
  const tried = new Set<string>()
  for (const file of files) {
    for (const probe of probesOf(readable(disk, file))) {
      const key = `${dirname(file)}\n${probe}`
      if (tried.has(key)) continue
      tried.add(key)
      // The linker knows where a path leads. Each shader that it reaches seems empty, and gets its own turn.
      const host: LinkHost = {
        resolve: (specifier, importer) => disk.resolve(specifier, importer),
        read(name) {
          if (name === file) return probe
          if (name.endsWith('.toml')) return disk.read(name)
          named.add(name)
          files.add(name)
          return ''
        },
      }
      await link(file, host).catch((thrown: unknown) => {
        if (!isLinkFailure(thrown)) throw thrown
      })
    }
  }
}

function readable(disk: DiskHost, file: string): string {
  try {
    // A pipe can be read only once.
    return disk.texts.get(file) ?? (statSync(file).isFile() ? (disk.read(file) ?? '') : '')
  } catch {
    return ''
  }
}

/** Shaders of one line, each of which names one of the files that the text does. */
function probesOf(text: string): string[] {
  const code = text.replace(COMMENT, ' ')
  const imports = new Map<string, string[][]>()
  for (const [, tree] of code.matchAll(IMPORT))
    for (const [name, path] of leavesOf(tree)) imports.set(name, [...(imports.get(name) ?? []), path])

  const inline = (code.match(PATH) ?? []).flatMap((path) => {
    const [head, ...rest] = path.split(/\s*::\s*/)
    return (imports.get(head) ?? [[head]]).map((start) => [...start, ...rest])
  })
  // A path may end in a module or in one of its declarations.
  const modules = [...[...imports.values()].flat(), ...inline].flatMap((path) => [path, path.slice(0, -1)])
  const uses = modules.filter(({ length }) => length > 0).map((path) => `alias probe = ${path.join('::')}::probe;`)
  return [...(text.match(INCLUDE) ?? []), ...uses]
}

/** The name and the path of each import in such as `a::{b, c::d as e, f::*}`. */
function leavesOf(tree: string): [string, string[]][] {
  const leaves: [string, string[]][] = []
  const open: string[][] = []
  for (const [, text, mark] of `${tree},`.matchAll(/([^{},]*)([{},])/g)) {
    const words: string[] = text.match(NAME) ?? []
    const path = [...open.flat(), ...(words.at(-2) === 'as' ? words.slice(0, -2) : words)]
    if (mark === '{') open.push(words)
    else if (text.includes('*')) leaves.push(['*', path])
    else if (words.length > 0) leaves.push([words[words.length - 1], path])
    if (mark === '}') open.pop()
  }
  return leaves
}
