import { describe, test } from 'vitest'
import { NODE_PAGES } from './hot/node-pages.js'
import { play, SERVERS } from './hot/page.js'
import { SCENARIOS } from './hot/scenarios.js'

describe.each(SERVERS)('%s', (server) => {
  test.each(SCENARIOS)('$name', (scenario) => play(scenario, server, NODE_PAGES[server]))
})
