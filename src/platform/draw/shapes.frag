#version 100
precision highp float;

varying highp vec2 local;
varying mediump vec4 color;
// Half the width, half the height, the corner radius and the stroke, all in pixels.
// A negative width marks a letter, and then `local` is its place in the texture.
varying highp vec4 form;

uniform sampler2D Texture;

void main() {
    float coverage;
    if (form.x < 0.0) {
        coverage = texture2D(Texture, local).a;
    } else {
        vec2 corner = abs(local) - form.xy + form.z;
        float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - form.z;
        coverage = clamp(0.5 - outside, 0.0, 1.0) * clamp(0.5 + outside + form.w, 0.0, 1.0);
    }
    gl_FragColor = vec4(color.rgb, color.a * coverage);
}
