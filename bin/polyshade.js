#!/usr/bin/env node
// Package managers link a command before `prepare` has built `dist`, so this file stands in front of it.
import module from 'node:module'

// Node 22 and later can keep the bytecode between runs, which saves about a seventh of a short one.
module.enableCompileCache?.()
await import('../dist/bin.js')
