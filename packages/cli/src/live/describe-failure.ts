import { endpointOf, type LiveConfig } from './config.ts'
import { KEY_VARIABLE } from './patch.ts'

/** DSH's message for a failed turn, led by the cause in the terms of the user's config. */
export function describeFailure({ code, message }: { code?: string; message: string }, config: LiveConfig): string {
  switch (code) {
    case 'TRANSPORT':
      return `cannot reach ${endpointOf(config)}: ${message}`
    case 'AUTH':
      return `the provider rejected the key in ${config.apiKeyEnv}: ${message}`
    case 'RATE_LIMIT':
      return `the provider's rate limit outlasted maxRetries (${config.maxRetries}): ${message}`
    default:
      return message.replaceAll(KEY_VARIABLE, config.apiKeyEnv)
  }
}
