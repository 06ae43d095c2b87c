export interface JsOptions {
  /**
   * Throws where a GPU would go on: at an index out of bounds, a NaN or an infinity made from finite values, and a data
   * race. Off by default.
   */
  strict?: boolean
}
