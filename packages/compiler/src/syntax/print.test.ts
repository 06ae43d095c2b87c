import { expect, test } from 'vitest'
import { parse } from './parse.js'
import { Printer } from './print.js'

function printed(source, Layout = Printer) {
  const { directives, declarations } = parse(source)
  return new Layout(source).module(directives, declarations)
}

const EVERYTHING = [
  'enable f16,subgroups;requires pointer_composite_access;diagnostic(off,a.b);',
  'alias A=array<vec2<f32>,2>;struct S{@align(16)a:A,b:f32}const_assert 1<2;@id(0)override o:u32;',
  '@group(0)@binding(0)var<storage,read>s:S;const c:vec2<f32> =vec2(0x1p2,1.0f);',
  '@fragment fn f(@builtin(position)p:vec4f,q:f32)->@location(0)f32{',
  'var a=1;let b=&a;*b<<=1;a++;a--;_=s.a[0].x;g();const_assert true;{discard;}',
  '@diagnostic(off,x)if a>0{}else if!b{}else{return 1;}',
  'switch a@diagnostic(off,x){case 1,default{break;}case 2{}}switch a{default{}}',
  'loop{continue;continuing{break if a>=2;}}while a!=0{}for(var i=0;i<2;i++){}for(;;g()){}return~a;}',
].join('')

test('every piece of syntax is printed as it was parsed', () => {
  expect(printed(EVERYTHING)).toBe(EVERYTHING)
})

test.each([
  ['(a * b) + (c - -d)', 'a*b+(c- -d)'],
  ['((a && b) && c) || (d < e)', '(a&&b&&c)||d<e'],
  ['(a & b) & (c | (d << (e + 1)))', 'a&b&(c|(d<<(e+1)))'],
  ['(a == b) == c', '(a==b)==c'],
  ['(*p).x / *q', '(*p).x/ *q'],
  ['a & &b', 'a& &b'],
  ['(1).x', '(1).x'],
  ['a < (b >> c)', 'a<(b>>c)'],
  ['f((a < b), c > d)', 'f((a<b),c>d)'],
  ['array<f32, (8 >> 1)>()', 'array<f32,(8>>1)>()'],
])('%s keeps only the blanks and parentheses that it needs', (written, expected) => {
  const code = printed(`const x = ${written};`)
  expect(code).toBe(`const x=${expected};`)
  expect(printed(code)).toBe(code)
})

test('a layout adds blanks, and spells names its own way', () => {
  class Spaced extends Printer {
    operator(node) {
      this.put(' ')
      super.operator(node)
      this.put(' ')
    }
    identifier({ name }) {
      this.write(name.text.toUpperCase())
    }
  }
  expect(printed('const x = (a+b)*c;', Spaced)).toBe('const x=(A + B) * C;')
})

test.each(['fn f() { let = 1; }', 'struct {'])('a tree with a syntax error is refused: %s', (source) => {
  expect(() => printed(source)).toThrow('syntax error')
})
