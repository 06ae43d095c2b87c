import h from 'crelt'
import type { OutputEntryPoint, OutputResource, Reflection, Varying } from 'polyshade/compiler'
import { table } from './tables.js'

const varyingList = (varyings: Varying[]): string =>
  varyings
    .map(
      ({ name, type, builtin, location }) =>
        `@${builtin ? `builtin(${builtin})` : `location(${location})`} ${name}: ${type}`,
    )
    .join('\n')

/** Such as `t0, space1` in HLSL. */
function slotOf({ slot, space, registerClass }: OutputResource): string {
  if (slot === undefined) return ''
  if (registerClass) return `${registerClass}${slot}, space${space ?? 0}`
  return space === undefined ? String(slot) : `${slot}, set ${space}`
}

/** A binding may have several: one for each entry point, and in GLSL one for each sampler that it meets. */
const distinctLines = (texts: string[]): string => [...new Set(texts)].join('\n')

/** `translated` are the target's entry points, if it accepts the shader. */
export function reflectionView(reflection: Reflection, target: string, translated?: OutputEntryPoint[]): HTMLElement[] {
  const { entryPoints, bindings, structs, overrides, constants, features } = reflection
  const heading = `In ${target}`
  const namesOf = (named: { outputName: string }[] = []): string | HTMLElement =>
    named.length > 0
      ? distinctLines(named.map(({ outputName }) => outputName))
      : h('i', translated ? 'left out' : 'refused')
  const resources = translated?.flatMap(({ resources }) => resources) ?? []
  const byBinding = Map.groupBy(
    resources.flatMap((resource) =>
      resource.origin === 'source' ? [resource, resource.sampler].map((each) => ({ name: each?.name, resource })) : [],
    ),
    ({ name }) => name,
  )
  const added = new Map(resources.flatMap((each) => (each.origin === 'added' ? [[each.outputName, each]] : [])))
  const json = h('pre')
  const fill = (): void => json.replaceChildren(JSON.stringify({ ...reflection, output: translated }, null, 2))
  return [
    ...table(
      'Entry points',
      ['Name', heading, 'Stage', 'Inputs', 'Outputs'],
      entryPoints.map(({ name, stage, workgroupSize, inputs, outputs }) => [
        name,
        namesOf(translated?.filter((output) => output.name === name)),
        workgroupSize ? `${stage} ${workgroupSize.map((size) => size ?? 'override').join(' × ')}` : stage,
        varyingList(inputs),
        varyingList(outputs),
      ]),
    ),
    ...table(
      'Bindings',
      ['Name', heading, 'Slot', 'Kind', 'Type', 'Binding', 'Bytes'],
      bindings.map(({ name, kind, type, group, binding, size }) => {
        const own = byBinding.get(name)?.map(({ resource }) => resource) ?? []
        return [name, namesOf(own), distinctLines(own.map(slotOf)), kind, type, `${group}:${binding}`, size]
      }),
    ),
    ...table(
      `Added for ${target}`,
      ['Name', 'Slot', 'Purpose'],
      Array.from(added.values(), (resource) => [resource.outputName, slotOf(resource), resource.purpose]),
    ),
    ...table(
      'Struct layouts',
      ['Name', 'Type', 'Offset', 'Bytes', 'Alignment'],
      structs.flatMap((struct) => [
        [h('strong', struct.name), 'struct', undefined, struct.size, struct.align],
        ...struct.members.map(({ name, type, offset, size, align }) => [`  ${name}`, type, offset, size, align]),
      ]),
    ),
    ...table(
      'Overrides',
      ['Name', 'Type', 'Default', 'Id'],
      overrides.map(({ name, type, default: value, id }) => [name, type, String(value ?? 'none'), id]),
    ),
    ...table(
      'Constants',
      ['Name', 'Type', 'Value'],
      constants.map(({ name, type, value }) => [name, type, JSON.stringify(value).replaceAll(',', ', ')]),
    ),
    ...table(
      'Device features',
      ['Name'],
      features.map((name) => [name]),
    ),
    h('details', { ontoggle: fill }, h('summary', 'All of it, as JSON'), json),
  ]
}
