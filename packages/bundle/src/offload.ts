export { Config, default } from '@dsh-lean-loop/context-offload'
