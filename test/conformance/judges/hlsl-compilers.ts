// Each takes [{ code, entry, hlsl }], where `hlsl` is the entry point's report.
import { compileHlsl, FXC_IEEE_STRICTNESS } from '../../oracles/hlsl.js'

const faults = (results) => results.map(({ ok, error }) => (ok ? undefined : error))

export const suitsFxc = ({ hlsl }) => hlsl.shaderModel === '5.1'

export async function dxc(shaders) {
  const results = await compileHlsl(
    shaders.map(({ code, entry, hlsl }) => ({
      source: code,
      entry,
      compiler: 'dxc',
      // DXC starts at model 6.0.
      profile: hlsl.profile.replace('5_1', '6_0'),
      args: hlsl.enable16BitTypes ? ['-enable-16bit-types'] : [],
    })),
  )
  return faults(results)
}

export function fxcBytecode(shaders) {
  return compileHlsl(
    shaders.map(({ code, entry, hlsl }) => ({
      source: code,
      entry,
      compiler: 'fxc',
      profile: hlsl.profile,
      flags: FXC_IEEE_STRICTNESS,
    })),
  )
}

export const fxc = async (shaders) => faults(await fxcBytecode(shaders))
