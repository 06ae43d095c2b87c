import polyshade from 'polyshade/webpack'

export default {
  mode: 'production',
  entry: './src/main.js',
  devtool: 'source-map',
  devServer: { host: '127.0.0.1', static: { directory: '.', watch: false }, devMiddleware: { publicPath: '/dist/' } },
  plugins: [polyshade({ target: 'glsl', overrides: { steps: 160 }, dts: '.gen' })],
}
