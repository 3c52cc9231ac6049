#version 100
// The attributes are those of macroquad's `Vertex`.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

uniform vec2 Screen;

varying highp vec2 local;
varying mediump vec4 color;
varying highp vec4 form;

void main() {
    gl_Position = vec4((2.0 * position.xy / Screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    local = texcoord;
    color = color0 / 255.0;
    form = normal;
}
