// Each command's flags, for `parseArgs` and for the help alike.
import {
  ALL_TARGET_NAMES,
  CHECK_TARGET_NAMES,
  FLAG_SETTINGS,
  inWords,
  TARGET_OPTIONS,
  WARNINGS,
} from '@polyshade/options'

export interface Flag {
  type: 'string' | 'boolean'
  multiple?: boolean
  short?: string
  /** What the help calls the flag's value. */
  value?: string
  /** Its value may be left out, and else follows an `=`. */
  mayStandAlone?: boolean
  help: string
}

const toggle = (help: string) => ({ type: 'boolean', help }) as const
const single = (value: string, help: string) => ({ type: 'string', value, help }) as const
const repeated = (value: string, help: string) => ({ ...single(value, help), multiple: true }) as const

export const GENERAL_FLAGS = {
  help: { ...toggle('show the help of a command'), short: 'h' },
  version: { ...toggle('show the version'), short: 'v' },
}

const SOURCE_FLAGS = {
  if: repeated('<conditions>', 'make these true for @if and #ifdef; the rest are false'),
  const: repeated('NAME=VALUE', 'the WGSL value of constants::NAME; may be repeated'),
  root: single('<folder>', 'where a path that starts with / counts from; by default, here'),
  alias: repeated('NAME=PATH', "as a bundler's alias, for includes and imports; may be repeated"),
  warn: repeated('<codes>', `turn on ${inWords(Object.keys(WARNINGS), 'or')}`),
  'no-warn': repeated('<codes>', 'turn them off'),
}

const INPUT_FLAGS = {
  'stdin-name': single('<path>', 'the file that - stands for, in messages, includes and outputs'),
  ...SOURCE_FLAGS,
}

const SELECTION_FLAGS = {
  entry: repeated('<names>', 'only these entry points, and what they reach'),
  override: repeated('NAME=VALUE', 'bake in a number, true or false; may be repeated'),
}

/** Those that the compiler's schema spells. */
const OPTION_FLAGS: Record<string, Flag> = Object.fromEntries(
  FLAG_SETTINGS.map(({ name, value, isList, mayStandAlone, help }) => [
    name,
    value ? { ...(isList ? repeated : single)(value, help), mayStandAlone } : toggle(help),
  ]),
)

const OPTIONS_FILE = single(
  '<file.json>',
  `the compiler's ${inWords(Object.keys(TARGET_OPTIONS), 'and')} options, such as binding maps, and constants`,
)

/** Those of `build` that decide what a target refuses. */
export const TRANSLATING_FLAGS = {
  ...SELECTION_FLAGS,
  ...Object.fromEntries(
    FLAG_SETTINGS.flatMap(({ name, target }) =>
      target || name === 'keep-overrides' ? [[name, OPTION_FLAGS[name]]] : [],
    ),
  ),
  options: OPTIONS_FILE,
}

const RUN_FLAGS = {
  watch: { ...toggle('run again when a shader or an include changes, or a new file matches'), short: 'w' },
  quiet: { ...toggle('print no paths, progress or summary'), short: 'q' },
}

export const FLAGS = {
  build: {
    target: repeated('<targets>', `any of ${inWords(ALL_TARGET_NAMES, 'and')}, with commas between`),
    'out-dir': single('<folder>', 'where the outputs go'),
    output: { ...single('<file>', 'where a single output goes; - is standard output'), short: 'o' },
    reflect: toggle('write a .json file beside each output, with all that a host must bind'),
    ...SELECTION_FLAGS,
    ...OPTION_FLAGS,
    options: OPTIONS_FILE,
    ...RUN_FLAGS,
    ...INPUT_FLAGS,
  },
  check: {
    format: single('<format>', 'text, or json for an array of diagnostics'),
    target: repeated('<targets>', `also report what these would refuse: ${inWords(CHECK_TARGET_NAMES, 'or')}`),
    ...TRANSLATING_FLAGS,
    ...RUN_FLAGS,
    ...INPUT_FLAGS,
  },
  reflect: {
    target: single('<target>', 'make its TARGET_ condition true, and not TARGET_WGSL'),
    ...SELECTION_FLAGS,
    comments: toggle('add the comment of each declaration and member'),
    ...INPUT_FLAGS,
  },
  types: {
    'out-dir': single('<folder>', 'where they go, instead of beside each shader'),
    check: toggle('write nothing, and exit with 1 if any is stale'),
    target: single('<target>', "as the plugin's option, if it has it"),
    variants: repeated('<targets>', "as the plugin's option, if it has it"),
    override: repeated('NAME=VALUE', "as the plugin's overrides; may be repeated"),
    ...SOURCE_FLAGS,
  },
  format: {
    check: toggle('write nothing, and exit with 1 if any file would change'),
    indent: single('<spaces>', "the spaces in one level, or tab; by default the project's, or 2"),
    width: single('<columns>', "the columns that a line should fit in; by default the project's, or 100"),
    'stdin-name': single('<path>', "the file that - stands for, in messages and to find the project's settings"),
    quiet: RUN_FLAGS.quiet,
  },
  'fix-spirv': { output: { ...single('<file>', 'where the result goes; may be the input, or -'), short: 'o' } },
  lsp: { stdio: toggle('speak over standard input and output, which is the only way') },
} satisfies Record<string, Record<string, Flag>>

export type CommandName = keyof typeof FLAGS
