#version 330 core

// All fine lines of the grid as one quad. A software renderer shades four pixels for each one of a thin line.

noperspective in vec2 vLocal;  // from a crossing
flat in vec4 vForm;            // x is the pitch
flat in vec4 vFill;            // of a line
flat in vec4 vStroke;          // of the pixels beside it

out vec4 color;

void main() {
    vec2 past = mod(vLocal + 0.49, vForm.x);
    float nearest = min(past.x, past.y);
    color = nearest < 1.0 ? vFill : vStroke * step(nearest, 2.0);
}
