// The same server as `polyshade lsp --stdio`, in a bundle that needs nothing installed.
import { serve } from '@polyshade/lsp'
import manifest from '../package.json' with { type: 'json' }

await serve(manifest.version)
