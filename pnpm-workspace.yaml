packages:
  - apps/*
  - packages/*
  - tooling

nodeVersion: 24.18.1

# isolated-vm, esbuild and workerd ship prebuilt binaries; isolated-vm's script would try to compile under Node 20.
allowBuilds:
  node: true
  pnpm: true
  isolated-vm: false
  esbuild: false
  workerd: false
