/**
 * Build options for one package. Workspace packages are inlined from source, so each tarball installs alone;
 * host packages stay imports, so DSH's own copies are the only ones.
 */
export const build = (...entry: string[]) => ({
  entry,
  format: 'esm' as const,
  target: 'node24',
  tsconfig: '../../tsconfig.json',
  external: [/^@deepseek-ai\//],
  removeNodeProtocol: false,
  treeshake: true,
  clean: true,
  dts: true,
})
