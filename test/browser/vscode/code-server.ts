// A code-server of our own on localhost, with one extension installed. It is told to ask nothing of any other host.
import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Page } from 'playwright-core'
import { createProject, removeProject } from '../../bundlers/project.js'
import { withChromium } from '../chromium.js'

const PROGRAM = process.env.CODE_SERVER ?? 'code-server'
/** It runs on the first Node of the path, and needs a newer one than we do. conda-forge puts that beside it. */
const PATH = [isAbsolute(PROGRAM) ? dirname(PROGRAM) : [], process.env.PATH ?? []].flat().join(delimiter)

const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'chat.disableAIFeatures': true,
  'workbench.enableExperiments': false,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  // The folder stays untrusted, which the extension says that it can bear.
  'security.workspace.trust.startupPrompt': 'never',
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
}

interface Paths {
  vsix: string
  folder: string
  /** Where the editor's logs are copied at the end. */
  logs: string
}

/** Lends a page that shows the editor, open on the folder. */
export async function withCodeServer({ vsix, folder, logs }: Paths, use: (page: Page) => Promise<void>): Promise<void> {
  const home = createProject({ 'data/User/settings.json': JSON.stringify(SETTINGS), 'config.yaml': 'auth: password\n' })
  const password = randomUUID()
  const env = { PATH, HOME: home, PASSWORD: password, EXTENSIONS_GALLERY: '{}' }
  const common = [
    ...['--config', join(home, 'config.yaml'), '--user-data-dir', join(home, 'data')],
    ...['--disable-telemetry', '--disable-update-check', '--disable-proxy'],
  ]
  try {
    execFileSync(PROGRAM, [...common, '--install-extension', vsix], { env, stdio: 'inherit' })
    const server = spawn(PROGRAM, [...common, '--bind-addr', '127.0.0.1:0', folder], { env, detached: true })
    const closed = once(server, 'close')
    try {
      const address = await addressOf(server.stdout)
      await withChromium(async (browser) => {
        const page = await browser.newPage({ viewport: { width: 1400, height: 800 } })
        page.setDefaultTimeout(60_000)
        await page.route(
          (url) => url.hostname !== '127.0.0.1',
          (route) => route.abort(),
        )
        await page.goto(address)
        await page.locator('[name=password]').fill(password)
        await page.keyboard.press('Enter')
        await use(page)
      })
    } finally {
      // The whole group, with the extension host and the language server.
      if (server.pid && server.exitCode === null) process.kill(-server.pid)
      await closed
      cpSync(join(home, 'data/logs'), logs, { recursive: true })
    }
  } finally {
    removeProject(home)
  }
}

async function addressOf(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? []
    if (!address) continue
    setImmediate(() => output.resume())
    return address
  }
  throw new Error('code-server ended before it listened')
}
