# Installing the package adds this row for every agent. Switch it off, and let the preset bring its own.
- id: context-offload
  disabled: true
