#version 330 core

// Links with shape.frag in place of patterned.frag. A software renderer runs every branch of that one for every pixel.

float pattern() {
    return 1.0;
}
