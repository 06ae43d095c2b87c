packages:
  - packages/*
  - examples/*
  - tools

# Tests and scripts in every folder import what tools/package.json lists, so it is linked into the root's node_modules.
publicHoistPattern:
  - "*"
hoistWorkspacePackages: false
# A checkout that was installed with another layout is installed afresh, also where nobody can be asked.
confirmModulesPurge: false

# These run without their install scripts, or serve only to publish an extension.
allowBuilds:
  "@vscode/vsce-sign": false
  keytar: false
  esbuild: false
  webgpu: false
