import { type Particle, particles } from './shaders/simulate.wgsl'

export const PARTICLE_COUNT = 60_000
const STRANDS = 48

/** The particles of a strand leave one source, one after another. The sources stand in a row. */
function createParticle(index: number): Particle {
  const source = [0.04 + (0.3 * (index % STRANDS)) / STRANDS, 0, 0.4] as const
  return { source, position: source, velocity: [0, 0, 0], age: Math.random() }
}

/** The bytes of the one buffer that the compute shader writes and the vertex shader reads. */
export const createParticles = (): ArrayBuffer =>
  particles.pack(Array.from({ length: PARTICLE_COUNT }, (_, index) => createParticle(index)))
