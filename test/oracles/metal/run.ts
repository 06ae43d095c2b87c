// Runs MSL kernels on the CPU, in the Metal emulation. See README.md.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Answer, type Job, openProgram } from '../job.js'
import { rememberedAll } from '../remembered.js'
import { faultInText } from './check.js'
import { compileInBatches } from './clang.js'
import { type FunctionConstants, withFunctionConstants } from './function-constants.js'
import { type Declaration, outlineOf } from './outline.js'
import { toolchain } from './toolchain.js'

/** A buffer's `binding` is its Metal index. */
export interface MslJob extends Job {
  shader: string
  /** Metal takes it at dispatch. */
  workgroupSize?: number[]
  /** If given, the kernel's threadgroup variables must take just so much, each rounded up to 16. */
  threadgroupBytes?: number
  /** By index, the bytes that the host allots for each `[[threadgroup(n)]]` parameter. */
  threadgroupLengths?: Record<number, number>
  functionConstants?: FunctionConstants
}

const BUILTIN_VALUES = {
  thread_position_in_grid: 'group * size + local',
  thread_position_in_threadgroup: 'local',
  thread_index_in_threadgroup: 'local.x + size.x * (local.y + size.y * local.z)',
  threadgroup_position_in_grid: 'group',
  threadgroups_per_grid: 'groups',
}

/** The host numbers the kernel's own threadgroup variables after its parameters. */
const THREADGROUP_SLOTS = 31

function argumentFor({ indirection, attributes: [{ name, argument }] }: Declaration, lengths = {}): string {
  if (name === 'threadgroup' && argument in lengths)
    return `::emulation::Pointer{::emulation_threadgroup(${argument}, ${lengths[argument]})}`
  if (name === 'buffer') return `::emulation::${indirection === '&' ? 'Reference' : 'Pointer'}{at.buffers[${argument}]}`
  return BUILTIN_VALUES[name] ?? `${name}_is_not_emulated`
}

/** The shader as C++, with a `Kernel` for the host. clang drops attributes, so the text tells the arguments. */
function withLauncher(job: MslJob): string {
  const { shader, entry, workgroupSize = [], threadgroupLengths = {} } = job
  const allotted = Object.values(threadgroupLengths).reduce((sum, bytes) => sum + Math.ceil(bytes / 16) * 16, 0)
  const threadgroupBytes = job.threadgroupBytes === undefined ? -1 : job.threadgroupBytes + allotted
  const [x = 1, y = 1, z = 1] = workgroupSize
  const { parameters } = outlineOf(shader).functions.find(({ name }) => name === entry)
  const args = parameters.map((parameter) => argumentFor(parameter, threadgroupLengths)).join(', ')
  const points = ['groups', 'group', 'local']
    .filter((name) => args.includes(name))
    .map((name) => `::uint3 ${name}(at.${name}[0], at.${name}[1], at.${name}[2]);`)

  let count = THREADGROUP_SLOTS
  const code = withFunctionConstants(shader, job.functionConstants ?? {}).replace(
    /(?<=^|[{;])( *)threadgroup ([^&*;]+?) ?\b(\w+)(\[[^;]*\])?;/gm,
    (_, indent, type, name, length = '') => {
      const memory = `emulation_threadgroup(${count++}, sizeof(${type}${length}))`
      return `${indent}${type} (&${name})${length} = *(${type} (*)${length})::${memory};`
    },
  )
  return `${code}
    constexpr auto __entry = ${entry};
    void __invoke(const ::emulation::Invocation &at) {
      ${args.includes('size') ? `::uint3 size(${x}, ${y}, ${z});` : ''} ${points.join(' ')}
      __entry(${args});
    }
    extern "C" [[gnu::visibility("default")]] const ::emulation::Kernel __KERNEL__ = {
      {${x}, ${y}, ${z}}, ${threadgroupBytes}, __invoke};`
}

async function compileAndRun(jobs: MslJob[]): Promise<Answer[]> {
  const folder = mkdtempSync(join(tmpdir(), 'polyshade-metal-'))
  const host = openProgram(toolchain().host)
  try {
    // A kernel's last batch is the one that compiled.
    const libraries: string[] = []
    let count = 0
    const errors = compileInBatches(
      jobs.map((job, i) => withLauncher(job).replace('__KERNEL__', `kernel_${i}`)),
      (batch) => {
        const library = join(folder, `${count++}.so`)
        for (const i of batch) libraries[i] = library
        return ['-shared', '-nostdlib++', '-lm', '-o', library]
      },
    )
    const answers: Answer[] = []
    for (const [i, job] of jobs.entries())
      answers.push(
        errors[i]
          ? { ok: false, error: errors[i] }
          : await host.run({ ...job, shader: libraries[i], entry: `kernel_${i}` }),
      )
    return answers
  } finally {
    await host.close()
    rmSync(folder, { recursive: true })
  }
}

/** Starting clang is the cost, so pass many jobs at once. Undefined behaviour ends a run with SIGILL or SIGSEGV. */
export async function runMsl(jobs: MslJob[]): Promise<Answer[]> {
  const faults = jobs.map(({ shader, entry = 'main' }) => faultInText({ code: shader, stage: 'compute', entry }))
  const sound = jobs
    .filter((_, i) => !faults[i])
    .map(
      ({
        shader,
        entry,
        workgroups,
        workgroupSize,
        threadgroupBytes,
        threadgroupLengths,
        functionConstants,
        buffers,
      }) => ({
        shader,
        entry,
        workgroups,
        workgroupSize,
        threadgroupBytes,
        threadgroupLengths,
        functionConstants,
        buffers: buffers?.map(({ binding, bytes }) => ({ binding, bytes })),
      }),
    )
  const answers = (await rememberedAll(['metal runs', toolchain().identity], sound, compileAndRun)).values()
  return faults.map((error) => (error ? { ok: false, error } : answers.next().value))
}
