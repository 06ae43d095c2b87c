#!/usr/bin/env node
// Package managers link a command before `prepare` has built `dist`, so this file stands in front of it.
import '../dist/bin.js'
