export const HELP = `Checks WGSL, and translates it to MSL, HLSL, GLSL and SPIR-V.

Usage:
  polyshade build <files, folders or globs> --target <targets> --out-dir <folder> [options]
  polyshade check <files, folders or globs> [--format text|json]
  polyshade reflect <file> [--entry <names>] [--override NAME=VALUE] [--comments]
  polyshade types <files, folders or globs> [options]
  polyshade fix-spirv <in.spv> -o <out.spv>

Options of build:
  --target <targets>      any of wgsl, msl, hlsl, glsl and spirv, with commas between
  --out-dir <folder>      where the outputs go
  --entry <names>         only these entry points, and what they reach
  --override NAME=VALUE   bake in a number, true or false; may be repeated
  --source-map            write a .map file beside each output
  --glsl-version <v>      "300 es", "310 es" or 450
  --spirv-version <v>     1.3 to 1.6
  --debug-info            put names, lines and the source into SPIR-V
  --options <file.json>   the compiler's glsl, msl, hlsl and spirv options, such as binding maps
  --minify                shrink the output as far as it goes
  --minify-safe           shrink it, but keep every module-scope declaration and name
  --keep-names <names>    neither rename nor drop these
  --names <policy>        readable, mangled or minified

Options of check:
  --format <format>       text, or json for an array of diagnostics

Options of build, check, reflect and types:
  --if <conditions>       make these true for WESL's @if; the rest are false
  --root <folder>         where a path that starts with / counts from; by default, here
  --alias NAME=PATH       as a bundler's alias, for includes and imports; may be repeated
  --warn <codes>          turn on unused-value or unreachable-code
  --no-warn <codes>       turn them off

Options of types, which writes TypeScript declarations:
  --out-dir <folder>      where they go, instead of beside each shader
  --check                 write nothing, and exit with 1 if any is stale
  --target <target>, --variants <targets>, --override NAME=VALUE
                          as the plugin's options, if it has them

Options of fix-spirv, which corrects the opcodes of forward references in any SPIR-V:
  -o, --output <file>     where the result goes; may be the input

Anywhere:
  -h, --help              show this
  -v, --version           show the version

Exits with 0 on success, 1 on shader errors, and 2 on bad usage.`
