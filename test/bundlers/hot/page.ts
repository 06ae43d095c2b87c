import { deepStrictEqual } from 'node:assert'
import { writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { inspect, isDeepStrictEqual } from 'node:util'
import { globSync } from 'tinyglobby'
import type { ViteDevServer } from 'vite'
import { createProject, type Files, removeProject } from '../project.js'

export const SERVERS = ['vite', 'webpack', 'rspack'] as const
export type Server = (typeof SERVERS)[number]

/** Runs `app.js` from a dev server. */
export interface Page {
  /** The text of the error on show, or ''. */
  overlay(): Promise<string>
  close(): Promise<unknown>
}

/** The app reaches `report` as a global. */
export type OpenPage<Opened extends Page> = (root: string, report: (event: string) => void) => Promise<Opened>

const PATIENCE = 30_000
/** A watcher drops a change that follows another at once, and an event too many needs time to show. */
const SETTLING = 300
const LONGEST_SILENCE = 5000

/** A question that meets a page in the middle of a reload may never be answered. */
export const orSilence = <Answer>(answer: Answer) =>
  Promise.race([answer, setTimeout(LONGEST_SILENCE, 'no answer', { ref: false })])

export async function until(read: () => unknown, wanted: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE
  for (;;) {
    const found = await orSilence(read())
    if (wanted instanceof RegExp ? wanted.test(String(found)) : isDeepStrictEqual(found, wanted)) return
    if (Date.now() > deadline) throw new Error(`expected ${inspect(wanted)}, but found ${inspect(found)}`)
    await setTimeout(20)
  }
}

/** Vite serves before its watcher has found every file, and an edit until then is lost. */
export async function watchingAll({ config, watcher }: ViteDevServer): Promise<void> {
  const files = globSync('**', { cwd: config.root, absolute: true, ignore: ['node_modules'] })
  await until(() => files.filter((file) => !watcher.getWatched()[dirname(file)]?.includes(basename(file))), [])
}

/** What a scenario can do to a running app. */
export interface Session<Opened extends Page = Page> {
  root: string
  page: Opened
  /** What the app has reported since the last call of `reports`. */
  events: readonly string[]
  /** By default, `a.wgsl`. */
  edit(text: string, name?: string): void
  /** Waits until the app has reported exactly these since the last call, in any order. */
  reports(...events: string[]): Promise<void>
  shows(overlay: RegExp | ''): Promise<void>
}

export interface Scenario<Opened extends Page = Page> {
  name: string
  /** `hot` is the bundler's handle, as the app spells it. */
  files(hot: string): Files
  play(session: Session<Opened>): Promise<void>
}

export async function play<Opened extends Page>(
  scenario: Scenario<Opened>,
  server: Server,
  open: OpenPage<Opened>,
): Promise<void> {
  const root = createProject(scenario.files(server === 'vite' ? 'import.meta.hot' : 'import.meta.webpackHot'))
  const events: string[] = []
  let page: Opened | undefined
  try {
    const opened = await open(root, (event) => events.push(event))
    page = opened
    await scenario.play({
      root,
      page,
      events,
      edit: (text, name = 'a.wgsl') => writeFileSync(join(root, name), text),
      async reports(...wanted) {
        await until(() => events.length >= wanted.length || events, true)
        await setTimeout(SETTLING)
        deepStrictEqual(events.splice(0).sort(), wanted.sort())
      },
      shows: (overlay) => until(() => opened.overlay(), overlay),
    })
  } finally {
    await page?.close()
    removeProject(root)
  }
}
