// Function constants, which C++ lacks.
import type { Outline } from './outline.js'

/** By index. */
export type FunctionConstants = Record<number, number | boolean>

const DECLARATION = /constant (\w+) (\w+) ?\[\[function_constant\((\d+)\)\]\];/g

/**
 * Gives each its value through a volatile, since in Metal it is no constant expression. One that is not set holds
 * dirt, and must be tested for. With no values, as for a type check, all count as set.
 */
export function withFunctionConstants(code: string, values?: FunctionConstants): string {
  const isSet = new Map<string, boolean>()
  const declared = code.replace(DECLARATION, (_, type, name, index) => {
    isSet.set(name, !values || index in values)
    if (!isSet.get(name) && !code.includes(`is_function_constant_defined(${name})`))
      return `static_assert(false, "the function constant ${name} is not set");`
    const given = Number(values?.[index] ?? 205)
    const value = Number.isSafeInteger(given) ? given : given.toExponential()
    return `volatile ${type} __given_${name} = ${type}(${value}); constant ${type} ${name} = __given_${name};`
  })
  return declared.replace(/is_function_constant_defined\((\w+)\)/g, (call, name) => String(isSet.get(name) ?? call))
}

export function functionConstantFault({ globals }: Outline): string | undefined {
  const indices = globals.flatMap(({ attributes }) =>
    attributes.flatMap(({ name, argument }) => (name === 'function_constant' ? Number(argument) : [])),
  )
  const wrong = indices.find((index, i) => !(index <= 65535) || indices.indexOf(index) < i)
  return wrong === undefined ? undefined : `[[function_constant(${wrong})]] is used twice, or out of range`
}
