#version 330 core

// Every box, circle, capsule and line is one rounded box. Its distance field smooths the edge without multisampling.

noperspective in vec2 vLocal;
flat in vec4 vForm;  // half the size of the box within the corners; how far from that the stroke and the fill end
flat in vec4 vFill;
flat in vec4 vStroke;

out vec4 color;

// How much of the fill shows at this pixel.
float pattern();

void main() {
    vec2 beyond = abs(vLocal) - vForm.xy;
    float gap = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
    float covered = clamp(vForm.z - gap, 0.0, 1.0);
    float interior = clamp(vForm.w - gap, 0.0, 1.0);
    color = vFill * (pattern() * interior) + vStroke * (covered - interior);
}
