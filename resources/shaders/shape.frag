#version 330 core

// Every box, circle, capsule and line is one rounded box. Its distance field smooths the edge without multisampling.

in vec2 vLocal;
flat in vec4 vForm;  // half width, half height, corner radius, stroke width
flat in vec4 vFill;
flat in vec4 vStroke;

out vec4 color;

// How much of the fill shows at this pixel.
float pattern();

void main() {
    vec2 beyond = abs(vLocal) - vForm.xy + vForm.z;
    float gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - vForm.z;
    float covered = clamp(0.5 - gap, 0.0, 1.0);
    float interior = clamp(0.5 - gap - vForm.w, 0.0, 1.0);
    color = vFill * (pattern() * interior) + vStroke * (covered - interior);
}
