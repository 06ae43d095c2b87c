// Random host-shareable structs, each with a value. It knows nothing of offsets, so that it can judge them.
import fc from 'fast-check'

const finite = { noNaN: true, noDefaultInfinity: true }
/** Not subnormal, since a GPU may flush those. */
const SCALARS = {
  f32: fc.float(finite).map((value) => (Math.abs(value) < 2 ** -126 ? 0 : value)),
  f16: fc.tuple(fc.integer({ min: -2047, max: 2047 }), fc.integer({ min: -14, max: 5 })).map(([m, e]) => m * 2 ** e),
  i32: fc.integer(),
  u32: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
}

const width = fc.integer({ min: 2, max: 4 })
const scalar = fc.constantFrom(...Object.keys(SCALARS))

/** `@size` and `@align` must be no less than the type's own. These are upper bounds of both. */
const MOST_ALIGN = 64
function mostBytes(type) {
  if (type.members) return type.members.reduce((sum, member) => sum + sizeOf(member) + MOST_ALIGN, MOST_ALIGN)
  return type.element ? type.count * mostBytes(type.element) : 16 * (type.columns ?? 1)
}
const sizeOf = ({ type, extra }) => mostBytes(type) + (extra ?? 0)

const { members, type } = fc.letrec((tie) => ({
  type: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    fc.record({ scalar }),
    fc.record({ scalar, rows: width }),
    fc.record({ scalar: fc.constantFrom('f32', 'f16'), rows: width, columns: width }),
    fc.record({ scalar: fc.constantFrom('i32', 'u32'), atomic: fc.constant(true) }),
    fc.record({ element: tie('type'), count: fc.integer({ min: 1, max: 3 }) }),
    fc.record({ members: tie('members') }),
  ),
  members: fc.array(
    fc.record({
      type: tie('type'),
      extra: fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, fc.integer({ min: 0, max: 9 })),
      aligned: fc.oneof({ arbitrary: fc.constant(false), weight: 5 }, fc.constant(true)),
    }),
    { minLength: 1, maxLength: 5 },
  ),
}))

/** Enough elements to pass the end of the struct's padding, where the count is the buffer's to decide. */
const tail = fc.option(fc.record({ element: type, count: fc.integer({ min: 32, max: 35 }), open: fc.constant(true) }), {
  freq: 2,
})

function valueOf(type) {
  const repeated = (element, length) => fc.array(element, { minLength: length, maxLength: length })
  if (type.members)
    return fc
      .tuple(...type.members.map((member) => valueOf(member.type)))
      .map((values) => Object.fromEntries(values.map((value, i) => [`m${i}`, value])))
  if (type.element) return repeated(valueOf(type.element), type.count)
  return type.rows ? repeated(SCALARS[type.scalar], type.rows * (type.columns ?? 1)) : SCALARS[type.scalar]
}

/** The struct is `Root`, and its members are `m0`, `m1` and so on. */
function declare(root) {
  const structs = []
  const spell = (type) => {
    if (type.element) return `array<${spell(type.element)}${type.open ? '' : `, ${type.count}`}>`
    if (type.columns) return `mat${type.columns}x${type.rows}<${type.scalar}>`
    if (type.rows) return `vec${type.rows}<${type.scalar}>`
    if (!type.members) return type.atomic ? `atomic<${type.scalar}>` : type.scalar
    const fields = type.members.map((member, i) => {
      const size = member.extra === undefined ? '' : `@size(${sizeOf(member)}) `
      return `${size}${member.aligned ? `@align(${MOST_ALIGN}) ` : ''}m${i}: ${spell(member.type)}`
    })
    const name = type === root ? 'Root' : `Part${structs.length}`
    structs.push(`struct ${name} { ${fields.join(', ')} }`)
    return name
  }
  spell(root)
  return `enable f16;\n${structs.join('\n')}\n`
}

export const randomLayout = fc.tuple(members, tail).chain(([members, tail]) => {
  const type = { members: tail ? [...members, { type: tail }] : members }
  return valueOf(type).map((value) => ({ type, declarations: declare(type), value }))
})
