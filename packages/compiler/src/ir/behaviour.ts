/** The ways in which a statement can end: the specification's behaviours. */
export const enum Exit {
  Next = 1,
  Break = 2,
  Continue = 4,
  Return = 8,
}

/** A switch's behaviour, from that of its cases. */
export const leaveSwitch = (exits: Exit): Exit => (exits & Exit.Break ? (exits & ~Exit.Break) | Exit.Next : exits)

/** A loop's behaviour, from that of its parts. None means that it never ends. */
export const leaveLoop = (exits: Exit): Exit => (exits & Exit.Return) | (exits & Exit.Break ? Exit.Next : 0)
