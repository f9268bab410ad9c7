/**
 * How DSH 0.2.3-alpha.2 differs from 0.2.1, as far as the plugins can tell. Each group names the upgrade guide or the
 * source file of deepseek-ai/deepseek-harness that it follows.
 */

interface Edit {
  /** A glob under `node_modules/@deepseek-ai`. */
  files: string
  from: string | RegExp
  to: string
}

export const SIMULATED_VERSION = '0.2.3-simulated'

const ALL_CODE = '**/lib/**/!(client).js'
const TOOLS = 'dsh-tools/lib/index.js'
const LOOP = 'dsh-agent-loop/lib/index.js'

/** Files of this folder, and where they go. */
export const ADDED_FILES = {
  'pipeline.mjs': 'dsh-tools/lib/pipeline.js',
  'apply-patch.mjs': 'dsh-tool-fs/lib/apply-patch.js',
  'system-updates.mjs': 'dsh-agent-loop/lib/system-updates.js',
}

export const EDITS: readonly Edit[] = [
  { files: '**/{dsh,dsh-app-boot}/package.json', from: /"version": ".*"/g, to: `"version": "${SIMULATED_VERSION}"` },

  // The guide cordis-root-and-intercept-metadata: the root context moves to a symbol.
  { files: 'cordis/lib/index.js', from: 'this.root = self', to: "this[Symbol.for('cordis.root')] = self" },
  { files: ALL_CODE, from: /(ctx|Ctx|Context)\.root\b/g, to: "$1[Symbol.for('cordis.root')]" },

  // packages/core/tools/src/index.ts: `get` answers for the scope's root, which in code mode holds only `run_code`.
  // The old answer is the private `registered`, and `execute` takes only batches.
  { files: TOOLS, from: 'this.get(name,', to: 'this.visible(name,' },
  { files: ALL_CODE, from: /([cC]tx\.tools|"tools"\)\?)\.get\(/g, to: '$1.registered(' },
  {
    files: TOOLS,
    from: '\tget(name, scope) {',
    to: `setRoot() { throw new Error('Only one root tool registry may be installed in each scope') }
      get(name, scope) { return this.collapses(name, scope, false) ? undefined : this.visible(name, scope) }
      registered(name, scope) { return name === RUN_CODE_NAME ? undefined : this.visible(name, scope) }
      visible(name, scope) {`,
  },
  {
    files: TOOLS,
    from: '\tasync execute(exec) {',
    to: `async execute({ calls }) {
        throw new TypeError(calls ? 'batches are not simulated' : 'tools.execute takes a batch of calls')
      }
      async executeOne(exec) {`,
  },

  // packages/core/tools/src/pipeline.ts
  { files: 'dsh-tools/package.json', from: '"./src/*":', to: '"./pipeline": "./lib/pipeline.js", "./src/*":' },

  // `returnClaims` in packages/core/agent-loop: the messages of a step that never opened go back, each as a turn.
  {
    files: LOOP,
    from: 'const decision = await this.preStep(target, {',
    to: 'const decision = await this.preStepOrReturnClaims(target, {',
  },
  { files: LOOP, from: 'const claimed = this.inbox.claim(', to: 'const claimed = this.claimed = this.inbox.claim(' },
  {
    files: LOOP,
    from: '\tasync preStep(',
    to: `preStepOrReturnClaims(target, position) {
        return this.preStep(target, position).catch((error) => {
          const queued = [...this.inbox.nextTurn, ...this.inbox.nextStep].map(({ id }) => id)
          const returned = this.claimed.filter(({ id }) => !queued.includes(id))
          if (!this.phase.abort.signal.aborted) this.inbox.splice('next-turn', 0, 0, returned)
          throw error
        })
      }
      async preStep(`,
  },

  // The guide fs-observation-policy-default-off: read-before-write is off, and `apply_patch` is on.
  { files: '**/dsh-base/cordis.patch.yml', from: /^( +)- id: fs-observation-policy$/gm, to: '$&\n$1  disabled: true' },
  { files: 'dsh-tool-fs/lib/index.js', from: /^export \{/gm, to: "import applyPatch from './apply-patch.js'\n$&" },
  {
    files: 'dsh-tool-fs/lib/index.js',
    from: 'if (resolved.edit) applyEditTool(ctx, sandbox);',
    to: '$& if (resolved.edit) ctx.tools.register(applyPatch(ctx, sandbox, sessionResolveOptions));',
  },

  // A subagent's first task is a message from an agent, and the event for a new working folder has another name.
  {
    files: 'dsh-subagent/lib/index.js',
    from: 'source: { kind: "user" }',
    to: "source: { kind: 'agent-message', form: 'relay', senderSessionId: parent.id }",
  },
  { files: ALL_CODE, from: 'working-directory/change', to: 'workspace-root/change' },

  // packages/core/system-prompt/src/admission.ts
  { files: LOOP, from: /^export \{/gm, to: "import systemUpdates from './system-updates.js'\n$&" },
  {
    files: LOOP,
    from: 'this.systemPrompt.project(renderedPrompt, {',
    to: 'systemUpdates(this.systemPrompt, assembly, renderedPrompt, {',
  },
]
