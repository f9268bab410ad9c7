# Every key that commit 6a7d667 documents, with its default there.
convergence:
  enabled: true
  softStepBudget: 8
  recoverFailedWrites: true
  runtimePolicy:
    mode: enforce
    noProgressLimit: 2
    maxIgnoredRefusals: 3
    maxShellCommandBytes: 4096
    maxInlineScriptBytes: 512
    recoveryAttemptLimit: 1
    minLargeWriteBytes: 8192
  fileMutationPolicy: { mode: observe, contentLoss: enforce, minLargeWriteBytes: 8192, reminderLimit: 1 }
  softToolRequirement: { enabled: true, reminderLimit: 1, maxViolations: 2 }
offload:
  enabled: true
  retainUnits: 8
  minUnitChars: 250
  flushChars: 20000
  flushEverySteps: 10
  maxUnitsPerFlush: 400
  missPriceRatio: 10
  prices:
    - { model: 'my-gateway/*', missPriceRatio: 4, cacheLifeSeconds: 600 }
    - { model: '*/local-*', missPriceRatio: 1 }
  protectTools: ['mcp__notes__*']
