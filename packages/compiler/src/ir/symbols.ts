// What the IR's nodes refer to: variables, functions as their callers know them, and stage attributes.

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

export type Interpolation = 'perspective' | 'linear' | 'flat'
export type Sampling = 'center' | 'centroid' | 'sample' | 'first' | 'either'

/** The attributes of a stage input or output. */
export interface StageSlot {
  readonly builtin?: BuiltinValue
  readonly location?: number
  readonly blendSource?: number
  readonly interpolation?: Interpolation
  readonly sampling?: Sampling
  readonly invariant?: boolean
  /** The promise of `@builtin(frag_depth, less)`. */
  readonly depthMode?: 'less' | 'greater'
}

/** How a variable was declared. */
export const enum VariableKind {
  Var,
  Let,
  Parameter,
  Override,
  /** A module-scope table that lowering made of a constant. */
  Constant,
}

type VariableDetails = Partial<
  Pick<Variable, 'space' | 'access' | 'initializer' | 'group' | 'index' | 'slot' | 'root' | 'origin' | 'traits'>
>

/** A named value or memory location. Its `name` is only a hint: the namer decides when printing. */
export class Variable {
  readonly space: AddressSpace = 'function'
  readonly access: Access = 'read_write'
  /** The type of an expression that names it: a reference for a `var` that is no handle. */
  readonly useType: Type
  readonly traits: Trait = Trait.None
  /** At module scope only; a local's stands in its declaration. */
  readonly initializer: Expression | null = null
  readonly group: number = -1
  /** `@binding`, or an override's `@id`. */
  readonly index: number = -1
  readonly slot: StageSlot | null = null
  /** For a `let` that holds a pointer or handle: the variable or parameter that it leads to. */
  readonly root: Variable = this
  /** The declaration in the checked module that this one stands for. */
  readonly origin: Variable = this

  /** `details.traits` adds to those that follow from the rest. */
  constructor(
    readonly kind: VariableKind,
    readonly name: string,
    readonly at: number,
    readonly type: Type,
    details?: VariableDetails,
  ) {
    if (details) {
      this.space = details.space ?? this.space
      this.access = details.access ?? this.access
      this.traits = details.traits ?? this.traits
      this.initializer = details.initializer ?? this.initializer
      this.group = details.group ?? this.group
      this.index = details.index ?? this.index
      this.slot = details.slot ?? this.slot
      this.root = details.root ?? this
      this.origin = details.origin ?? this
    }
    const { space, access } = this
    this.useType = kind === VariableKind.Var && space !== 'handle' ? referenceTo(space, type, access) : type
    this.traits |= traitsOfUse(kind, type, space)
  }

  get isGlobal(): boolean {
    return this.kind === VariableKind.Var ? this.space !== 'function' : this.kind >= VariableKind.Override
  }

  get isResource(): boolean {
    return this.group >= 0
  }

  /** The same declaration with another type. */
  retyped(type: Type, details?: VariableDetails): Variable {
    const { space, access, group, index, origin } = this
    return new Variable(this.kind, this.name, this.at, type, { space, access, group, index, origin, ...details })
  }
}

function traitsOfUse(kind: VariableKind, type: Type, space: AddressSpace): Trait {
  if (kind === VariableKind.Override) return Trait.Override
  const stored = type.kind === TypeKind.Pointer ? type.element : type
  const traits = Trait.Runtime | (stored.holds & Holds.OverrideSize ? Trait.Override : Trait.None)
  if (kind === VariableKind.Var) return traits | SPACE_TRAITS[space]
  return type.kind === TypeKind.Pointer || isHandle(type) ? traits | Trait.Alias : traits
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

/** A function as its callers know it. It outlives the passes that rewrite the function's body. */
export interface Callee {
  readonly name: string
  readonly at: number
  /** As the source declares them; lowering changes only `Func.parameters`. */
  readonly parameters: readonly Variable[]
  readonly result: Type
  /** `Effect` and `Read`, for itself and all that it calls. */
  readonly traits: Trait
  /** The module-scope variables and overrides that it uses statically, at any depth. */
  readonly uses: SharedSet<Variable>
  /** The writable module-scope variables that it accesses, at any depth. */
  readonly globalsRead: SharedSet<Variable>
  readonly globalsWritten: SharedSet<Variable>
  /** Its pointer parameters that it accesses. */
  readonly reads: SharedSet<Variable>
  readonly writes: SharedSet<Variable>
  /** Called directly. */
  readonly callees: SharedSet<Callee>
}

/** A callee as only its maker sees it, who fills it in while going through the body. */
export interface OpenCallee extends Callee {
  traits: Trait
  uses: SharedSet<Variable>
  globalsRead: SharedSet<Variable>
  globalsWritten: SharedSet<Variable>
  reads: SharedSet<Variable>
  writes: SharedSet<Variable>
  callees: SharedSet<Callee>
}

export function makeCallee(
  name: string,
  at: number,
  parameters: readonly Variable[],
  result: Type,
  traits = Trait.None,
): OpenCallee {
  return {
    name,
    at,
    parameters,
    result,
    traits,
    uses: SharedSet.EMPTY,
    globalsRead: SharedSet.EMPTY,
    globalsWritten: SharedSet.EMPTY,
    reads: SharedSet.EMPTY,
    writes: SharedSet.EMPTY,
    callees: SharedSet.EMPTY,
  }
}
