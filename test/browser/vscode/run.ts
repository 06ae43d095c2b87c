// pnpm test:vscode: installs the .vsix in code-server, and uses it through a browser as a person would.
// It leaves a screenshot of each step, and the editor's logs, in .cache/vscode.
import assert from 'node:assert/strict'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Locator, Page } from 'playwright-core'
import { createProject, removeProject } from '../../bundlers/project.js'
import { withCodeServer } from './code-server.js'

const inRepository = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url))

/** Nothing is installed in it. */
const folder = createProject({
  'polyshade.jsonc': '{ "aliases": { "@": "lib" }, "constants": { "GAIN": 0.5 } } // For every tool.\n',
  'lib/light.wgsl': `/// A lamp.
struct Light { power: f32, colour: vec3f }

fn shade(light: Light) -> vec3f {return light.colour*light.power;}
`,
  'moon.wesl': 'import package::lib::light::Light;\n\nalias Moon=Light;\n',
  'sky.wgsl': `#include "@/light.wgsl"

@group(0) @binding(0) var<uniform> sun: Light;

@fragment
fn paint() -> @location(0) vec4f {
  let lit = shade(sun) * constants::GAIN;
#ifdef FOG
  return vec4f(mix(lit, vec3f(0.5), 0.25), 1);
#else
  return vec4f(litt, 1);
#endif
}
`,
})

class Editor {
  constructor(readonly page: Page) {}

  /** Waits until something that matches shows this text. The editor draws spaces as no-break ones. */
  async shows(selector: string, text: string): Promise<Locator> {
    const found = this.page.locator(selector).filter({ hasText: text, visible: true }).first()
    await found.waitFor()
    return found
  }

  /** Types into the box at the top, where `>` starts a command, and picks the row with this text. */
  async pick(typed: string, row: string): Promise<void> {
    await this.page.locator('.quick-input-box input').fill(typed)
    await (await this.shows('.quick-input-list .monaco-list-row', row)).click()
  }

  async command(title: string): Promise<void> {
    await this.page.keyboard.press('F1')
    await this.pick(`>${title}`, title)
  }

  async showAs(target: string): Promise<void> {
    await this.command('Polyshade: Show as Target')
    await this.shows('.quick-input-list', 'Metal')
    await this.pick(target, target)
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.page.keyboard.press('Control+g')
    await this.pick(`:${line}:${column}`, `line ${line}`)
  }
}

const CODE = '.editor-group-container.active .view-lines'
const BESIDE = '.editor-group-container:not(.active) .view-lines'
const read = (name: string): string => readFileSync(join(folder, name), 'utf8')

const STEPS: Record<string, (editor: Editor, page: Page) => Promise<unknown>> = {
  async diagnostics(editor, page) {
    await (await editor.shows('.explorer-item', 'sky.wgsl')).dblclick()
    await page.locator('.squiggly-error').waitFor({ state: 'attached' })
    await editor.command('Go to Next Problem (Error, Warning, Info)')
    await editor.shows('.marker-widget', "unknown name 'litt'")
  },
  async 'quick-fix'(editor, page) {
    await page.keyboard.press('Escape')
    await page.keyboard.press('Control+.')
    await editor.shows('.action-widget', "'lit'")
    await page.keyboard.press('Enter')
    await editor.shows(CODE, 'vec4f(lit, 1)')
    await page.locator('.squiggly-error').waitFor({ state: 'detached' })
  },
  async hover(editor) {
    await editor.goTo(3, 43)
    await editor.command('Show or Focus Hover')
    await editor.shows('.monaco-hover', 'A lamp.')
  },
  async completion(editor, page) {
    await page.keyboard.press('Escape')
    await editor.goTo(7, 41)
    await page.keyboard.type(' * sun.')
    await editor.shows('.suggest-widget', 'colour')
  },
  async 'show-as-target'(editor, page) {
    await page.keyboard.type('pow')
    await editor.shows('.suggest-widget .focused', 'power')
    await page.keyboard.press('Tab')
    await editor.shows(CODE, 'sun.power;')
    await editor.command('View: Toggle Primary Side Bar Visibility')
    await editor.showAs('msl')
    await editor.shows(BESIDE, 'metal_stdlib')
  },
  async 'output-while-wrong'(editor, page) {
    await page.keyboard.press('End')
    await page.keyboard.press('Enter')
    await page.keyboard.type('let')
    await editor.shows(BESIDE, 'Out of date: sky.wgsl:')
    await editor.shows(BESIDE, 'metal_stdlib')
  },
  async 'output-follows'(editor, page) {
    await page.keyboard.type(' typed = lit.x * 1234;')
    await page.keyboard.press('Home')
    await editor.shows(BESIDE, '1234.0')
  },
  async 'other-targets'(editor) {
    const marks = {
      hlsl: 'cbuffer',
      webgl2: '#version 300 es',
      spirv: 'OpEntryPoint',
      js: 'function',
      wgsl: 'fn shade',
    }
    for (const [target, mark] of Object.entries(marks)) {
      await editor.showAs(target)
      await editor.shows(BESIDE, mark)
    }
  },
  async definition(editor, page) {
    await editor.goTo(7, 15)
    await page.keyboard.press('F12')
    await editor.shows('.editor-group-container.active .tab.active', 'light.wgsl')
    await editor.shows('.statusbar', 'Ln 4, Col 4')
  },
  async rename(editor, page) {
    await page.keyboard.press('F2')
    await page.locator('.rename-input').fill('illuminate')
    await page.keyboard.press('Enter')
    await editor.shows(CODE, 'fn illuminate')
    await editor.shows(BESIDE, 'illuminate(sun)')
  },
  async format(editor, page) {
    await editor.command('Format Document')
    await editor.shows(CODE, 'light.colour * light.power')
    await editor.command('File: Save All Files')
    await page.locator('.tab.dirty').first().waitFor({ state: 'detached' })
    assert.match(read('lib/light.wgsl'), /\nfn illuminate\(light: Light\) -> vec3f {\n {2}return/)
    assert.match(read('sky.wgsl'), /illuminate\(sun\)/)
  },
  async 'project-file'(editor) {
    writeFileSync(join(folder, 'polyshade.jsonc'), '{ "aliases": { "@": "lib" }, "constants": { "GAIN": 0.875 } }')
    await editor.shows(BESIDE, '0.875')
  },
  async 'wesl-after-restart'(editor, page) {
    await editor.command('Polyshade: Restart Language Server')
    await page.keyboard.press('Control+p')
    await editor.pick('moon.wesl', 'moon.wesl')
    await editor.shows(CODE, 'import package')
    await editor.command('Format Document')
    await editor.shows(CODE, 'alias Moon = Light;')
  },
}

const results = inRepository('.cache/vscode')
rmSync(results, { recursive: true, force: true })
try {
  const vsix = inRepository('packages/vscode/polyshade.vsix')
  await withCodeServer({ vsix, folder, logs: join(results, 'logs') }, async (page) => {
    for (const [index, [name, step]] of Object.entries(STEPS).entries()) {
      const path = join(results, `${String(index + 1).padStart(2, '0')}-${name}.png`)
      await step(new Editor(page), page).finally(() => page.screenshot({ path }))
      console.log(`passed: ${name}`)
    }
  })
} finally {
  removeProject(folder)
}
