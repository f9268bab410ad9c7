# Keep the package, but switch its rows off. The official loop then runs.
- id: dsh-lean-loop:loop
  disabled: true
- id: dsh-lean-loop:offload
  disabled: true
- id: dsh-lean-loop:replies
  disabled: true

# This plugin imports the package, so delete its row before you remove the package.
- insert:
    - id: careful-agent
      name: ./careful-agent/index.ts
