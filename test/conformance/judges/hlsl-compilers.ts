// Each takes [{ code, stage, entry }].
import { oracles } from '../shared.js'

const PROFILES = { vertex: 'vs', fragment: 'ps', compute: 'cs' }

export async function dxc(shaders) {
  const results = await oracles.compileHlsl(
    shaders.map(({ code, stage, entry }) => ({
      source: code,
      entry,
      compiler: 'dxc',
      profile: `${PROFILES[stage]}_${code.includes('[WaveSize') ? '6_6' : code.includes('float16_t') ? '6_2' : '6_0'}`,
      args: code.includes('float16_t') ? ['-enable-16bit-types'] : [],
    })),
  )
  return results.map(({ ok, error }) => (ok ? undefined : error))
}

export function fxcBytecode(shaders) {
  return oracles.compileHlsl(
    shaders.map(({ code, stage, entry }) => ({
      source: code,
      entry,
      compiler: 'fxc',
      profile: `${PROFILES[stage]}_5_1`,
      flags: oracles.FXC_IEEE_STRICTNESS,
    })),
  )
}
