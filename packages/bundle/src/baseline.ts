/** The official loop, unchanged: the control in an experiment. */
export { default } from '@deepseek-ai/dsh-agent-loop'
