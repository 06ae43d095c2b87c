export const MINIFY_EXAMPLES = []
