import type { Module } from '../ir/module.js'
import { isSameList } from '../lists.js'
import type { Pass } from './rewriter.js'

/** Keeps the last result of each pass for one shader, so that its targets share the lowering that they begin with. */
export class PassMemory {
  private readonly last = new Map<Pass, { readonly given: Module; readonly result: Module }>()

  run(pass: Pass, module: Module): Module {
    const last = this.last.get(pass)
    if (last && isSame(last.given, module)) return last.result
    const result = pass(module)
    this.last.set(pass, { given: module, result })
    return result
  }
}

const isSame = (a: Module, b: Module): boolean =>
  a.ranges === b.ranges &&
  isSameList(a.functions, b.functions) &&
  isSameList(a.globals, b.globals) &&
  isSameList(a.structs, b.structs)
