#version 330 core

// Every box, circle, capsule and line is one rounded box. Its distance field smooths the edge without multisampling.

uniform vec2 patternOrigin;
uniform float patternPitch;

in vec2 vLocal;
flat in vec4 vForm;  // half width, half height, corner radius, stroke width
flat in vec4 vFill;
flat in vec4 vStroke;
flat in vec2 vTexturing;  // which pattern, and where along a line its dashes start

out vec4 color;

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

void main() {
    vec2 beyond = abs(vLocal) - vForm.xy + vForm.z;
    float gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - vForm.z;
    float covered = clamp(0.5 - gap, 0.0, 1.0);
    float interior = clamp(0.5 - gap - vForm.w, 0.0, 1.0);
    color = vFill * (pattern() * interior) + vStroke * (covered - interior);
}
