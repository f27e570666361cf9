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
    /// On top of what is drawn already.
    void drawOver(const Batch& batch);
    /// What is drawn so far, bottom row first. The size is in device pixels.
    QImage readBack(QSize size);

private:
    struct Texture {
        qint64 content = 0;  // the sheet's cacheKey() when it was uploaded
        std::unique_ptr<QOpenGLTexture> object;
    };

    void upload(const Batch& batch);
    void drawShapes(const Batch& batch, std::size_t first, std::size_t end);
    void drawQuads(std::size_t first, std::size_t end);
    void bindSheet(const Sheet& sheet, Filtering filtering);

    QOpenGLShaderProgram plainProgram_;
    QOpenGLShaderProgram patternedProgram_;
    QOpenGLShaderProgram gridProgram_;
    QOpenGLShaderProgram pictureProgram_;
    QOpenGLVertexArrayObject layout_;
    QOpenGLBuffer vertices_{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer indexes_{QOpenGLBuffer::IndexBuffer};
    std::size_t indexedQuads_ = 0;
    std::map<std::weak_ptr<const QImage>, Texture, std::owner_less<>> textures_;
};

}  // namespace b2scene::render
