import { posix } from 'node:path'
import { Workspace } from '../src/index.js'

/**
 * Files in memory, under `/app`. A `‸` in one of them is the cursor, and that file is the open one; with no cursor, the
 * first is. Bare names are packages in `/app/node_modules`.
 */
export function editor(marked, settings = {}) {
  if (typeof marked === 'string') marked = { 'a.wgsl': marked }
  const name = Object.keys(marked).find((each) => marked[each].includes('‸')) ?? Object.keys(marked)[0]
  const files = new Map(Object.entries(marked).map(([each, text]) => [`/app/${each}`, text.replace('‸', '')]))
  const filename = `/app/${name}`
  const pathOf = (specifier, importer) =>
    posix.join(specifier.startsWith('.') ? posix.dirname(importer) : '/app/node_modules', specifier)
  const host = {
    resolve: pathOf,
    read: (path) => files.get(path),
    settingsOf: (path) => (typeof settings === 'function' ? settings(path) : settings),
    list: () => [...files.keys()].filter((path) => /sl$/.test(path) && !path.includes('node_modules')),
    entries(folder, importer) {
      const prefix = posix.join(pathOf(folder, importer), '/')
      const below = [...files.keys()].filter((path) => path.startsWith(prefix) && /sl$/.test(path))
      return [...new Set(below.map((path) => path.slice(prefix.length).replace(/\/.*/, '/')))]
    },
  }
  const workspace = new Workspace()
  const snapshot = () => workspace.snapshot(new Map([[filename, files.get(filename)]]), host)
  return {
    files,
    workspace,
    host,
    ask: (query, ...rest) => query(snapshot(), filename, marked[name].indexOf('‸'), ...rest),
    /** Such as `a.wgsl:2 light`: the file, the line and the text. */
    show({ filename: path, start, end }) {
      const text = files.get(path)
      return `${path.slice('/app/'.length)}:${text.slice(0, start).split('\n').length} ${text.slice(start, end)}`.trim()
    },
    /** The files that these edits change, as they would then be. */
    applied(edits) {
      const changed = {}
      for (const { filename: path, start, end, text } of edits.toSorted((a, b) => b.start - a.start)) {
        const key = path.slice('/app/'.length)
        const before = changed[key] ?? files.get(path)
        changed[key] = before.slice(0, start) + text + before.slice(end)
      }
      return changed
    },
  }
}
