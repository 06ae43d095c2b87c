// Wildcard imports and the precedence of names, as the Imports page of WESL's specification has them.
import { expect, test } from 'vitest'
import { joined, linked, outcome } from './linking.js'

const KIT = 'node_modules/kit'
const OFF = (rule) => `@diagnostic(off, ${rule})`
const TWO = { 'a.wesl': 'const k = 1; const i = 1;', 'b.wesl': 'const k = 2;' }

test.each([
  ['what is used comes along', 'import package::a::*; const c = k;', TWO, 'const c = k; const k = 1;'],
  [
    'in a collection',
    'import package::{a::{*}, b::k as j}; const c = i + j;',
    TWO,
    'const c = i + j; const i = 1; const j = 2;',
  ],
  [
    "of the package's own module",
    'import package::*; const c = k;',
    { 'package.wesl': 'const k = 1;' },
    'const c = k; const k = 1;',
  ],
  [
    'under a condition',
    '@if(A) import super::a::*; @else import super::b::*; const c = k;',
    TWO,
    'const c = k; const k = 2;',
  ],
  [
    'a clash that nothing names is dormant',
    'import package::{a::*, b::*}; const c = i;',
    TWO,
    'const c = i; const i = 1;',
  ],
  [
    'a path settles a clash',
    'import package::{a::*, b::*}; const c = package::b::k;',
    TWO,
    'const c = k; const k = 2;',
  ],
  [
    'a named import wins',
    `${OFF('wildcard_shadow')} import package::b::{k, *}; import package::a::*; const c = k;`,
    TWO,
    'const c = k; const k = 2;',
  ],
  [
    'a declaration wins',
    `import package::a::*; ${OFF('wildcard_shadow')} const k = 3; const c = k;`,
    TWO,
    'const k = 3; const c = k;',
  ],
  ['a local wins', 'import package::a::*; fn f(k: i32) { _ = k; }', TWO, 'fn f(k: i32) { _ = k; }'],
  [
    'it wins over a built-in',
    'import package::a::*; const c = min + j;',
    { 'a.wesl': 'const min = 1; const j = super::b::k;', 'b.wesl': 'const k = min(1, 2);' },
    'const c = min0 + j; const min0 = 1; const j = k; const k = min(1, 2);',
  ],
  [
    'two ways to one declaration are no clash',
    'import package::{a::*, b::*}; const c = k;',
    { 'a.wesl': 'public const k = 1;', 'b.wesl': 'public import super::a::k;' },
    'const c = k; const k = 1;',
  ],
  [
    'nor is a file that both include',
    'import package::{a::*, b::*}; const c = k;',
    { 'a.wesl': '#include k', 'b.wesl': '#include k', 'k.wgsl': 'const k = 1;' },
    'const c = k; const k = 1;',
  ],
  [
    'nor is a private item',
    'import package::{a::*, b::*}; const c = k;',
    { ...TWO, 'a.wesl': 'private const k = 1;' },
    'const c = k; const k = 2;',
  ],
  [
    'it hides no package',
    'import package::a::*; const c = kit + kit::k;',
    { 'a.wesl': 'const kit = 1;', [`${KIT}/lib.wesl`]: 'const k = 2;' },
    'const c = kit + k; const kit = 1; const k = 2;',
  ],
  [
    'modules may import each other whole',
    'import package::a::*; const c = k; const d = 1;',
    { 'a.wesl': 'import super::main::*; const k = d;' },
    'const c = k; const d = 1; const k = d;',
  ],
  ['it brings no assertion', 'import package::a::*;', { 'a.wesl': 'const_assert false;' }, ''],
  [
    'an included file may hold it',
    'const c = k;\n#include i',
    { ...TWO, 'i.wgsl': `${OFF('wildcard_shadow')}\nimport super::a::*;` },
    'const c = k; const k = 1;',
  ],
])('%s', async (_, main, others, expected) => {
  const files = { 'main.wesl': main, ...others }
  expect([await joined(files), await outcome(files)]).toEqual([expected, []])
})

const OPEN = { [`${KIT}/all.wesl`]: '@!wildcardable; public const k = 1; const inner = 2;' }
const SHUT = { [`${KIT}/all.wesl`]: 'const k = 1;' }
const through = (line) => ({ ...OPEN, 'node_modules/fx/lib.wesl': `${line} const j = k;` })

