import { build, context } from 'esbuild'
import polyshade from 'polyshade/esbuild'

/** @type {import('esbuild').BuildOptions} */
const options = {
  entryPoints: ['src/main.ts'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  sourcemap: true,
  logLevel: 'info',
  plugins: [polyshade({ dts: '.gen' })],
}

if (process.argv.includes('--serve')) await (await context(options)).serve({ servedir: '.', host: '127.0.0.1' })
// esbuild has already shown the errors.
else await build(options).catch(() => process.exit(1))
