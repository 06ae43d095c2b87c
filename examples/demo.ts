// Builds the Vite example, and prints the shaders that its bundle holds.
import { fileURLToPath } from 'node:url'
import picocolors from 'picocolors'
import { build } from 'vite'

const example = new URL('vite/', import.meta.url)
const inExample = (path: string): string => fileURLToPath(new URL(path, example))

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

await build({
  root: inExample('.'),
  build: {
    // As a second entry, the app's list of shaders can be imported without a page.
    rolldownOptions: {
      input: { index: inExample('index.html'), shaders: inExample('src/shaders.ts') },
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js' },
    },
  },
})

const { shaders } = (await import(new URL('dist/shaders.js', example).href)) as { shaders: Record<string, string> }
for (const [title, code] of Object.entries(shaders))
  console.log(`\n${picocolors.bold(`==== sunset.wgsl as ${title} ====`)}\n\n${code.trimEnd()}`)
