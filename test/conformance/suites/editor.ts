// The built language server, on other people's shaders.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { linked } from '../../../packages/compiler/test/linking.js'
import { startClient } from '../../../packages/lsp/test/client.js'
import { faultOfCuts, faultOfDiagnostics, faultOfRenames, mangledBy } from '../../../packages/lsp/test/properties.js'
import * as compiler from '../../built.js'
import { createProject, removeProject } from '../../bundlers/project.js'
import { neovim } from '../editor/neovim.js'
import { failedWithMessage, judgeEach } from '../outcome.js'
import { readPack, readShared, realShaders } from '../shared.js'

const SEEDS = 4

/** One server for all the rows, whose workspace holds the files of one row at a time. The first is the shader. */
const inEditor = (faultOf) => async (rows) => {
  const root = createProject({})
  const client = startClient(root)
  await client.initialize({ textDocument: { diagnostic: {} } })
  const judge = (row) => {
    const files = Object.entries(row.files ?? { 'shader.wgsl': row.source }).map(([name, text]) => [
      join('row', name),
      text,
    ])
    rmSync(join(root, 'row'), { recursive: true, force: true })
    for (const [name, text] of files) {
      mkdirSync(dirname(join(root, name)), { recursive: true })
      writeFileSync(join(root, name), text)
    }
    return faultOf(client, ...files[0], row)
  }
  try {
    return await judgeEach(rows, judge, failedWithMessage)
  } finally {
    client.child.kill()
    removeProject(root)
  }
}

const seeded = (rows) => () =>
  rows().flatMap((row) => Array.from({ length: SEEDS }, (_, seed) => ({ ...row, id: `${row.id} ${seed}`, seed })))

/** A file with no entry point keeps its names, so each gets one. */
const withEntryPoint = (text) =>
  /@\s*(?:vertex|fragment|compute)/.test(text) ? text : `${text}\n@compute @workgroup_size(1) fn entry_point() {}`

const corpus = () => readPack('corpus').map(({ id, source }, seed) => ({ id, seed, source: withEntryPoint(source) }))

const weslProjects = () =>
  JSON.parse(readShared('conformance/wesl/importCases.json')).map(({ name, weslSrc }) => {
    const [[main, text], ...others] = Object.entries(weslSrc)
    return { id: name, files: Object.fromEntries([[main, withEntryPoint(text)], ...others]) }
  })

/** WESL's cases have to link, but not to be valid. */
const validProjects = []
for (const row of weslProjects()) {
  const files = Object.fromEntries(Object.entries(row.files).map(([name, text]) => [posix.normalize(name), text]))
  const diagnostics = await linked(files).then(compiler.validate, (thrown) => thrown.diagnostics)
  if (diagnostics.every(({ severity }) => severity !== 'error')) validProjects.push(row)
}

const cutting = inEditor((client, name, source, { seed }) =>
  faultOfCuts(client, name, source, { seed, cuts: 2, cursors: 4 }),
)

const renaming = (count) =>
  inEditor((client, name, source, { seed }) =>
    faultOfRenames(client, name, source, { seed, count, mangled: mangledBy(compiler, client.uriOf(name)) }),
  )

export const suites = [
  neovim,
  { name: 'editor/real-shaders', rows: realShaders, run: inEditor(faultOfDiagnostics) },
  { name: 'editor/cuts', slow: true, rowsPerSample: 0.04, rows: seeded(realShaders), run: cutting },
  { name: 'editor/cuts-wesl', slow: true, rowsPerSample: 0.1, rows: seeded(weslProjects), run: cutting },
  { name: 'editor/rename-real-shaders', slow: true, rowsPerSample: 0.04, rows: seeded(realShaders), run: renaming(4) },
  { name: 'editor/rename-wesl', slow: true, rowsPerSample: 0.1, rows: seeded(() => validProjects), run: renaming(4) },
  { name: 'editor/rename-corpus', slow: true, rowsPerSample: 0.5, rows: corpus, run: renaming(2) },
]
