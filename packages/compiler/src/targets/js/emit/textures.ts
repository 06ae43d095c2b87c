// The texture functions, as calls of the runtime. A read leaves its result in `$texel`.

import { type Role, textureArguments } from '../../../builtins/textures.js'
import { required } from '../../../invariant.js'
import type { BuiltinCall } from '../../../ir/expression.js'
import { Trait } from '../../../ir/traits.js'
import { atom, type Code, call, infix, type Lanes, literal, primary } from './code.js'
import { derivative, meet } from './collective.js'
import type { Frame } from './frame.js'
import { restored } from './places.js'
import { slotsOf } from './shapes.js'

const ZERO = /* @__PURE__ */ literal(0)

const padded = (lanes: Lanes = [], count = 3): Code[] => Array.from({ length: count }, (_, i) => lanes[i] ?? ZERO)

export function textureLanes(frame: Frame, node: BuiltinCall, args: readonly Lanes[]): Lanes {
  const { name, traits } = node.detail
  const roles = textureArguments(node)
  const { info } = roles
  const all = (role: Role): Lanes | undefined => {
    const argument = roles[role]
    // Two arguments may be one node, and then have one value.
    return argument && args[node.args.indexOf(argument)]
  }
  const one = (role: Role): Code => all(role)?.[0] ?? ZERO
  const texture = one('texture')
  const texel = (read: Code): Lanes => {
    frame.line(`${read.text};`)
    return Array.from({ length: slotsOf(node.type) }, (_, i) =>
      frame.hold(restored(primary(`$texel[${i}]`), node.type.scalar, true)),
    )
  }

  switch (name) {
    case 'textureDimensions': {
      const level = frame.pin(call('$levelOf', texture, one('level'), ...(frame.isStrict ? [siteName(frame)] : [])))
      return ['width', 'height', 'depth'].slice(0, slotsOf(node.type)).map((size) => primary(`${level.text}.${size}`))
    }
    case 'textureNumLayers':
      return [primary(`${texture.text}.layers`)]
    case 'textureNumLevels':
      return [primary(`${texture.text}.levels.length`)]
    case 'textureNumSamples':
      return [primary(`${texture.text}.samples`)]
    case 'textureLoad':
    case 'textureStore': {
      const [x, y, z] = padded(all('coords'))
      const address = [texture, x, y, info.arrayed ? one('layer') : z]
      const strict = frame.isStrict ? [siteName(frame)] : []
      if (name === 'textureLoad') return texel(call('$load', ...address, one('level'), one('sample'), ...strict))
      frame.unlessHelping(() =>
        frame.line(`${call('$store', ...address, ...padded(all('value'), 4), ...strict).text};`),
      )
      return []
    }
  }

  const coords = frame.pinAll(required(all('coords')))
  const sampler = one('sampler')
  if (name === 'textureSampleBaseClampToEdge') return texel(call('$sampleBase', texture, sampler, ...coords))
  const isCube = info.dimension === 'cube'
  const address = [texture, sampler, ...padded(coords), one('layer')]
  const offset = isCube ? [] : padded(all('offset'))
  const reference = all('reference') ?? []
  if (name === 'textureGather' || name === 'textureGatherCompare')
    return texel(call(isCube ? '$gatherCube' : '$gather', ...address, one('component'), ...offset, ...reference))

  const levelFrom = (dx?: Lanes, dy?: Lanes): Code =>
    call(isCube ? '$cubeDetail' : '$detail', texture, ...(isCube ? coords : []), ...padded(dx), ...padded(dy))
  let level = roles.ddx ? levelFrom(all('ddx'), all('ddy')) : one('level')
  if (traits & Trait.Collective) {
    meet(frame, coords)
    const [dx, dy] = (['x', 'y'] as const).map((axis) => coords.map((_, lane) => derivative(axis, lane)))
    level = levelFrom(dx, dy)
    if (roles.bias) level = infix(level, '+', atom(`Math.min(Math.max(${one('bias').text}, -16), 15.99)`))
  }
  return texel(call(isCube ? '$sampleCube' : '$sample', ...address, level, ...offset, ...reference))
}

const siteName = (frame: Frame): Code => primary(`$sites[${frame.site.text}]`)
