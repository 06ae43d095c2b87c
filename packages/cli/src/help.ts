import { ALL_TARGETS, inWords } from '@polyshade/options'
import { type CommandName, FLAGS, type Flag, GENERAL_FLAGS } from './flags.js'

interface Topic {
  purpose: string
  usage: string
  /** The general help shows the first. */
  examples: string[]
}

const TOPICS: Record<CommandName, Topic> = {
  build: {
    purpose: 'Translates shaders, and prints the path of each file that it writes.',
    usage: '<files, folders, globs or -> --target <targets> --out-dir <folder> [options]',
    examples: [
      'shaders --target msl,hlsl,spirv --out-dir out --reflect',
      '"shaders/**/*.wgsl" "!**/lib/**" --target glsl --out-dir out --watch',
      'sky.wgsl --target wgsl --minify -o sky.min.wgsl',
      '- --target msl < sky.wgsl > sky.metal',
    ],
  },
  check: {
    purpose: 'Reports errors, warnings and what targets would refuse, and writes no file.',
    usage: '<files, folders, globs or -> [options]',
    examples: [
      'shaders --watch',
      'shaders --target webgl2,compat,msl',
      '- --stdin-name shaders/sky.wgsl --format json < sky.wgsl',
    ],
  },
  reflect: {
    purpose: "Prints a shader's entry points, bindings and layouts as JSON.",
    usage: '<file, files of one pipeline, or -> [options]',
    examples: ['sky.wgsl', 'sky.wgsl --entry shade --comments', 'sky.wgsl shaders/a.wgsl'],
  },
  types: {
    purpose: 'Writes TypeScript declarations for imports of shaders.',
    usage: '<files, folders or globs> [options]',
    examples: ['shaders', 'shaders --check'],
  },
  format: {
    purpose: 'Formats shaders in place, and prints the path of each that it changes.',
    usage: '<files, folders, globs or -> [options]',
    examples: ['shaders', 'shaders --check', '- --indent 4 < sky.wgsl'],
  },
  'fix-spirv': {
    purpose: 'Corrects the opcodes of forward references in any SPIR-V.',
    usage: '<in.spv or -> -o <out.spv>',
    examples: ['in.spv -o out.spv'],
  },
  lsp: { purpose: 'Runs the language server, for an editor.', usage: '--stdio', examples: ['--stdio'] },
}

const EXIT_CODES = 'Exits with 0 on success, 1 on shader errors, and 2 on bad usage.'

export function helpOf(name?: CommandName): string {
  if (!name) return generalHelp()
  const { purpose, usage, examples } = TOPICS[name]
  return [
    purpose,
    section('Usage', [`polyshade ${name} ${usage}`]),
    section(
      'Examples',
      examples.map((example) => `polyshade ${name} ${example}`),
    ),
    section('Options', flagLines(FLAGS[name])),
    EXIT_CODES,
  ].join('\n\n')
}

function generalHelp(): string {
  const topics = Object.entries(TOPICS)
  const others = ALL_TARGETS.flatMap(({ name, label }) => (name === 'wgsl' ? [] : label))
  return [
    `Checks WGSL, and translates it to ${inWords(others, 'and')}.`,
    section('Usage', ['polyshade <command> <inputs> [options]', 'polyshade <command> --help']),
    section('Commands', aligned(topics.map(([name, { purpose }]) => [name, purpose]))),
    section(
      'Examples',
      topics.map(([name, { examples }]) => `polyshade ${name} ${examples[0]}`),
    ),
    section('Options', flagLines(GENERAL_FLAGS)),
    EXIT_CODES,
  ].join('\n\n')
}

const section = (title: string, lines: string[]): string => [`${title}:`, ...lines].join('\n  ')

function flagLines(flags: Record<string, Flag>): string[] {
  return aligned(
    Object.entries(flags).map(([name, { short, value, mayStandAlone, help }]) => [
      `${short ? `-${short}, ` : ''}--${name}${mayStandAlone ? `[=${value}]` : ` ${value ?? ''}`}`,
      help,
    ]),
  )
}

function aligned(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `${left.padEnd(width)}  ${right}`)
}
