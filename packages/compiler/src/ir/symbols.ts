import type { Expression } from './expression.js'
import { SharedSet } from './shared-set.js'
import { SPACE_TRAITS, Trait } from './traits.js'
import { type Access, type AddressSpace, Holds, isHandle, referenceTo, type Type, TypeKind } from './types.js'

export type Stage = 'vertex' | 'fragment' | 'compute'

// biome-ignore format: a row for each stage
/** What `@builtin` can name in WGSL. */
export type WgslBuiltinValue =
  | 'vertex_index' | 'instance_index' | 'position' | 'clip_distances'
  | 'front_facing' | 'frag_depth' | 'primitive_index' | 'sample_index' | 'sample_mask'
  | 'local_invocation_id' | 'local_invocation_index' | 'global_invocation_id' | 'global_invocation_index'
  | 'workgroup_id' | 'workgroup_index' | 'num_workgroups'
  | 'subgroup_invocation_id' | 'subgroup_size' | 'subgroup_id' | 'num_subgroups'

/** Lowering adds the last two. */
export type BuiltinValue = WgslBuiltinValue | 'point_size' | 'frag_coord'

export const isSubgroupValue = (value: BuiltinValue | undefined): boolean =>
  value === 'subgroup_invocation_id' ||
  value === 'subgroup_size' ||
  value === 'subgroup_id' ||
  value === 'num_subgroups'

/** The attributes of a stage input or output. */
export interface StageSlot {
  readonly builtin?: BuiltinValue
  readonly location?: number
  readonly blendSource?: number
  readonly interpolation?: 'perspective' | 'linear' | 'flat'
  readonly sampling?: 'center' | 'centroid' | 'sample' | 'first' | 'either'
  readonly invariant?: boolean
  /** The promise of `@builtin(frag_depth, less)`. */
  readonly depthMode?: 'less' | 'greater'
}

export const enum Binding {
  Var,
  Let,
  Parameter,
  Override,
  /** A module-scope table that lowering made of a constant. */
  Constant,
}

/** A named value or memory location. Its `name` is only a hint: the namer decides when printing. */
export class Variable {
  /** The type of an expression that names it: a reference for a `var` that is no handle. */
  readonly useType: Type
  traits: Trait
  /** At module scope only; a local's stands in its declaration. */
  initializer: Expression | null = null
  group = -1
  /** `@binding`, or an override's `@id`. */
  index = -1
  slot: StageSlot | null = null
  /** For a `let` that holds a pointer or handle: the variable or parameter that it leads to. */
  root: Variable = this
  /** The declaration in the checked module that this one stands for. */
  origin: Variable = this
  /** The name that the printing numbered `namedIn` gave it. It saves a lookup at each use. */
  outputName = ''
  namedIn = 0

  constructor(
    readonly binding: Binding,
    readonly name: string,
    readonly at: number,
    readonly type: Type,
    readonly space: AddressSpace = 'function',
    readonly access: Access = 'read_write',
  ) {
    const isMemory = binding === Binding.Var && space !== 'handle'
    this.useType = isMemory ? referenceTo(space, type, access) : type
    if (binding === Binding.Override) this.traits = Trait.Override
    else if (binding === Binding.Var)
      this.traits =
        Trait.Runtime |
        (space === 'function' ? Trait.Local : SPACE_TRAITS[space]) |
        (type.holds & Holds.OverrideSize ? Trait.Override : 0)
    else if (type.kind === TypeKind.Pointer)
      this.traits = Trait.Runtime | Trait.Alias | (type.element.holds & Holds.OverrideSize ? Trait.Override : 0)
    else this.traits = Trait.Runtime | (isHandle(type) ? Trait.Alias : 0)
  }

  get isGlobal(): boolean {
    return this.binding === Binding.Var ? this.space !== 'function' : this.binding >= Binding.Override
  }

  get isResource(): boolean {
    return this.group >= 0
  }

  /** The same declaration with another type. */
  retyped(type: Type): Variable {
    const copy = new Variable(this.binding, this.name, this.at, type, this.space, this.access)
    copy.group = this.group
    copy.index = this.index
    copy.origin = this.origin
    return copy
  }
}

/** A `const` of the source. Its uses are plain constants that remember it, so that an output can keep its name. */
export interface ConstantSymbol {
  readonly name: string
  readonly isGlobal: boolean
}

export interface EntryPointInfo {
  readonly stage: Stage
  /** Three sizes, for a compute shader. */
  readonly workgroupSize: readonly Expression[]
  readonly subgroupSize: Expression | null
  readonly resultSlot: StageSlot | null
}

export const NOTHING: ReadonlySet<never> = new Set()

/** Adds to a set that started as `NOTHING`, and returns it. Most stay empty, and those share one. */
export function including<Item>(set: ReadonlySet<Item>, item: Item): ReadonlySet<Item> {
  return (set === NOTHING ? new Set<Item>() : (set as Set<Item>)).add(item)
}

/** A function as its callers know it. It outlives the passes that rewrite the function's body. */
export class Callee {
  /** `Effect` and `Read`, for itself and all that it calls. */
  traits = Trait.None
  /** The module-scope variables and overrides that it uses statically, at any depth. */
  uses: SharedSet<Variable> = SharedSet.EMPTY
  /** The writable module-scope variables that it accesses, at any depth. */
  globalsRead: SharedSet<Variable> = SharedSet.EMPTY
  globalsWritten: SharedSet<Variable> = SharedSet.EMPTY
  /** Its pointer parameters that it accesses. */
  reads: ReadonlySet<Variable> = NOTHING
  writes: ReadonlySet<Variable> = NOTHING
  /** Called directly. */
  callees: ReadonlySet<Callee> = NOTHING

  constructor(
    readonly name: string,
    readonly at: number,
    /** As the source declares them; lowering changes only `Func.parameters`. */
    readonly parameters: readonly Variable[],
    readonly result: Type,
  ) {}
}
