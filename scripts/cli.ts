// Runs the built CLI for a root script. pnpm starts scripts at the root, but relative paths mean the user's folder.
process.chdir(process.env.INIT_CWD ?? '.')
await import(new URL('../packages/cli/dist/bin.js', import.meta.url).href)
