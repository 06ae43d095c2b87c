// What is precompiled. Included so, the library is a system header, and may use what shaders may not.
#include <metal_stdlib>
