import { build } from '../../tsup.base.ts'

export default { ...build('src/bin.ts'), dts: false }
