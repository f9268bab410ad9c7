export * from '../../../cli/src/in-process/boot.ts'
