import { LISTED } from './inlining.js'
import { Printer } from './print.js'
import { type Clause, Form, type Term } from './tree.js'

const startsWithLiteral = ({ form, args }: Term): boolean =>
  form === Form.Literal || (form === Form.Binary && startsWithLiteral(args[0]))

/**
 * Adds the blanks and brackets that WGSL can spare but its readers cannot: Pixi's regular expressions, and the parser
 * of wgsl_reflect, which webgpu-utils has too.
 */
export class SafePrinter extends Printer {
  /** Pixi's pattern for a resource takes the character before it, which the last resource's must not have taken. */
  protected override declaration(clause: Clause): void {
    if (clause.kind === 'var' && clause.attributes.length > 0 && this.out !== '') this.put(' ')
    super.declaration(clause)
  }

  /** Pixi needs this blank in `@location(0) name`. */
  protected override attribute(attribute: Term): void {
    super.attribute(attribute)
    this.put(' ')
  }

  /** And this one in `var<uniform> name`. */
  protected override addressSpace(list: readonly Term[]): void {
    super.addressSpace(list)
    this.put(' ')
  }

  /** wgsl_reflect takes a first parenthesis to enclose the whole. */
  protected override condition(term: Term): void {
    if (this.startsEnclosed(term)) this.enclosed(term)
    else super.condition(term)
  }

  /** It looks into the index of `(a.b)[i]`, but not of `a.b[i]`. */
  protected override enclosesBase({ enclosesBase, args }: Term): boolean {
    return enclosesBase && (args[1].traits & LISTED) !== 0
  }

  /** It reads `a[i]-1` as `a[i]` and `-1`. */
  protected override operator(term: Term): void {
    super.operator(term)
    if (term.text === '-' && startsWithLiteral(term.args[1])) this.put(' ')
  }

  /** It keeps only two statements of a case, but all of a block that comes first. */
  protected override caseBody(body: Clause): void {
    const { children } = body
    if (children.length < 3 && children[1]?.kind !== 'block') return super.caseBody(body)
    this.put('{')
    super.caseBody(body)
    this.put('}')
  }
}
