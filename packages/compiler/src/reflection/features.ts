import type { Extension } from '../ir/extensions.js'
import type { BindGroupLayoutEntry, DeviceFeature, ReflectedBinding } from './interface.js'

const EXTENSION_FEATURES: Readonly<Record<Extension, DeviceFeature>> = {
  f16: 'shader-f16',
  clip_distances: 'clip-distances',
  dual_source_blending: 'dual-source-blending',
  subgroups: 'subgroups',
  primitive_index: 'primitive-index',
  subgroup_size_control: 'subgroup-size-control',
  atomic_vec2u_min_max: 'atomic-vec2u-min-max',
}

/** The formats that every device can store to. */
const CORE_FORMAT = /^(rgba8|rgba16(uint|sint|float)|(r|rg|rgba)32)/

function featuresOfStorage({ access, format }: NonNullable<BindGroupLayoutEntry['storageTexture']>): DeviceFeature[] {
  const features: DeviceFeature[] = []
  if (format === 'bgra8unorm') features.push('bgra8unorm-storage')
  else if (!CORE_FORMAT.test(format)) features.push('texture-formats-tier1')
  if (access === 'read-write' && !format.startsWith('r32')) features.push('texture-formats-tier2')
  return features
}

/** An `enable` needs its feature even if nothing makes use of it. */
export function featuresOf(extensions: ReadonlySet<Extension>, bindings: readonly ReflectedBinding[]): DeviceFeature[] {
  const features = new Set<DeviceFeature>()
  for (const extension of extensions) features.add(EXTENSION_FEATURES[extension])
  for (const { layout } of bindings)
    if (layout.storageTexture) for (const feature of featuresOfStorage(layout.storageTexture)) features.add(feature)
  return [...features].sort()
}
