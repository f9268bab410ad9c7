# Exactly one loop runs. The official one makes way for its subclass, which reads this row's config for every key that
# its own leaves out, and steps in when the subclass is switched off or fails. This is written here, and not in one of
# the package's modules, so that it works when none of them loads.
- id: agent-loop
  disabled: !!js |
    try {
      const official = ctx[Symbol.for('cordis.entry')]
      const { data, tree: { store } } = official.parent
      const isListed = () => store['agent-loop'] === official
      const isOurs = ({ name }) => ['dsh-lean-loop/replacement', 'dsh-lean-loop/baseline'].includes(name)
      const ours = () => Object.values(store).filter((row) => isOurs(row.options))
      // A row is on its way while it is being imported, or is pending (0), loading (1) or unloading (5).
      const isOnItsWay = (row) => row._initTask || [0, 1, 5].includes(row.fiber?.state)
      const stepIn = () => {
        if (ctx.get('agentLoop', false) || ours().length === 0 || ours().some(isOnItsWay)) return
        if (official.steppedIn || !isListed() || official.fiber?.uid || official._initTask) return
        official.steppedIn = true
        if (!official.disabled) return official.init()
      }
      // The loader is halfway through a change when it reports one, so each look comes a moment later.
      const later = (look, task) => void Promise.resolve(task).then(look).catch(() => {})
      official.stopLooking ??= ctx.on('internal/status', () => later(stepIn))
      later(() => ours().forEach((row) => later(stepIn, row._initTask)))
      // While DSH 0.1 starts it lists no rows yet, and `stepIn` finds out.
      const switchedOff = data.some(isOurs) && data.filter(isOurs).every((row) => official.disabledOf(row))
      isListed() && !official.steppedIn && !switchedOff
    } catch {
      // On a loader that works in another way, the official loop stays, and our row mounts only the policy.
      false
    }

- insert:
    - id: dsh-lean-loop:loop
      name: dsh-lean-loop/replacement
    - id: dsh-lean-loop:offload
      name: dsh-lean-loop/offload
    - id: dsh-lean-loop:replies
      name: dsh-lean-loop/replies
    # DSH loads browser code only for a bare package name. Under this id, that entry serves the web UI and no loop.
    - id: dsh-lean-loop:web
      name: dsh-lean-loop
