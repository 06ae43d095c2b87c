// The one way in to the compiler's front end. A bundle takes the compiler's own build in place of this file.
export * from '../../../compiler/src/front-end.js'
