// What the declarations of the engines' imports are made of. An engine's objects are known by their shape, so that no
// app needs the types of an engine that it does not use.
import type { Numbers } from './client-declarations.js'

export type { LumaShader, PixiShader, ThreeShader } from '@polyshade/compiler'

interface Vector2 {
  readonly x: number
  readonly y: number
  readonly z?: undefined
}

/** What Pixi takes as the value of a uniform: numbers, or a `Point`, `Color`, `Rectangle` or `Matrix`. */
export interface PixiValues {
  vec2: Numbers<2> | Vector2
  vec3: Numbers<3> | { readonly red: number }
  vec4: Numbers<4> | { readonly red: number } | Record<'x' | 'y' | 'width' | 'height', number>
  mat2: Numbers<4>
  mat3: Numbers<9> | Record<'a' | 'b' | 'c' | 'd' | 'tx' | 'ty', number>
  mat4: Numbers<16>
}

/** A `TextureSource`, a `TextureStyle` or the like, and not a `Texture`. */
export interface PixiResource {
  readonly _resourceType: string
}

/** The uniforms themselves, or a `UniformGroup` of them. */
export type PixiGroup<Uniforms> =
  Uniforms | { readonly isUniformGroup: boolean; readonly uniforms: Record<keyof Uniforms, unknown> }

/** three's own vectors, colours and matrices. */
interface ThreeObjects {
  vec2: Vector2
  vec3: (Record<'x' | 'y' | 'z', number> & { readonly w?: undefined }) | Record<'r' | 'g' | 'b', number>
  vec4: Record<'x' | 'y' | 'z' | 'w', number>
  mat2: { readonly elements: Numbers<4> }
  mat3: { readonly elements: Numbers<9> }
  mat4: { readonly elements: Numbers<16> }
}

/** What three takes as the value of a uniform. */
export type ThreeValues = {
  [Type in keyof ThreeObjects]:
    | ThreeObjects[Type]
    | Numbers<{ vec2: 2; vec3: 3; vec4: 4; mat2: 4; mat3: 9; mat4: 16 }[Type]>
}

/** `@types/three` gives each node this member, which holds its type. */
interface TslNode<Type> {
  readonly isNode: boolean
  readonly __TypeScript_NODE_TYPE__?: Type
}

/** A node of this size, which three converts as it needs, or a constant. */
export type TslArgument<Type> = Type extends `${string}vec${infer Size extends 2 | 3 | 4}`
  ?
      | TslNode<`${'' | 'i' | 'u' | 'b'}vec${Size}` | (Size extends 3 ? 'color' : never)>
      | (ThreeObjects[`vec${Size}`] & { clone(): unknown })
  : Type extends keyof ThreeObjects
    ? TslNode<Type> | ThreeObjects[Type]
    : TslNode<'float' | 'int' | 'uint' | 'bool'> | (Type extends 'bool' ? boolean : number)
