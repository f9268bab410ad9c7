# Optional: the bundle needs no config. A row's config is replaced whole, and keys left out take their defaults.
- id: dsh-lean-loop:loop
  config:
    convergence:
      runtimePolicy:
        noProgressLimit: 3
