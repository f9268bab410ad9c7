import { cp } from 'node:fs/promises'
import path from 'node:path'
import { exampleHome, probe } from '../probe.ts'

await using home = await exampleHome()
for (const file of ['cordis.patch.yml', 'careful-agent']) {
  await cp(path.join(import.meta.dirname, file), path.join(home.profileFolder, file), { recursive: true })
}

const dsh = await home.start()
const [careful] = await dsh.evaluate(
  (ctx) =>
    ctx
      .get('agents')
      ?.list()
      .map(({ session }) => session.id) ?? [],
)
if (!careful) throw new Error(`the plugin created no agent:\n${dsh.output}`)

await probe('careful agent', dsh.agent(careful))
await probe('other agent', await dsh.createAgent())
