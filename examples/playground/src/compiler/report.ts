// What the page and the compiler's worker say to each other.
import type { Finding } from '@polyshade/language'
import type { AnyTarget, GlslVersion, OutputEntryPoint, Reflection } from 'polyshade/compiler'
import type { PreviewPlan } from '../preview/plan.js'
import type { Refusal } from '../preview/programs.js'

export const TARGET_LABELS: Record<AnyTarget, string> = {
  wgsl: 'WGSL',
  glsl: 'GLSL',
  webgl2: 'WebGL2',
  msl: 'MSL',
  hlsl: 'HLSL',
  spirv: 'SPIR-V',
  js: 'JS',
}

export const TARGETS = Object.keys(TARGET_LABELS) as AnyTarget[]

export type Tab = AnyTarget | 'reflection' | 'sizes'

export interface Settings {
  /** The one last chosen, whose names the reflection shows. */
  target: AnyTarget
  /** For GLSL and WebGL2. Where the shader lacks it, the first fragment shader or else the first of all. */
  entryPoint?: string
  version?: GlslVersion
  /** How far WGSL is minified. */
  wgsl: true | 'safe'
  /** For GLSL, WebGL2, MSL and HLSL. */
  minify: boolean
  /** For JavaScript. */
  strict: boolean
}

export interface Request {
  source: string
  /** Counts the samples and drafts opened, so that it differs between one shader and another. */
  opening: number
  tab: Tab
  settings: Settings
}

export interface Span {
  from: number
  to: number
}

/** A stretch of the source, and one of the output that comes from it. */
export interface Match {
  source: Span
  output: Span
}

export interface Listing {
  text: string
  matches: Match[]
}

export interface Problem extends Pick<Finding, 'start' | 'end' | 'severity' | 'code' | 'message' | 'fixes'> {
  line: number
  column: number
  notes: string[]
  /** The line of source with the place marked, for a refusal. */
  frame?: string
}

/** In bytes. */
export interface Size {
  raw: number
  gzipped: number
}

export type TargetResult = { size: Size; refusal?: undefined } | { size?: undefined; refusal: Problem[] }

export interface Build {
  /** The text that was built, which is an earlier one while the request's has errors. */
  source: string
  sourceSize: Size
  reflection: Reflection
  /** The one that the GLSL and WebGL2 outputs hold. */
  entryPoint?: string
  targets: Record<AnyTarget, TargetResult>
  /** Of the requested tab, unless it is no target or refuses the shader. */
  listing?: Listing
  /** Of the settings' target, unless it refuses the shader. */
  outputEntryPoints?: OutputEntryPoint[]
  preview: PreviewPlan | Refusal
  /** Spent on checking and on all the targets. */
  milliseconds: number
}

export interface Report {
  problems: Problem[]
  /** Absent until some text of this opening has been right. */
  build?: Build
}
