// Metal's rules for address spaces, which the emulation defines away.
import { closing, type Declaration, type Func, type Outline, readDeclaration, splitList } from './outline.js'

/** A statement that declares a variable, and its initializer. Minified text has no optional spaces. */
const LOCAL = /(?<=^|[;{}]|for ?\()\s*(?!return\b)((?:[\w$]+(?: ?[&*]+ ?| ))+\w+(?:\[[^;]*?\])?)(?:;| ?= ?([^;]*))/g
const POINTER_CAST = /(?:\(|\w+_cast<)((?:[\w$]+ )*[\w$]+) ?[&*](?:\)|>\()/g

export function* addressSpaceFaults(outline: Outline): Generator<string> {
  for (const { name, space, type } of outline.globals) {
    if (space !== 'constant' && type !== 'sampler') yield `'${name}' is at program scope, and not in the constant space`
  }
  for (const members of outline.structs.values()) yield* members.flatMap(misqualified)
  for (const func of outline.functions) yield* functionFaults(func, outline)
}

function misqualified({ name, space, indirection }: Declaration): string[] {
  if (indirection) return space ? [] : [`the pointer or reference '${name}' has no address space`]
  return space && space !== 'thread' ? [`the value '${name}' cannot be in the ${space} space`] : []
}

function holdsMatrix(type: string, outline: Outline): boolean {
  return type
    .split('$')
    .some(
      (part) =>
        /^(float|half)\dx\d$/.test(part) ||
        outline.structs.get(part)?.some((member) => holdsMatrix(member.type, outline)),
    )
}

function* functionFaults(func: Func, outline: Outline): Generator<string> {
  const scope = new Map([...outline.globals, ...func.parameters].map((each) => [each.name, each]))

  /** A path stays in the space of its variable, unless it goes through a member that is a pointer. */
  const spaceOf = (path: string): string => {
    const [, root, member] = /([a-z_]\w*)(?:\)?\.(\w+))?/i.exec(path.replace(POINTER_CAST, '')) ?? []
    const variable = scope.get(root)
    const through = outline.structs.get(variable?.type)?.find(({ name }) => name === member)
    return through?.space ?? variable?.space ?? 'thread'
  }
  function* mismatch({ name, space, indirection }: Declaration, path: string) {
    if (indirection && space && spaceOf(path) !== space)
      yield `'${name}' is in the ${space} space, but '${path}' is in the ${spaceOf(path)} space`
  }

  yield* func.parameters.flatMap(misqualified)
  for (const [, text, initializer] of func.body.matchAll(LOCAL)) {
    const local = readDeclaration(text)
    if (!func.parameters.some(({ name }) => name === local.name)) scope.set(local.name, local)
    if (local.space !== 'threadgroup' || local.indirection) {
      yield* misqualified(local)
      if (initializer) yield* mismatch(local, initializer)
    } else if (func.stage !== 'kernel') yield `the threadgroup variable '${local.name}' is not in a kernel`
    else if (initializer) yield `the threadgroup variable '${local.name}' has an initializer`
    else if (holdsMatrix(local.type, outline)) yield `a matrix has no constructor in the threadgroup space`
  }

  for (const { 0: cast, 1: type, index } of func.body.matchAll(POINTER_CAST)) {
    const target = readDeclaration(`${type}& cast`)
    yield* misqualified(target)
    yield* mismatch(target, func.body.slice(index + cast.length).split(';')[0])
  }

  for (const { 0: head, 1: name, index } of func.body.matchAll(/(?<!\.)\b(\w+)\(/g)) {
    const callee = outline.functions.find((each) => each.name === name)
    if (!callee && !name.startsWith('atomic_')) continue
    const open = index + head.length - 1
    const args = splitList(func.body.slice(open + 1, closing(func.body, open)))
    if (callee?.stage) yield `the entry point '${name}' is called`
    else if (callee) for (const [i, each] of callee.parameters.entries()) yield* mismatch(each, args[i] ?? '')
    else if (!['device', 'threadgroup'].includes(spaceOf(args[0])))
      yield `the atomic '${args[0]}' is in the ${spaceOf(args[0])} space`
    else if (name.includes('compare_exchange') && spaceOf(args[1]) !== 'thread')
      yield `the expected value '${args[1]}' is not in the thread space`
  }
}
