# The official loop makes way for its subclass, which reads this row's config for every key that its own leaves out.
- id: agent-loop
  disabled: true

- insert:
    - id: dsh-lean-loop:loop
      name: dsh-lean-loop/replacement
    - id: dsh-lean-loop:offload
      name: dsh-lean-loop/offload
    - id: dsh-lean-loop:replies
      name: dsh-lean-loop/replies
