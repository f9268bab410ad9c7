// A later system message holds only the sections that changed, and stays where it is when other nodes are replaced.
import { createMessage } from '@deepseek-ai/dsh-llm'
import { renderPrompt } from '@deepseek-ai/dsh-system-prompt'

const sent = new WeakMap()

export default function systemUpdates(projection, assembly, prompt, route) {
  const render = (section) => renderPrompt({ ...assembly, sections: [section] })
  const before = sent.get(projection)
  const now = new Map(assembly.sections.map((section) => [section.name, render(section)]))
  sent.set(projection, now)
  if (!before || !route.inHistory) return projection.project(prompt, route)

  const names = new Set([...before.keys(), ...now.keys()])
  const changed = [...names].filter((name) => (before.get(name) ?? '') !== (now.get(name) ?? ''))
  if (changed.length === 0) return []
  const message = createMessage({
    role: 'system',
    content: changed.map((name) => ({ type: 'text', text: now.get(name) || `${name} no longer applies.` })),
    source: {
      kind: 'system-prompt',
      sections: changed.map((name, contentIndex) => ({ name, state: 'active', contentIndex })),
    },
  })
  return [{ message, intent: { surfaceOp: 'append' } }]
}
