import h from 'crelt'
import type { Reflection, Varying } from 'polyshade/compiler'
import { table } from './tables.js'

const varyingList = (varyings: Varying[]): string =>
  varyings
    .map(
      ({ name, type, builtin, location }) =>
        `@${builtin ? `builtin(${builtin})` : `location(${location})`} ${name}: ${type}`,
    )
    .join('\n')

export function reflectionView(reflection: Reflection): HTMLElement[] {
  const { entryPoints, bindings, structs, overrides, constants, features } = reflection
  const json = h('pre')
  const fill = (): void => json.replaceChildren(JSON.stringify(reflection, null, 2))
  return [
    ...table(
      'Entry points',
      ['Name', 'Stage', 'Inputs', 'Outputs'],
      entryPoints.map(({ name, stage, workgroupSize, inputs, outputs }) => [
        name,
        workgroupSize ? `${stage} ${workgroupSize.map((size) => size ?? 'override').join(' × ')}` : stage,
        varyingList(inputs),
        varyingList(outputs),
      ]),
    ),
    ...table(
      'Bindings',
      ['Name', 'Kind', 'Type', 'Group', 'Binding', 'Bytes'],
      bindings.map(({ name, kind, type, group, binding, size }) => [name, kind, type, group, binding, size]),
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
