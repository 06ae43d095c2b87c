export const runtimeCases = []
