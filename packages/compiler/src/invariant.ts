// For what the type system cannot know. A broken invariant is our bug, and must stop the compiler: going on could
// give a wrong shader.

export function unreachable(fault: string): never {
  throw new Error(`Internal error in Polyshade: ${fault}`)
}

/** A value that an earlier step has made sure of, such as the entry of a map that it filled. */
export function required<Value>(value: Value | null | undefined): Value {
  return value ?? unreachable('a value that an earlier step should have made is missing')
}
