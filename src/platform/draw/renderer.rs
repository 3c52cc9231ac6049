//! Handing a frame to macroquad.

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::vec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, UniformDesc,
    UniformType,
};
use macroquad::models::draw_mesh;
use macroquad::prelude::QuadGl;
use macroquad::texture::{FilterMode, RenderTarget, Texture2D, render_target};
use macroquad::window::{clear_background, get_internal_gl};

use super::atlas::Atlas;
use super::layer::{Layer, Plan};
use super::mesh::{Batch, Batches};
use crate::app::{Frame, Window};
use crate::ui::Rect;
use crate::ui::paint::font;

/// The uniform that holds the screen's size in physical pixels.
const SCREEN: &str = "Screen";

pub struct Renderer {
    shapes: Material,
    copy: Material,
    letters: Texture2D,
    atlas: Atlas,
    layer: Layer,
    /// The layer's picture.
    target: Option<RenderTarget>,
}

impl Renderer {
    pub fn new() -> Result<Self, macroquad::Error> {
        let beneath = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = |source| Some(BlendState::new(Equation::Add, source, beneath));
        let blending = PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            alpha_blend: over(BlendFactor::One),
            ..Default::default()
        };
        let atlas = Atlas::default();
        Ok(Self {
            shapes: material(include_str!("shapes.frag"), blending)?,
            copy: material(include_str!("layer.frag"), PipelineParams::default())?,
            letters: atlas.blank_texture(),
            atlas,
            layer: Layer::default(),
            target: None,
        })
    }

    pub fn draw(&mut self, frame: &Frame, window: Window) {
        let screen = Rect::new(0.0, 0.0, window.width, window.height);
        let conditions = (screen, frame.scale, frame.background, font::edition());
        let plan = self.layer.plan(&frame.shapes, conditions);
        let [layer, rest] = self.batches(frame, &plan, screen);
        self.atlas.upload(&self.letters);

        if plan.is_stale {
            let pass = self.target_for(screen).render_pass.raw_miniquad_id();
            with_gl(|gl| gl.render_pass(Some(pass)));
            clear_background(frame.background.0.into());
            paint(layer, &self.shapes, &self.letters, screen);
            with_gl(|gl| gl.render_pass(None));
        }
        match self.target.as_ref().filter(|_| plan.count > 0) {
            Some(target) => paint(Batches::covering(screen), &self.copy, &target.texture, screen),
            None => clear_background(frame.background.0.into()),
        }
        paint(rest, &self.shapes, &self.letters, screen);
    }

    fn target_for(&mut self, screen: Rect) -> &RenderTarget {
        let size = vec2(screen.w, screen.h).max(vec2(1.0, 1.0)).floor();
        self.target.take_if(|target| target.texture.size() != size);
        self.target.get_or_insert_with(|| {
            let target = render_target(size.x as u32, size.y as u32);
            target.texture.set_filter(FilterMode::Nearest);
            target
        })
    }

    /// Those to draw into the layer, and those to draw over it. A full atlas starts again with only
    /// this frame's letters, and grows until they fit.
    fn batches(&mut self, frame: &Frame, plan: &Plan, screen: Rect) -> [Batches; 2] {
        if self.atlas.edition != font::edition() {
            self.atlas = Atlas::default();
            self.letters = self.atlas.blank_texture();
        }
        let stale = &frame.shapes[..if plan.is_stale { plan.count } else { 0 }];
        let build = |atlas: &mut Atlas| {
            [(stale, 0), (&frame.shapes, plan.count)]
                .map(|(shapes, skipped)| Batches::of(shapes, skipped, frame.scale, screen, atlas))
        };
        let mut batches = build(&mut self.atlas);
        while batches.iter().any(|it| it.atlas_full) {
            self.atlas.make_room();
            self.letters = self.atlas.blank_texture();
            batches = build(&mut self.atlas);
            if !self.atlas.can_grow() {
                break;
            }
        }
        batches
    }
}

fn material(fragment: &str, pipeline_params: PipelineParams) -> Result<Material, macroquad::Error> {
    let shader = ShaderSource::Glsl { vertex: include_str!("shapes.vert"), fragment };
    let uniforms = vec![UniformDesc::new(SCREEN, UniformType::Float2)];
    load_material(shader, MaterialParams { pipeline_params, uniforms, ..Default::default() })
}

fn paint(batches: Batches, material: &Material, texture: &Texture2D, screen: Rect) {
    gl_use_material(material);
    material.set_uniform(SCREEN, vec2(screen.w, screen.h));
    for Batch { clip, mut mesh } in batches.list {
        mesh.texture = Some(texture.weak_clone());
        let pixels = (clip.x as i32, clip.y as i32, clip.w.ceil() as i32, clip.h.ceil() as i32);
        with_gl(|gl| gl.scissor(Some(pixels)));
        draw_mesh(&mesh);
    }
}

#[allow(unsafe_code)]
fn with_gl(change: impl FnOnce(&mut QuadGl)) {
    // SAFETY: this is macroquad's own thread, and the borrow of its context ends with the call.
    change(unsafe { get_internal_gl() }.quad_gl);
}
