// tsx scripts/check.ts TASK [flags of turbo]: runs a task in each package, and `TASK:root` for all that is outside them.
import { runTasks } from './turbo.js'

const [task, ...flags] = process.argv.slice(2)
runTasks([task, `${task}:root`, '--filter=//', '--continue=dependencies-successful', ...flags], 'inherit')
