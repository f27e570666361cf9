#version 330 core

// Links with shape.frag.

uniform vec2 patternOrigin;
uniform float patternPitch;

noperspective in vec2 vLocal;
flat in vec2 vTexturing;  // which pattern, and where along a line its dashes start

const float kHatched = 1.0;
const float kDotted = 2.0;
const float kDashed = 3.0;

float pattern() {
    vec2 cell = (gl_FragCoord.xy - patternOrigin) / patternPitch;
    if (vTexturing.x == kHatched) return 0.4 + 0.6 * clamp(1.3 - abs(fract(cell.x - cell.y) - 0.5) * patternPitch * 0.7, 0.0, 1.0);
    if (vTexturing.x == kDotted) return 0.3 + 0.7 * clamp(2.0 - length(fract(cell) - 0.5) * patternPitch, 0.0, 1.0);
    if (vTexturing.x == kDashed) return step(fract((vLocal.x + vTexturing.y) / patternPitch), 0.6);
    return 1.0;
}
