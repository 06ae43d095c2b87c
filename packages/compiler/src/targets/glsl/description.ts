import { choice, type Spellings, toggle } from '../../schema/option.js'
import type { Stage, TargetDescription } from '../shared/description.js'
import type { GlslOptions, GlslOrientation, GlslVersion } from './interface.js'

export const VERSIONS: readonly GlslVersion[] = ['300 es', '310 es', '450']

export const versionFor = ({ version }: GlslOptions, stage: Stage | undefined): GlslVersion =>
  version ?? (stage === 'compute' ? '310 es' : '300 es')

const spelt = (name: string, help: string, value?: string): Spellings => ({
  flags: [{ name: `glsl-${name}`, value: value && `<${value.toLowerCase()}>`, help }],
  queries: [{ name, value }],
})

export const GLSL = {
  name: 'glsl',
  label: 'GLSL',
  output: { kind: 'stages', extensions: { vertex: 'vert', fragment: 'frag', compute: 'comp' } },
  options: {
    version: choice(VERSIONS, {
      flags: [{ name: 'glsl-version', value: '<version>', help: '"300 es", "310 es" or 450' }],
    }),
    orientation: choice<GlslOrientation>(
      ['dynamic', 'upright', 'flipped'],
      spelt('orientation', 'dynamic, upright or flipped', 'WAY'),
    ),
    clipControl: toggle(),
    widenF16: toggle(),
    sourceNames: toggle(spelt('source-names', 'name blocks, textures and attributes as the WGSL does')),
    looseUniforms: toggle(spelt('loose-uniforms', 'plain uniforms in place of blocks')),
    header: choice(['full', 'no-version', 'none'], spelt('header', 'full, no-version or none', 'PART')),
    clipSpace: choice(['webgpu', 'host'], spelt('clip-space', 'webgpu, or host to leave positions alone', 'SPACE')),
    library: toggle(spelt('library', 'give the functions of a file with no entry point')),
  },
} satisfies TargetDescription<GlslOptions>
