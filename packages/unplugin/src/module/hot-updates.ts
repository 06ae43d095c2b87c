import { createHash } from 'node:crypto'
import type { Reflection } from '@polyshade/compiler'
import { onceEach } from './once-each.js'

/** A bundler's way to replace a module, as source text. Bundlers find their API by its spelling. */
export interface HotApi {
  /** The module's handle, which is unset where nothing is replaced. */
  handle: string
  /** Hands `state` to the next instance, where it is `last`, and defines `announce()`, called as `listeners` change. */
  setup: string
}

/** The annotation lets a bundler drop the call, and the listener with it. */
export const NO_UPDATES = '/*#__NO_SIDE_EFFECTS__*/ export function onUpdate() { return () => {}; }\n'

const digestOf = (text: string): string => JSON.stringify(createHash('sha1').update(text).digest('hex').slice(0, 16))

/** Moving a declaration changes nothing for the host. */
const digestOfAll = onceEach((items: readonly unknown[]): string =>
  digestOf(
    items
      .map((item) => JSON.stringify(item))
      .sort()
      .join(),
  ),
)

/**
 * Declares `onUpdate`. Each new instance of the module takes over the listeners of the last, and calls them.
 * The digest of the text makes every edit a new module, even for a lazy set, which holds no shader.
 */
export function hotUpdates(
  { handle, setup }: HotApi,
  namespace: string,
  text: string,
  reflection: Pick<Reflection, 'bindings' | 'structs'>,
): string {
  return `export const onUpdate = ${handle} ? (() => {
  const last = ${handle}.data?.state;
  const listeners = last?.listeners ?? new Set();
  const state = { listeners, text: ${digestOf(text)}, bindings: ${digestOfAll(reflection.bindings)}, structs: ${digestOfAll(reflection.structs)} };
${setup}
  const onUpdate = (listener) => {
    const entry = { listener };
    listeners.add(entry);
    announce();
    return () => void (listeners.delete(entry) && announce());
  };
  announce();
  const next = { ...${namespace}, onUpdate };
  for (const entry of [...listeners]) {
    if (!listeners.has(entry)) continue;
    const changes = { bindingsChanged: state.bindings !== last.bindings, structsChanged: state.structs !== last.structs };
    try { entry.listener(next, changes); } catch (error) { console.error(error); }
  }
  return onUpdate;
})() : () => () => {};
`
}
