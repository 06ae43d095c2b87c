import { tslExportName } from '@polyshade/codegen'
import type { TslLibrary, TslPiece } from '@polyshade/compiler'
import type { ModuleBuilder } from './module-code.js'

/**
 * three pastes a text once for each node that holds it, so modules with the same text must share its node. They do so
 * for each copy of three on the page.
 */
const SUPPORT = `import { Fn as $Fn, code as $code, glslFn as $glslFn, wgslFn as $wgslFn } from "three/tsl";
function $node(make, text, includes) {
  const all = (globalThis[Symbol.for("polyshade.tsl")] ??= new WeakMap());
  if (!all.has(make)) all.set(make, new Map());
  const nodes = all.get(make);
  if (!nodes.has(text)) nodes.set(text, make(text, includes));
  return nodes.get(text);
}
const $piece = (text, includes) => $node($code, text, includes);
function $function(name, parameters, result, wgslText, wgslNeeds, glslText, glslNeeds) {
  const inWgsl = $node($wgslFn, wgslText, wgslNeeds), inGlsl = $node($glslFn, glslText, glslNeeds);
  const call = $Fn((inputs, { renderer }) => (renderer.backend.isWebGLBackend ? inGlsl : inWgsl)(...inputs), result);
  return (...args) => {
    const isNamed = args.length === 1 && args[0] && Object.getPrototypeOf(args[0]) === Object.prototype;
    if (args.length > parameters.length && !isNamed) throw new TypeError(name + "() takes (" + parameters.join(", ") + ")");
    return call(...parameters.map((parameter, i) => {
      const value = !isNamed ? args[i] : Object.hasOwn(args[0], parameter) ? args[0][parameter] : undefined;
      if (value == null) throw new TypeError(name + "() needs its argument '" + parameter + "'");
      return value;
    }));
  };
}`

/** Each function is an export of its own, so a bundle holds only the pieces that the app's calls need. */
export function declareTsl(module: ModuleBuilder, library: TslLibrary, expressionOf: (text: string) => string): void {
  module.append(SUPPORT)
  const partsOf = ({ code, needs }: TslPiece, language: string): string =>
    `${expressionOf(code)}, [${needs.map((index) => `$${language}${index}`).join(', ')}]`
  for (const language of ['wgsl', 'glsl'] as const)
    for (const [index, piece] of library[language].entries())
      module.append(`const $${language}${index} = /*#__PURE__*/ $piece(${partsOf(piece, language)});`)

  for (const { name, parameters, result, wgsl, glsl } of library.functions) {
    const signature = [name, parameters.map((parameter) => parameter.name), result].map((part) => JSON.stringify(part))
    const parts = [...signature, partsOf(wgsl, 'wgsl'), partsOf(glsl, 'glsl')]
    module.declare(tslExportName(name), `/*#__PURE__*/ $function(${parts.join(', ')})`, `$$${name}`)
  }
  module.declare('default', `{ ${library.functions.map(({ name }) => `${name}: $$${name}`).join(', ')} }`)
}
