/** A call that takes longer may be waiting for something. */
export const QUICK_MILLIS = 1000

/** A wait that ends sooner, as one for a job that is over does, has let no time pass. */
export const REAL_WAIT_MILLIS = 400

/** So many different calls in a row with one answer are a stall, and so is one more that only print. */
export const IN_A_ROW = 6

/** Repetition that may be meant, such as a benchmark, is left alone until this run. */
export const LONG_RUN = 12

/** A command that has failed so often since it last passed is no longer taken for flaky. */
export const FLAKY_RUNS = 5

/** A longer cycle goes unnoticed. In return the cost of a step does not grow with the session. */
export const RUNS_KEPT = 256
