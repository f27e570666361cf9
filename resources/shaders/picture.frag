#version 330 core

uniform sampler2D picture;  // premultiplied

noperspective in vec2 vLocal;
flat in vec4 vFill;

out vec4 color;

void main() {
    color = texture(picture, vLocal) * vFill;
}
