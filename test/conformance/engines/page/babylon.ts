import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js'
import { Engine } from '@babylonjs/core/Engines/engine.js'
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js'
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js'
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js'
import { Color3 } from '@babylonjs/core/Maths/math.color.js'
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js'
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js'
import { Logger } from '@babylonjs/core/Misc/logger.js'
import { Scene } from '@babylonjs/core/scene.js'
import { colourAt, expectPicture, onceEach, pictureOf, TEXEL_BYTES } from './pictures.js'

Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel

const engineOf = onceEach(
  () => new Engine(Object.assign(document.createElement('canvas'), { width: 24, height: 24 }), false),
)

const unlit = (scene, emissiveColor, diffuseTexture = null) =>
  Object.assign(new StandardMaterial('', scene), { disableLighting: true, emissiveColor, diffuseTexture })

/** A plane that cuts through a red one of Babylon's own. */
async function drawCrossing(materialOf) {
  const scene = new Scene(engineOf())
  Object.assign(new FreeCamera('', new Vector3(0, 0, -3), scene), { minZ: 1, maxZ: 5 })
  const image = RawTexture.CreateRGBATexture(TEXEL_BYTES, 2, 2, scene, false, false, RawTexture.NEAREST_SAMPLINGMODE)
  for (const [material, turn] of [
    [materialOf(scene, image), -0.9],
    [unlit(scene, Color3.Red()), 0.4],
  ])
    Object.assign(CreatePlane('', { size: 2 }, scene), { material }).rotation.y = turn
  await scene.whenReadyAsync()
  scene.render()
  return pictureOf(engineOf().getRenderingCanvas())
}

export async function babylon({ babylon: { vertex, fragment } }) {
  const tint = new Color3(0.25, 0.75, 1)
  const expected = await drawCrossing((scene, image) => unlit(scene, tint, image))
  const [left, right] = [10, 14].map((x) => colourAt(expected, x, 10)[1])
  if (left === 0 || right !== 0) throw new Error('the planes do not cross')

  const names = { attributes: ['position', 'uv'], uniforms: ['worldViewProjection', 'tint'], samplers: ['image'] }
  const picture = await drawCrossing((scene, image) =>
    new ShaderMaterial('', scene, { vertexSource: vertex, fragmentSource: fragment }, names)
      .setColor3('tint', tint)
      .setTexture('image', image),
  )
  expectPicture('sorting', picture, expected)
}
