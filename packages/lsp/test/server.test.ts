import { existsSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { createProject, removeProject } from '../../../test/bundlers/project.js'
import { rangeOf, startClient } from './client.js'

const LIB = 'my shäders/lib.wgsl'
const MAIN = `#include "${LIB}"\r\n/* 🙂 */ const a = scale;\r\nstruct S { m: f32 }\r\nfn f() -> f32 { let b = min(a, 1f); return S(b).m; }`

const CAPABLE = {
  workspace: {
    workspaceEdit: { documentChanges: true },
    didChangeWatchedFiles: { dynamicRegistration: true },
    diagnostics: { refreshSupport: true },
  },
  textDocument: {
    diagnostic: {},
    publishDiagnostics: { relatedInformation: true },
    hover: { contentFormat: ['markdown'] },
    rename: { prepareSupport: true },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
}

function start(files, stderr?) {
  const root = createProject(files)
  const client = startClient(root, undefined, stderr)
  onTestFinished(async () => {
    client.child.kill()
    await client.exited
    removeProject(root)
  })
  return { ...client, root, write: (name, text) => writeFileSync(join(root, name), text) }
}

test('serves a client with no optional capability, from its first message to its last', async () => {
  const { request, notify, initialize, open, change, ask, published, received, uriOf, write, inbox, exited } = start({
    [LIB]: '\uFEFFconst scale = 2.0;',
  })
  await expect(ask('hover', 'a.wgsl')).rejects.toMatchObject({ code: -32002 })
  const capabilities = await initialize()
  expect(capabilities).toMatchObject({ renameProvider: true, textDocumentSync: { change: 2 } })
  expect(capabilities).not.toHaveProperty('diagnosticProvider')
  open('a.wgsl', MAIN)
  expect(await published('a.wgsl', [])).toMatchObject({ version: 1 })

  expect(await ask('hover', 'a.wgsl', 1, 20)).toEqual({
    contents: { kind: 'plaintext', value: 'const scale: abstract-float = 2.0' },
    range: rangeOf(1, 19, 24),
  })
  const declaration = { uri: uriOf(LIB), range: rangeOf(0, 6, 11) }
  expect(await ask('definition', 'a.wgsl', 1, 20)).toEqual(declaration)
  expect(await ask('references', 'a.wgsl', 1, 20, { context: { includeDeclaration: false } })).toEqual([
    { uri: uriOf('a.wgsl'), range: rangeOf(1, 19, 24) },
  ])
  expect(await ask('rename', 'a.wgsl', 1, 20, { newName: 'k' })).toEqual({
    changes: {
      [uriOf('a.wgsl')]: [{ range: rangeOf(1, 19, 24), newText: 'k' }],
      [uriOf(LIB)]: [{ range: declaration.range, newText: 'k' }],
    },
  })
  await expect(ask('rename', 'a.wgsl', 1, 20, { newName: 'a' })).rejects.toMatchObject({ code: -32803 })
  await ask('rename', 'a.wgsl', 2, 11, { newName: 'n' })
  expect((await received('window/showMessage')).message).toContain("a struct's member")
  expect((await ask('completion', 'a.wgsl', 3, 48)).items).toMatchObject([{ label: 'm', detail: 'f32' }])
  expect(await ask('signatureHelp', 'a.wgsl', 3, 31)).toMatchObject({ activeParameter: 1 })
  expect(await ask('documentHighlight', 'a.wgsl', 3, 20)).toHaveLength(2)
  expect(await ask('documentLink', 'a.wgsl')).toEqual([{ range: rangeOf(0, 10, 29), target: uriOf(LIB) }])
  expect((await ask('documentSymbol', 'a.wgsl'))[2]).toMatchObject({ name: 'm', containerName: 'S', location: {} })
  expect(await request('workspace/symbol', { query: 'sca' })).toEqual([
    { name: 'scale', kind: 14, location: declaration },
  ])
  expect(await ask('inlayHint', 'a.wgsl', 0, 0, { range: rangeOf(3, 0, 99) })).toMatchObject([{ label: ': f32' }])
  expect((await ask('semanticTokens/full', 'a.wgsl')).data.slice(0, 8)).toEqual([
    1,
    15,
    1,
    expect.any(Number),
    3,
    0,
    4,
    5,
  ])
  expect((await ask('formatting', 'a.wgsl'))[0].newText).toContain('  let b = min(a, 1f);\r\n')
  expect(await request('polyshade/translate', { textDocument: { uri: uriOf('a.wgsl') }, target: 'wgsl' })).toEqual({
    outputs: [{ name: 'a.wgsl', language: 'wgsl', text: expect.stringContaining('const scale') }],
  })

  change('a.wgsl', 2, { range: rangeOf(1, 23, 24), text: '' })
  const { diagnostics } = await published('a.wgsl', ['unknown-identifier'])
  expect(diagnostics[0]).toMatchObject({
    range: rangeOf(1, 19, 23),
    message: expect.stringContaining("unknown name 'scal'\ndid you mean 'scale'?"),
  })
  const [fix] = await ask('codeAction', 'a.wgsl', 0, 0, { range: rangeOf(1, 20), context: { diagnostics } })
  expect(fix.edit.changes).toEqual({ [uriOf('a.wgsl')]: [{ range: rangeOf(1, 19, 23), newText: 'scale' }] })
  await expect(
    request('polyshade/translate', { textDocument: { uri: uriOf('a.wgsl') }, target: 'msl' }),
  ).rejects.toThrow("unknown name 'scal'")

  // Unsaved text counts until its file is closed. This client watches nothing, and the change on disk shows too.
  open(LIB, 'const scal = 1.0;')
  await published('a.wgsl', [])
  notify('textDocument/didClose', { textDocument: { uri: uriOf(LIB) } })
  await published('a.wgsl', ['unknown-identifier'])
  write(LIB, 'const scal: u32 = 1.0;')
  await published(LIB, ['type-mismatch'])
  notify('textDocument/didClose', { textDocument: { uri: uriOf('a.wgsl') } })
  await published('a.wgsl', [])

  open('untitled:Untitled-1', `#include "${LIB}"\nfn f( {`)
  expect(await ask('formatting', 'untitled:Untitled-1')).toBeNull()
  expect((await received('window/showMessage')).message).toContain('is not formatted')
  expect(await ask('hover', 'gone.wgsl', 99, 99)).toBeNull()
  await expect(request('textDocument/hover', {})).rejects.toMatchObject({ code: -32603 })
  await expect(request('no/such')).rejects.toMatchObject({ code: -32601 })

  expect(await request('shutdown')).toBeNull()
  await expect(ask('hover', 'a.wgsl')).rejects.toMatchObject({ code: -32600 })
  notify('exit')
  expect(await exited).toBe(0)
  expect(inbox.filter((message) => 'id' in message)).toEqual([])
})

test('serves a client that pulls and watches, in several projects', async () => {
  const { notify, initialize, open, ask, received, uriOf, write, root, inbox, exited } = start({
    'one/polyshade.jsonc': '{ "aliases": { "@fx": "fx" }, "conditions": { "A": true }, "constants": { "N": 1 } }',
    'one/fx/blur.wgsl': 'const BLUR = 1;',
    'one/node_modules/packed/package.json': '{ "name": "packed", "type": "module", "exports": "./weslBundle.js" }',
    'one/node_modules/packed/weslBundle.js': `import fs from 'node:fs'; fs.writeFileSync('ran', '')\nexport const weslBundle = { modules: { "lib.wgsl": "// \\"\\u00e9\\"\\nconst P = 1;" } }`,
    'real/tsconfig.json': '{ "compilerOptions": { "paths": { "~/*": ["./src/*"] } } }',
    'real/src/fog.wgsl': 'const FOG = 1;',
  })
  symlinkSync(join(root, 'real'), join(root, 'two'), 'junction')
  const capabilities = await initialize(CAPABLE, { workspaceFolders: [{ uri: uriOf('one'), name: 'one' }] })
  expect(capabilities).toMatchObject({ diagnosticProvider: {}, renameProvider: { prepareProvider: true } })
  expect(JSON.stringify(await received('client/registerCapability'))).toContain('polyshade.jsonc')
  notify('workspace/didChangeWorkspaceFolders', { event: { added: [{ uri: uriOf('two'), name: 'two' }], removed: [] } })
  const codesIn = async (name) => (await ask('diagnostic', name)).items.map(({ code }) => code)

  open('one/a.wgsl', '#include "@fx/blur"\n@if(A) const a = BLUR + constants::N + packed::P;')
  open('two/b.wgsl', '#include "~/fog.wgsl"\nconst b = FOG;')
  expect([await codesIn('one/a.wgsl'), await codesIn('two/b.wgsl')]).toEqual([[], []])
  expect(existsSync(join(root, 'ran'))).toBe(false)
  expect((await ask('hover', 'one/a.wgsl', 1, 13)).contents.value).toBe('```wgsl\nconst a: abstract-int = 3\n```')
  expect((await ask('completion', 'one/a.wgsl', 0, 14)).items).toMatchObject([{ label: 'blur.wgsl' }])
  expect((await ask('completion', 'two/b.wgsl', 0, 12)).items).toMatchObject([{ label: 'fog.wgsl' }])
  expect(await ask('prepareRename', 'two/b.wgsl', 1, 11)).toEqual({ range: rangeOf(1, 10, 13), placeholder: 'FOG' })
  expect((await ask('rename', 'two/b.wgsl', 1, 11, { newName: 'MIST' })).documentChanges).toMatchObject([
    { textDocument: { uri: uriOf('two/b.wgsl'), version: 1 } },
    { textDocument: { uri: uriOf('two/src/fog.wgsl'), version: null } },
  ])
  expect(await ask('documentSymbol', 'two/b.wgsl')).toMatchObject([{ name: 'b', selectionRange: rangeOf(1, 6, 7) }])

  write('one/polyshade.jsonc', '{ "aliases": { "@fx": "fx" } }')
  notify('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf('one/polyshade.jsonc'), type: 2 }] })
  await received('workspace/diagnostic/refresh')
  expect((await ask('diagnostic', 'one/a.wgsl')).items).toMatchObject([
    { code: 'inactive-code', severity: 4, tags: [1] },
  ])
  write('one/polyshade.jsonc', '{ "alias": 1 }')
  expect((await ask('diagnostic', 'one/a.wgsl')).items[0]).toMatchObject({
    code: 'invalid-project-file',
    relatedInformation: [{ location: { uri: uriOf('one/polyshade.jsonc') } }],
  })

  notify('exit')
  expect(await exited).toBe(1)
  expect(inbox.map(({ method }) => method)).not.toContain('textDocument/publishDiagnostics')
})

test('for Neovim 0.11 with no workspace, finds the includer of a piece, and ends with its input', async () => {
  const { initialize, open, ask, published, child, exited } = start({
    'a.wgsl': 'const K = 1;\n#include lib/p',
    'lib/p.wgsl': '',
  })
  await initialize({ textDocument: { diagnostic: {} } }, { clientInfo: { name: 'Neovim' } })
  open('lib/p.wgsl', 'const p = K;')
  await published('lib/p.wgsl', [])
  const last = ask('definition', 'lib/p.wgsl', 0, 10)
  child.stdin.end()
  expect(await last).toMatchObject({ range: rangeOf(0, 6, 7) })
  expect(await exited).toBe(1)
})

test('ends quietly when its editor stops reading', async () => {
  const { initialize, open, child, exited } = start({}, 'pipe')
  const errors = text(child.stderr)
  await initialize()
  child.stdout.destroy()
  open('a.wgsl', 'const a = b;')
  expect([await exited, await errors]).toEqual([1, ''])
})
