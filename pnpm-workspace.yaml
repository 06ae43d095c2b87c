packages:
  - packages/*
  - examples/*

# Both run without their install scripts.
allowBuilds:
  esbuild: false
  webgpu: false
