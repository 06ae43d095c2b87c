import type { ReflectedStruct, ScalarName } from '@polyshade/compiler'
import { SUPPORT } from './support.js'

/** The functions of one module, each written once. A declaration has no effect, so a bundler drops those not called. */
export class Functions {
  private readonly declared = new Map<string, string>()
  private readonly structs: ReadonlyMap<string, ReflectedStruct>

  constructor(structs: readonly ReflectedStruct[]) {
    this.structs = new Map(structs.map((struct) => [struct.name, struct]))
  }

  struct(name: string): ReflectedStruct {
    return this.structs.get(name) as ReflectedStruct
  }

  /** Gives the name. `rest` gives the parameters and the body. */
  declare(name: string, rest: () => string): string {
    if (!this.declared.has(name)) this.declared.set(name, `function ${name}${rest()}`)
    return name
  }

  support(name: keyof typeof SUPPORT): string {
    this.declared.set(name, SUPPORT[name])
    if (name === '$packArray') this.support('$within')
    return name
  }

  toString(): string {
    return [...this.declared.values()].join('\n')
  }
}

export const SCALARS: Record<ScalarName, { accessor: string; size: number }> = {
  f32: { accessor: 'Float32', size: 4 },
  i32: { accessor: 'Int32', size: 4 },
  u32: { accessor: 'Uint32', size: 4 },
  f16: { accessor: 'Uint16', size: 2 },
}

/** A byte offset: a variable of the generated code, and a constant. */
export interface Place {
  base: string
  bytes: number
}

export const START: Place = { base: 'o', bytes: 0 }
export const moved = ({ base, bytes }: Place, by: number): Place => ({ base, bytes: bytes + by })
export const offsetOf = ({ base, bytes }: Place): string => (bytes === 0 ? base : `${base} + ${bytes}`)

export const times = (count: number, part: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => part(index))
