/** Selects a tab of the conversation that holds `element`. DSH gives the slots under the composer no call for it. */
export function openTab(element: Element, label: string): void {
  const tabs = (element.closest('[data-phase]') ?? document).querySelectorAll<HTMLElement>('[role="tab"]')
  for (const tab of tabs) if (tab.textContent === label) tab.click()
}
