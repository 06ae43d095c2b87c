import aurora from './aurora.wgsl?raw'
import collatz from './collatz.wgsl?raw'
import histogram from './histogram.wgsl?raw'
import julia from './julia.wgsl?raw'
import lens from './lens.wgsl?raw'
import mesh from './mesh.wgsl?raw'
import pearls from './pearls.wgsl?raw'
import ripples from './ripples.wgsl?raw'

/** A checkout may have CRLF, which the editor would not give back. */
export const SAMPLES = Object.entries({
  'Aurora over a lake': aurora,
  'Ripples: a small start': ripples,
  'Ray-marched pearls': pearls,
  'Lens: a texture': lens,
  'Julia set: a storage texture': julia,
  'Collatz: a buffer': collatz,
  'Histogram: compute': histogram,
  'Lit mesh: two stages': mesh,
}).map(([title, text]) => ({ title, source: text.replaceAll('\r\n', '\n') }))
