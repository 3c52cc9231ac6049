#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

varying highp vec2 local;
varying lowp vec4 color;
varying highp vec4 form;

void main() {
    gl_Position = vec4(position, 1.0);
    local = texcoord;
    color = color0 / 255.0;
    form = normal;
}
