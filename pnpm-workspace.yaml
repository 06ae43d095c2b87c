packages:
  - packages/*
  - examples/*

# esbuild runs without its install script.
allowBuilds:
  esbuild: false
