// How each kind of sample is tested. A check takes a page's samples of its kind, and all its named ones by name.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import polyshade from 'polyshade/esbuild'
import { globSync } from 'tinyglobby'
import { expect } from 'vitest'
import { APP, MARK, VALUES } from './app.js'
import { ROOT } from './pages.js'
import { appWith } from './project.js'

const withConfig = (name, code) =>
  `node --input-type=module -e "const { default: config } = await import('./${name}'); ${code}"`
const likeWebpack = (from) => (name) =>
  withConfig(
    name,
    `(await import('${from}')).default(config, (error, stats) => { if (error || stats.hasErrors()) throw error ?? stats.toString() })`,
  )
const likeRollup = (from) => (name) =>
  withConfig(name, `await (await (await import('${from}')).${from}(config)).write(config.output)`)

/** By the name of a config without its extension: the script that builds the app with it. */
const BUILDS = {
  'vite.config': () => 'node ../node_modules/vite/bin/vite.js build',
  'webpack.config': likeWebpack('webpack'),
  'rspack.config': likeWebpack('@rspack/core'),
  'rollup.config': likeRollup('rollup'),
  'rolldown.config': likeRollup('rolldown'),
  build: (name) => `node ${name}`,
}
const buildOf = (name) => BUILDS[name?.replace(/\.\w+$/, '')]

const COMPILER_OPTIONS = {
  strict: true,
  noImplicitAny: false,
  noEmit: true,
  checkJs: true,
  skipLibCheck: true,
  target: 'es2023',
  module: 'preserve',
  moduleDetection: 'force',
  allowArbitraryExtensions: true,
  types: ['polyshade/client', 'vite/client', 'node'],
}

const asFiles = (samples) =>
  Object.fromEntries(samples.map(({ name, language, text }, index) => [name ?? `sample${index}.${language}`, text]))

function validateShaders(samples, named) {
  const files = asFiles(samples)
  appWith({ ...named, ...files }).run(`polyshade check ${Object.keys(files).join(' ')} --alias @=src --const LIGHTS=4`)
}

const isAugmentation = (text) => text.includes('declare module')
const NEEDS_BROWSER = /\b(?:adapter|canvas|device|document|gl|location|navigator)\b[.,]|from '(?:pixi|@luma|@babylon)/

