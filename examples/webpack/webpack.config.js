import polyshade from 'polyshade/webpack'

export default {
  mode: 'production',
  entry: './src/main.js',
  devtool: 'source-map',
  plugins: [polyshade({ target: 'glsl', overrides: { steps: 160 }, dts: '.gen' })],
}
