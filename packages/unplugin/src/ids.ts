// The ids by which a bundler knows a shader: a path, and perhaps a query.

/** Both cases are spelt out, as not every bundler passes a pattern's flags on. */
const EXTENSION = String.raw`\.[wW][eEgG][sS][lL]`
export const SHADER_PATH = new RegExp(`${EXTENSION}$`)
export const SHADER_ID = new RegExp(String.raw`^[^\x00]*${EXTENSION}(?:\?|$)`)
export const PLAIN_IMPORT = new RegExp(`^[^?]*${EXTENSION}$`)
/** A bundler takes this `#` for the start of a fragment. One in first place names a package's own import. */
export const HASH_IN_PATH = new RegExp(String.raw`^[^?]*[^?!]#[^?]*${EXTENSION}(?:\?|$)`)
/** Up to the query. A folder on the way to a shader may have a question mark in its name. */
const PATH = new RegExp(String.raw`^.*?${EXTENSION}(?=\?|$)|^[^?]*`)
/** Queries that ask the bundler for the file itself. */
export const BUNDLER_QUERY = /[?&](?:raw|url)(?:[&=]|$)/

/** The query keeps its question mark. */
export function splitId(id: string): { path: string; search: string } {
  const [path] = PATH.exec(id) as RegExpExecArray
  return { path, search: id.slice(path.length) }
}
