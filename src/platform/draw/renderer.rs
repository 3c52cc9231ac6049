//! Handing a frame to macroquad.

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::vec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, UniformDesc,
    UniformType,
};
use macroquad::models::draw_mesh;
use macroquad::texture::Texture2D;
use macroquad::window::{clear_background, get_internal_gl};

use super::atlas::Atlas;
use super::mesh::{Batch, Batches};
use crate::app::{Frame, Window};
use crate::ui::Rect;
use crate::ui::paint::font;

/// The uniform that holds the screen's size in physical pixels.
const SCREEN: &str = "Screen";

pub struct Renderer {
    material: Material,
    letters: Texture2D,
    atlas: Atlas,
}

impl Renderer {
    pub fn new() -> Result<Self, macroquad::Error> {
        let shader = ShaderSource::Glsl {
            vertex: include_str!("shapes.vert"),
            fragment: include_str!("shapes.frag"),
        };
        let beneath = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = |source| Some(BlendState::new(Equation::Add, source, beneath));
        let params = MaterialParams {
            pipeline_params: PipelineParams {
                color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
                alpha_blend: over(BlendFactor::One),
                ..Default::default()
            },
            uniforms: vec![UniformDesc::new(SCREEN, UniformType::Float2)],
            ..Default::default()
        };
        let atlas = Atlas::default();
        Ok(Self { material: load_material(shader, params)?, letters: atlas.blank_texture(), atlas })
    }

    pub fn draw(&mut self, frame: &Frame, window: Window) {
        let screen = Rect::new(0.0, 0.0, window.width, window.height);
        let batches = self.batches(frame, screen);
        self.atlas.upload(&self.letters);

        clear_background(frame.background.0.into());
        gl_use_material(&self.material);
        self.material.set_uniform(SCREEN, vec2(screen.w, screen.h));
        for Batch { clip, mut mesh } in batches {
            mesh.texture = Some(self.letters.weak_clone());
            confine_to(clip);
            draw_mesh(&mesh);
        }
    }

    /// A full atlas starts again with only this frame's letters, and grows until they fit.
    fn batches(&mut self, frame: &Frame, screen: Rect) -> Vec<Batch> {
        if self.atlas.edition != font::edition() {
            self.atlas = Atlas::default();
            self.letters = self.atlas.blank_texture();
        }
        let build = |atlas: &mut Atlas| Batches::of(&frame.shapes, frame.scale, screen, atlas);
        let mut batches = build(&mut self.atlas);
        while batches.atlas_full {
            self.atlas.make_room();
            self.letters = self.atlas.blank_texture();
            batches = build(&mut self.atlas);
            if !self.atlas.can_grow() {
                break;
            }
        }
        batches.list
    }
}

#[allow(unsafe_code)]
fn confine_to(clip: Rect) {
    let pixels = (clip.x as i32, clip.y as i32, clip.w.ceil() as i32, clip.h.ceil() as i32);
    // SAFETY: this is macroquad's own thread, and the borrow of its context ends with the call.
    unsafe { get_internal_gl() }.quad_gl.scissor(Some(pixels));
}
