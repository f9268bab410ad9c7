packages:
  - packages/*
  - examples/*

verifyDepsBeforeRun: install

allowBuilds:
  "@deepseek-ai/dsh-subprocess-local": true
  esbuild: true
  koffi: true
  node: true
  node-pty: true

catalog:
  tsup: ^9.0.0
  typescript: ~6.0.3

# DSH 0.1.0-rc.8, the release that npm has, runs only on the Cordis family that it was built with.
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cosmokit": 1.8.2
  "@deepseek-ai/schemastery": 3.18.1
