import { statSync } from 'node:fs'
import path from 'node:path'
import * as offload from 'dsh-lean-loop/offload'
import * as policy from 'dsh-lean-loop/policy'
import * as replies from 'dsh-lean-loop/replies'
import { z } from 'zod'
import { readYamlFile } from '../yaml-file.ts'

const DAY_IN_SECONDS = 86_400

const text = z.string().trim().min(1)

const LiveConfig = z
  .strictObject({
    model: text,
    protocol: z.enum(['deepseek', 'openai-completions', 'openai-responses', 'anthropic-messages']),
    baseURL: z
      .url({ protocol: /^https?$/ })
      .refine((url) => !URL.parse(url)?.password, 'put the key in the variable named by apiKeyEnv, not in the URL')
      .optional(),
    apiKeyEnv: z.string().regex(/^[A-Z_][A-Z\d_]*$/, 'expected the name of an environment variable, not the key'),
    task: text,
    workspace: text,
    check: text,
    maxSteps: z.int().positive().default(100),
    maxRetries: z.int().nonnegative().default(3),
    timeoutSeconds: z.int().positive().max(DAY_IN_SECONDS).default(1800),
    convergence: policy.Config,
    offload: offload.Config,
    replies: replies.Config,
  })
  .refine(({ protocol, baseURL }) => protocol === 'deepseek' || baseURL, {
    path: ['baseURL'],
    error: 'this protocol needs an endpoint',
  })

export type LiveConfig = z.output<typeof LiveConfig>

export const endpointOf = ({ baseURL }: LiveConfig) => baseURL ?? process.env.DEEPSEEK_BASE_URL ?? "DeepSeek's API"

/** Reads a config file. Its `workspace` is relative to the file. */
export async function readLiveConfig(file: string): Promise<LiveConfig> {
  const config = await readYamlFile(file, LiveConfig)
  const workspace = path.resolve(path.dirname(file), config.workspace)
  if (!statSync(workspace, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${file}: the workspace ${workspace} is not a folder`)
  }
  return { ...config, workspace }
}
