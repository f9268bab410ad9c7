# Keep the package, but go back to the official loop.
- id: dsh-lean-loop:loop
  disabled: true
- id: dsh-lean-loop:offload
  disabled: true
- id: agent-loop
  disabled: false

- insert:
    - id: careful-agent
      name: ./careful-agent/index.ts
