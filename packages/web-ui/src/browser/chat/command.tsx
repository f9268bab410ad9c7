import type { CommandProps, RowProps } from '../host/types.ts'

/** `/lean …` as it was typed. */
export const CommandLine = ({ node }: RowProps<string>) => <p className="lean-command">{node.data}</p>

/** Its whole answer. DSH would show one line until the row is opened. */
export const CommandAnswer = ({ node: { outcome } }: CommandProps) =>
  outcome && (
    <p className="lean-answer" data-outcome={outcome.kind}>
      {outcome.text}
    </p>
  )
