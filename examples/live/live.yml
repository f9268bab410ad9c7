# One task for `dsh-lean-loop live`. docs/cli.md describes each key.
model: deepseek-flash
protocol: deepseek
apiKeyEnv: DEEPSEEK_API_KEY

task: |
  The tests in this folder fail. Fix duration.mjs so that `node check.mjs` passes. Do not change the tests.
workspace: task
check: node check.mjs
maxSteps: 30
