//! Drawing a frame, with one shader and one texture.

use macroquad::miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta,
    ShaderSource, UniformBlockLayout, VertexAttribute, VertexFormat,
};

use super::atlas::Atlas;
use super::mesh::{Batches, INDICES, VERTICES, Vertex};
use crate::app::{Frame, Window};
use crate::ui::Rect;

pub struct Renderer {
    pipeline: Pipeline,
    atlas: Atlas,
    /// A pair of buffers for each mesh of a frame, so that none waits for the one before.
    buffers: Vec<Bindings>,
}

impl Renderer {
    pub fn new(gl: &mut dyn RenderingBackend) -> Result<Self, String> {
        let source = ShaderSource::Glsl {
            vertex: include_str!("shapes.vert"),
            fragment: include_str!("shapes.frag"),
        };
        let meta = ShaderMeta {
            images: vec!["Texture".into()],
            uniforms: UniformBlockLayout { uniforms: Vec::new() },
        };
        let shader = gl
            .new_shader(source, meta)
            .map_err(|error| format!("the graphics driver refused the shader: {error}"))?;
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("corner", VertexFormat::Float2),
            VertexAttribute::new("bytes", VertexFormat::Byte4),
            VertexAttribute::new("shape", VertexFormat::Float4),
        ];
        let over = |source| {
            Some(BlendState::new(
                Equation::Add,
                source,
                BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
            ))
        };
        let blending = PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            alpha_blend: over(BlendFactor::One),
            ..Default::default()
        };
        let pipeline = gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, blending);
        Ok(Self { pipeline, atlas: Atlas::new(gl), buffers: Vec::new() })
    }

    /// With a `part`, in physical pixels, all outside it is left as it was.
    pub fn draw(
        &mut self,
        gl: &mut dyn RenderingBackend,
        frame: &Frame,
        window: Window,
        part: Option<Rect>,
    ) {
        let mut batches = Batches::of(frame, window, part, &mut self.atlas);
        if batches.atlas_full {
            self.atlas.clear();
            batches = Batches::of(frame, window, part, &mut self.atlas);
        }
        self.atlas.upload(gl);
        while self.buffers.len() < batches.meshes.len() {
            self.buffers.push(Bindings {
                vertex_buffers: vec![gl.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Stream,
                    BufferSource::empty::<Vertex>(VERTICES),
                )],
                index_buffer: gl.new_buffer(
                    BufferType::IndexBuffer,
                    BufferUsage::Stream,
                    BufferSource::empty::<u16>(INDICES),
                ),
                images: vec![self.atlas.texture],
            });
        }
        let [red, green, blue, _] = frame.background.0.map(|channel| f32::from(channel) / 255.0);
        gl.begin_default_pass(
            part.map_or(PassAction::clear_color(red, green, blue, 1.0), |_| PassAction::Nothing),
        );
        gl.apply_pipeline(&self.pipeline);
        for ((clip, mesh), buffers) in batches.meshes.iter().zip(&self.buffers) {
            gl.buffer_update(buffers.vertex_buffers[0], BufferSource::slice(&mesh.vertices));
            gl.buffer_update(buffers.index_buffer, BufferSource::slice(&mesh.indices));
            gl.apply_bindings(buffers);
            let Rect { x, y, w, h } =
                clip.unwrap_or(Rect::new(0.0, 0.0, window.width, window.height));
            gl.apply_scissor_rect(
                x as i32,
                (window.height - y.floor() - h.ceil()) as i32,
                w.ceil() as i32,
                h.ceil() as i32,
            );
            gl.draw(0, mesh.indices.len() as i32, 1);
        }
        gl.end_render_pass();
    }
}
