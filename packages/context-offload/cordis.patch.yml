- insert:
    - id: context-offload
      name: "@dsh-lean-loop/context-offload"
