// Apple's compiler accepts Tint's output, so the emulation must too.

/** Tint's own array template overloads on address spaces, which are defined away here. */
const TINT_ARRAY = /template<typename T, size_t N>\nstruct tint_array \{.*?\n\};/s

/** The programs in one row of the reference pack, without the warnings that may come first. */
export const tintPrograms = (msl: string): string[] =>
  msl
    .split(/^(?=#include <metal_stdlib>)/m)
    .filter((part) => part.startsWith('#include'))
    .map((program) => program.replace(TINT_ARRAY, '').replaceAll('tint_array<', 'array<'))
