import { describe, test } from 'vitest'
import { NODE_PAGES } from './hot/node-pages.js'
import { play, SERVERS } from './hot/page.js'
import { SCENARIOS } from './hot/scenarios.js'
import { underTest } from './versions.js'

// These spend their time waiting.
describe.concurrent.each(underTest(...SERVERS))('%s', (server) => {
  test.sequential.each(SCENARIOS)('$name', (scenario) => play(scenario, server, NODE_PAGES[server]))
})
