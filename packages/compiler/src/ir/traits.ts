import type { AddressSpace } from './types.js'

/**
 * What a node is or contains. Every node carries the union over its subtree, so a pass skips the
 * functions, statements and operands in which it has nothing to do.
 */
export const enum Trait {
  None = 0,
  /** Not known before the shader runs. */
  Runtime = 1 << 0,
  Override = 1 << 1,
  /** Writes memory, discards or synchronises. */
  Effect = 1 << 2,
  /** Reads memory that a shader can write. */
  Read = 1 << 3,
  Call = 1 << 4,
  Builtin = 1 << 5,
  /** An operator or conversion whose C namesake may mean something else. */
  FragileOperator = 1 << 6,
  DynamicIndex = 1 << 7,
  Private = 1 << 8,
  Workgroup = 1 << 9,
  /** A uniform or immediate variable. */
  Uniform = 1 << 10,
  Storage = 1 << 11,
  Handle = 1 << 12,
  /** A pointer, or a `let` or parameter that holds a pointer or a handle. */
  Alias = 1 << 13,
  /** An array or struct that is constructed, or constant. */
  Aggregate = 1 << 14,
  /** Needs the neighbouring invocations alive: a derivative, or a subgroup operation. */
  Collective = 1 << 15,
  Texture = 1 << 16,
  /** A compound assignment, or an assignment to a swizzle. */
  Update = 1 << 17,
  Loop = 1 << 18,
  Switch = 1 << 19,
  Continue = 1 << 20,
  Discard = 1 << 21,
  Return = 1 << 22,
  /** A statement that evaluates an expression and drops its value. */
  Unused = 1 << 23,
  /** A function-scope `var`. */
  Local = 1 << 24,
  /** A branch on a constant, or a `let` that is one or follows from such a `let`. */
  Foldable = 1 << 25,
  /** A built-in function that some target may lack, or have with another meaning. */
  FragileBuiltin = 1 << 26,
  /** A load of an array or struct from a buffer. */
  WholeLoad = 1 << 27,
  /** A `let` that is a constant if a local `var` turns out to hold one. */
  FollowsLocal = 1 << 28,
  /** A statement that stores a constant in the whole of a local `var`. */
  ConstantStore = 1 << 29,

  Global = Private | Workgroup | Uniform | Storage | Handle,
}

export const SPACE_TRAITS: Readonly<Record<AddressSpace, Trait>> = {
  function: Trait.Local,
  private: Trait.Private,
  workgroup: Trait.Workgroup,
  uniform: Trait.Uniform,
  immediate: Trait.Uniform,
  storage: Trait.Storage,
  handle: Trait.Handle,
}
