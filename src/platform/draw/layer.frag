#version 100
precision highp float;

varying highp vec2 local;

uniform sampler2D Texture;

void main() {
    gl_FragColor = texture2D(Texture, local);
}
