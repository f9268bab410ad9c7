import type { Options } from 'tsup'

/** As seen from the package that is being built. */
const SOURCE = '../web-ui/src/browser'

/**
 * Build options for `dist/client.js`, the browser code of the package `name`, in the form that DSH's module loader
 * takes. DSH shows no UI at all if one plugin throws while it loads, so every line of ours runs inside a `try`.
 */
export const browserBuild = (name: string): Options => ({
  entry: { client: `${SOURCE}/index.ts` },
  tsconfig: `${SOURCE}/tsconfig.json`,
  format: 'iife',
  globalName: 'ui',
  platform: 'browser',
  target: 'es2022',
  minify: true,
  loader: { '.css': 'text' },
  outExtension: () => ({ js: '.js' }),
  esbuildOptions(options) {
    // The loader's `require` hands out the page's own React.
    options.external = ['react', 'react/jsx-runtime']
  },
  banner: { js: `window.__ModuleLoader__.load({ id: '${name}', factory: (require) => ({ apply(ctx) { try {` },
  footer: { js: `ui.apply(ctx) } catch (error) { console.error('${name}:', error) } } }) });` },
})
