#version 100
attribute vec2 position;
attribute vec2 corner;
attribute vec4 bytes;
attribute vec4 shape;

varying highp vec2 local;
varying lowp vec4 color;
varying highp vec4 form;

void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    local = corner;
    color = bytes / 255.0;
    form = shape;
}
