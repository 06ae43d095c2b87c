export const HELP = `Checks WGSL, and translates it to MSL, HLSL and GLSL.

Usage:
  polyshade build <files, folders or globs> --target <targets> --out-dir <folder> [options]
  polyshade check <files, folders or globs> [--format text|json]

Options of build:
  --target <targets>      any of wgsl, msl, hlsl and glsl, with commas between
  --out-dir <folder>      where the outputs go
  --entry <names>         only these entry points, and what they reach
  --override NAME=VALUE   bake in a number, true or false; may be repeated
  --source-map            write a .map file beside each output
  --glsl-version <v>      "300 es", "310 es" or 450
  --names <policy>        readable, mangled or minified

Options of check:
  --format <format>       text, or json for an array of diagnostics

Options of both:
  --warn <codes>          turn on unused-value or unreachable-code
  --no-warn <codes>       turn them off
  -h, --help              show this
  -v, --version           show the version

Exits with 0 on success, 1 on shader errors, and 2 on bad usage.`
