#version 330 core

uniform vec2 viewSize;
uniform float margin;  // by which the viewport reaches beyond the view

// All lengths are device pixels, and y is down.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 local;
layout(location = 2) in vec4 form;  // half width, half height, corner radius, stroke width
layout(location = 3) in vec4 fill;
layout(location = 4) in vec4 stroke;
layout(location = 5) in vec2 texturing;

noperspective out vec2 vLocal;  // spares a software renderer a division for each pixel
flat out vec4 vForm;
flat out vec4 vFill;
flat out vec4 vStroke;
flat out vec2 vTexturing;

void main() {
    vLocal = local;
    vForm = vec4(form.xy - form.z, form.z + 0.5, form.z + 0.5 - form.w);
    vFill = vec4(fill.rgb * fill.a, fill.a);
    vStroke = vec4(stroke.rgb * stroke.a, stroke.a);
    vTexturing = texturing;
    gl_Position = vec4((2.0 * position - viewSize) / (viewSize + 2.0 * margin) * vec2(1.0, -1.0), 0.0, 1.0);
}
