// The compiler as it ships, from `dist`. Whatever an outside judge sees must come from here, and not from the source.
export * from 'polyshade/compiler'
