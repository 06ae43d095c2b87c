import { posix } from 'node:path'
import { link, ShaderError, validate } from '../src/index.js'

/** Files in memory, under `/app`. Bare names are packages in `/app/node_modules`. */
export function hostOf(files, asked = []) {
  return {
    resolve: async (specifier, importer) =>
      posix.join(
        specifier.startsWith('.') ? posix.dirname(importer) : specifier.startsWith('/') ? '/app' : '/app/node_modules',
        specifier,
      ),
    read(filename) {
      asked.push(filename)
      return files[posix.relative('/app', filename)]
    },
  }
}

/** Links the first of the files. */
export const linked = (files, options?) => link(`/app/${Object.keys(files)[0]}`, hostOf(files), options)

/** The linked text, on one line. */
export const joined = async (files, options?) => (await linked(files, options)).text.replace(/\s+/g, ' ').trim()

export const placeOf = ({ filename, line, column }) => `${posix.relative('/app', filename)}:${line}:${column}`

export async function linkError(files, options?) {
  const thrown = await linked(files, options).catch((error) => error)
  if (!(thrown instanceof ShaderError)) throw new Error(`expected a ShaderError, got ${thrown.stack ?? thrown.text}`)
  return thrown.diagnostics[0]
}

/** `file:line:column code` of the first error in linking. */
export async function refusal(files, options?) {
  const diagnostic = await linkError(files, options)
  return `${placeOf(diagnostic)} ${diagnostic.code}`
}

/** `file:line:column severity code` of all that linking and then checking report. */
export async function outcome(files, options?) {
  const diagnostics = await linked(files, options).then(validate, (thrown) => {
    if (!(thrown instanceof ShaderError)) throw thrown
    return thrown.diagnostics
  })
  return diagnostics.map((diagnostic) => `${placeOf(diagnostic)} ${diagnostic.severity} ${diagnostic.code}`)
}
