#pragma once

#include <QOpenGLBuffer>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>
#include <QSurfaceFormat>
#include <map>
#include <memory>

#include "render/batch.h"

namespace b2scene::render {

/// OpenGL 3.3 core, without multisampling.
QSurfaceFormat requiredFormat();

/// Draws batches. It is made, used and destroyed with its context current.
class GlRenderer : private QOpenGLFunctions {
public:
    /// Throws std::runtime_error if the shaders do not build.
    GlRenderer();

    void draw(const Batch& batch, Color background);

private:
    struct Texture {
        std::unique_ptr<QOpenGLTexture> object;
        std::size_t lastFrame = 0;
    };

    void upload(const Batch& batch);
    void drawShapes(const Batch& batch, std::size_t first, std::size_t end);
    void drawQuads(std::size_t first, std::size_t end);
    void bindPicture(const QImage& picture);

    QOpenGLShaderProgram plainProgram_;
    QOpenGLShaderProgram patternedProgram_;
    QOpenGLShaderProgram pictureProgram_;
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer vertices_{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer indexes_{QOpenGLBuffer::IndexBuffer};
    std::size_t indexedQuads_ = 0;
    std::map<qint64, Texture> textures_;
    std::size_t frame_ = 0;
};

}  // namespace b2scene::render
