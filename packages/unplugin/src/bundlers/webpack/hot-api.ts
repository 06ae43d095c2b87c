import type { HotApi } from '../../module/hot-updates.js'

/** A module cannot take back `accept`, so if its listeners have left since, its next instance passes the edit on. */
function hotApi(handle: string): HotApi {
  return {
    handle,
    setup: `  ${handle}.dispose((data) => { data.state = state; });
  const announce = () => { if (listeners.size > 0) { state.accepts = true; ${handle}.accept(); } };
  if (last?.accepts && listeners.size === 0) ${handle}.invalidate();`,
  }
}

export const WEBPACK_HOT = hotApi('import.meta.webpackHot')
export const TURBOPACK_HOT = hotApi('import.meta.turbopackHot')
