/** The bundle's spiral, in the colour of the text. */
export const Icon = () => (
  <svg className="lean-icon" viewBox="3 1 30 30" aria-hidden="true">
    <path d="M6 18a12 12 0 0 1 24 0 10 10 0 0 1-20 0 7.5 7.5 0 0 1 15 0 5 5 0 0 1-7 4.6" />
  </svg>
)