test.each([
  ['import *;', {}, 'main.wesl:1:8 error unexpected-token'],
  ['import {*};', {}, 'main.wesl:1:9 error unexpected-token'],
  ['import package::a::* as b;', TWO, 'main.wesl:1:22 error reserved-word'],
  ['import package::gone::*;', {}, 'main.wesl:1:23 error unresolved-import'],
  ['import constants::*;', {}, 'main.wesl:1:19 error unresolved-import'],
  ['import package::{a::*, b::*};\nconst c = k;', TWO, 'main.wesl:2:11 error ambiguous-import'],
  [
    'import package::a::*;\nconst c = k;',
    { 'a.wesl': 'import super::b::{k, *};', 'b.wesl': 'const k = 1;' },
    'main.wesl:2:11 error unknown-identifier',
  ],
  [
    'import package::a::{b::k, *};\nconst c = j;',
    { 'a.wesl': '', 'a/b.wesl': 'const k = 1; const j = 1;' },
    'main.wesl:2:11 error unknown-identifier',
  ],
  [
    'import package::a::*;\nconst c = b::k;',
    { 'a.wesl': '', 'a/b.wesl': 'const k = 1;' },
    'main.wesl:2:11 error unresolved-import',
  ],
  ['import package::a::*;\nconst k = 3;', TWO, 'main.wesl:2:7 warning wildcard-shadow'],
  ['import package::a::*;\nimport package::b::k;', TWO, 'main.wesl:2:20 warning wildcard-shadow'],
  ['import package::a::{k, *};', TWO],
  ['import package::a::*; diagnostic(off, wildcard_shadow); const k = 3;', TWO],
  [
    'import package::a::*; diagnostic(error, wildcard_shadow);\nstruct k { a: f32 }',
    TWO,
    'main.wesl:2:8 error wildcard-shadow',
  ],
  [
    `import package::a::*; diagnostic(error, wildcard_shadow); ${OFF('wildcard_shadow')} @must_use fn k() -> i32 { return 1; }`,
    TWO,
  ],
  ['diagnostic(off, wildcard_shadow);', {}],
  ['diagnostic(loud, wildcard_shadow);', {}, 'main.wesl:1:12 error unknown-enumerant'],
  ['@must_use import package::a::k;', TWO, 'main.wesl:1:1 error invalid-attribute'],
  ['import kit::all::*; const c = k;', OPEN],
  ['import kit::all::*;\nconst c = inner;', OPEN, 'main.wesl:2:11 error unknown-identifier'],
  ['import kit::all::*;', SHUT, 'main.wesl:1:18 error unsupported-wildcard'],
  [`${OFF('unsupported_wildcard')} import kit::all::*; const c = k;`, SHUT],
  ['import kit::all::*; diagnostic(off, unsupported_wildcard); const c = k;', SHUT],
  ['const c = fx::j;', through('import kit::all::*;'), 'node_modules/fx/lib.wesl:1:18 error cross-package-wildcard'],
  ['const c = fx::j;', through(`${OFF('cross_package_wildcard')} import kit::all::*;`)],
  ['const c = kit::j;', { ...SHUT, [`${KIT}/lib.wesl`]: 'import package::all::*; const j = k;' }],
  ['@!wildcardable;\npublic fn clamp() {} private const min = 1;', {}, 'main.wesl:2:11 warning builtin-shadow'],
  [`@!wildcardable; ${OFF('builtin_shadow')} public alias vec3 = f32;`, {}],
  ['@if(A) @!wildcardable; fn clamp() {}', {}],
  ['const c = 1;\n@!wildcardable;', {}, 'main.wesl:2:1 error misplaced-directive'],
  ['@!wildcard;', {}, 'main.wesl:1:1 error unknown-enumerant'],
  ['@!wildcardable(1);', {}, 'main.wesl:1:1 error invalid-attribute'],
])('%j', async (main, others, expected) =>
  expect(await outcome({ 'main.wesl': main, ...others })).toEqual(expected ? [expected] : []),
)

test('a file that two modules include may not mean two things by their wildcards', async () => {
  const files = {
    'main.wesl': 'const c = package::x::j + package::y::j;',
    'x.wesl': 'import super::a::*;\n#include j',
    'y.wesl': 'import super::b::*;\n#include j',
    'j.wgsl': 'const j = k;',
    ...TWO,
  }
  expect(await outcome(files)).toEqual(['j.wgsl:1:11 error ambiguous-include'])
})

test('its warnings are plain data', async () => {
  const source = await linked({ 'main.wesl': 'import package::a::*; const k = 3;', ...TWO })
  expect(JSON.parse(JSON.stringify(source))).toEqual(source)
  expect(source.warnings).toHaveLength(1)
})
