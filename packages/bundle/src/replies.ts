export { Config, default } from '@dsh-lean-loop/reply-guard'
