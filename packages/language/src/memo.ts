import type { LinkHost } from '@polyshade/compiler'

/** Notes each answer of a host, to ask later whether they all still hold. */
class Reads implements LinkHost {
  private readonly texts = new Map<string, string | undefined>()
  private readonly resolutions = new Map<string, [specifier: string, importer: string, found: string | undefined]>()

  constructor(private host: LinkHost) {}

  async resolve(specifier: string, importer: string): Promise<string | undefined> {
    const found = await this.host.resolve(specifier, importer)
    this.resolutions.set(`${specifier}\0${importer}`, [specifier, importer, found])
    return found
  }

  async read(filename: string): Promise<string | undefined> {
    const text = await this.host.read(filename)
    this.texts.set(filename, text)
    return text
  }

  /** If they do, any further reads go to this host. */
  async holdFor(host: LinkHost): Promise<boolean> {
    for (const [filename, text] of this.texts) if ((await host.read(filename)) !== text) return false
    for (const [specifier, importer, found] of this.resolutions.values())
      if ((await host.resolve(specifier, importer)) !== found) return false
    this.host = host
    return true
  }
}

/** Keeps results for as long as the files behind them read the same. So it needs no word of what has changed. */
export class Memo<Value> {
  /** The least recently used first. */
  private readonly entries = new Map<string, { value: Value; reads: Reads }>()

  /** How many results it has had to work out. */
  misses = 0

  constructor(private readonly capacity: number) {}

  async get(key: string, host: LinkHost, compute: (host: LinkHost) => Promise<Value>): Promise<Value> {
    const { entries } = this
    let entry = entries.get(key)
    if (!entry || !(await entry.reads.holdFor(host))) {
      this.misses++
      const reads = new Reads(host)
      entry = { value: await compute(reads), reads }
    }
    entries.delete(key)
    entries.set(key, entry)
    for (const oldest of entries.keys()) {
      if (entries.size <= this.capacity) break
      entries.delete(oldest)
    }
    return entry.value
  }
}
