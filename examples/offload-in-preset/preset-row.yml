- id: context-offload
  name: "@dsh-lean-loop/context-offload"
  config:
    retainUnits: 6