/** Types accept a shader that is missing and a query that is wrong, so the samples are bundled and run too. */
async function checkScripts(samples, named) {
  const files = asFiles(samples)
  const names = Object.keys(files)
  const tsconfig = JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include: [...names, '*.ts'] })
  const { root, run } = appWith({ ...named, ...files, 'tsconfig.json': tsconfig })
  // Only exact types have a shader's functions and packers.
  const called = samples.flatMap(({ text }) => text.match(/[\w-]+\.wgsl(?=\?(?:\S*&)?(?:js|webgl2)')/g) ?? [])
  run(`polyshade types sky.wgsl post.wgsl ${called.join(' ')}\ntsc`)
  const [, shader] = Object.entries(named).find(([name]) => name.endsWith('.wgsl')) ?? ['', APP['sky.wgsl']]
  await build({
    absWorkingDir: root,
    entryPoints: names.map((name, index) => ({ in: name, out: `${index}` })),
    bundle: true,
    format: 'esm',
    packages: 'external',
    // Vitest leaves what is in this folder to Node.
    outdir: 'node_modules/.samples',
    outExtension: { '.js': '.mjs' },
    alias: { vitest: './test-at-once.js' },
    external: ['file:*'],
    define: { ...VALUES, source: JSON.stringify(shader) },
    plugins: [polyshade()],
    logLevel: 'silent',
  })
  for (const [index, name] of names.entries())
    if (!isAugmentation(files[name]) && !NEEDS_BROWSER.test(files[name].replace(/\/\/ .*/g, '')))
      await import(join(root, `node_modules/.samples/${index}.mjs`))
}

function buildConfigs(samples, named) {
  const shaders = Object.fromEntries(Object.entries(named).filter(([name]) => !buildOf(name) && name !== 'sky.wgsl'))
  for (const { name, text } of samples) {
    const { root, run } = appWith({ ...shaders, [name]: text })
    run(buildOf(name)(name))
    const bundles = globSync('dist/**/*.*js', { cwd: root, absolute: true })
    expect(bundles.map((file) => readFileSync(file, 'utf8')).join(), name).toContain(MARK)
  }
}

/** An augmentation changes the types of a whole program, so each stands alone. */
async function checkAugmentations(samples, named) {
  for (const sample of samples) await checkScripts([sample], named)
}

function checkTsconfigs(samples) {
  for (const { text } of samples)
    appWith({ 'tsconfig.json': text, 'src/app.ts': `export * from 'polyshade/runtime'` }).run(
      'tsc --noEmit --skipDefaultLibCheck',
    )
}

function checkWeslPackages(samples) {
  const shaders = { 'a.wesl': 'import package::lib::wave::wave;\nfn f() { _ = wave(1); }' }
  for (const { text } of samples) appWith({ ...shaders, 'wesl.toml': text }).run('polyshade check a.wesl')
}

function checkProjectFiles(samples) {
  for (const { text } of samples)
    appWith({ 'polyshade.jsonc': text, 'a.wgsl': 'fn f() {}' }).run('polyshade check a.wgsl')
}

/** Only the command can be tried here. The conformance suite gives Neovim its sample whole. */
function startServers(samples) {
  for (const { text } of samples) {
    const words = /(?:cmd|args) = [{[](.*)[}\]]/.exec(text)[1].match(/[\w-]+/g)
    appWith({}).run(`${words.slice(words.indexOf('polyshade')).join(' ')} < /dev/null`)
  }
}

const { scripts, packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const commandsOf = ({ text }) => text.split(/\n| && /).filter((line) => line && !line.startsWith('#'))
const isOfCommand = (line) => /(?:^|\| )(?:npx )?polyshade /.test(line)

/** These take minutes, and `.ci/run` runs them. Here they only have to name something that exists. */
function isOfRepository(line) {
  const [tool, ...words] = line.replace(`npx -y ${packageManager} `, 'pnpm ').split(' ')
  if (tool === 'npm') return /^npm install (?:-D )?(?:git\+file:\/\/\/\S+|\S+\.tgz)(?: +#.*)?$/.test(line)
  if (tool !== 'pnpm') return existsSync(join(ROOT, tool))
  const [script, file] = words[0] === 'run' ? words.slice(1) : words
  const isTool = script === 'tsx' || script === 'vitest'
  const path = script === 'vitest' ? words[2] : file
  return isTool ? existsSync(join(ROOT, path)) : ['install', 'pack'].includes(script) || Object.hasOwn(scripts, script)
}

/** A JSON file in `out` is what the page's commands write, perhaps abridged. They must read any other. */
function runCommands(samples, named) {
  const lines = samples.filter(({ language }) => language === 'sh').flatMap(commandsOf)
  expect(lines.filter((line) => !isOfCommand(line) && !isOfRepository(line))).toEqual([])
  const script = lines.filter(isOfCommand).join('\n').replaceAll('npx polyshade', 'polyshade')
  const { root, run } = appWith(Object.fromEntries(Object.entries(named).filter(([name]) => !name.startsWith('out/'))))
  run(script)
  for (const { name, text } of samples.filter(({ language }) => language === 'json'))
    if (name.startsWith('out/'))
      expect(JSON.parse(readFileSync(join(root, name), 'utf8'))).toMatchObject(JSON.parse(text))
    else expect(script).toContain(name)
}

/** The check of a sample, if there is one. */
export function checkOf({ language, name, text }) {
  if (language === 'wgsl') return validateShaders
  if (language === 'sh') return runCommands
  if (language === 'toml' && text.includes('[package]')) return checkWeslPackages
  if (language === 'lua' || text.startsWith('[language-server.')) return startServers
  if (name === 'polyshade.jsonc') return checkProjectFiles
  if (language === 'json') return text.includes('"compilerOptions"') ? checkTsconfigs : name && runCommands
  if (language !== 'js' && language !== 'ts') return undefined
  if (buildOf(name)) return buildConfigs
  return isAugmentation(text) ? checkAugmentations : checkScripts
}
