#include "render/gl_renderer.h"

#include <bit>
#include <cstddef>
#include <stdexcept>

#include <QVector2D>

#include "render/theme.h"

namespace b2scene::render {
namespace {

constexpr std::array<GLuint, 6> kQuadIndexes{0, 1, 2, 0, 2, 3};
constexpr std::size_t kFramesToKeepATexture = 120;

void buildProgram(QOpenGLShaderProgram& program, const QString& fragmentShader) {
    if (!program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/quad.vert") ||
        !program.addShaderFromSourceFile(QOpenGLShader::Fragment, fragmentShader) || !program.link()) {
        throw std::runtime_error(program.log().toStdString());
    }
}

}  // namespace

QSurfaceFormat requiredFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

GlRenderer::GlRenderer() {
    initializeOpenGLFunctions();
    buildProgram(shapeProgram_, ":/shaders/shape.frag");
    buildProgram(pictureProgram_, ":/shaders/picture.frag");

    const QOpenGLVertexArrayObject::Binder binder(&layout_);
    vertices_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    for (QOpenGLBuffer* buffer : {&vertices_, &indexes_}) {
        buffer->create();
        buffer->bind();
    }
    int location = 0;
    const auto attribute = [&](GLenum type, std::size_t offset, int count) {
        shapeProgram_.enableAttributeArray(location);
        shapeProgram_.setAttributeBuffer(location++, type, static_cast<int>(offset), count, sizeof(Vertex));
    };
    attribute(GL_FLOAT, offsetof(Vertex, position), 2);
    attribute(GL_FLOAT, offsetof(Vertex, local), 2);
    attribute(GL_FLOAT, offsetof(Vertex, form), 4);
    attribute(GL_UNSIGNED_BYTE, offsetof(Vertex, fill), 4);
    attribute(GL_UNSIGNED_BYTE, offsetof(Vertex, stroke), 4);
    attribute(GL_FLOAT, offsetof(Vertex, texturing), 2);
}

void GlRenderer::draw(const Batch& batch, Color background) {
    const QColor clear = toQColor(background);
    glClearColor(clear.redF(), clear.greenF(), clear.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    // The framebuffer's own alpha stays 1, or the window would show through.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    const QOpenGLVertexArrayObject::Binder binder(&layout_);
    upload(batch);
    for (QOpenGLShaderProgram* program : {&pictureProgram_, &shapeProgram_}) {
        program->bind();
        program->setUniformValue("viewSize", QSizeF(batch.size));
    }
    shapeProgram_.setUniformValue("patternOrigin", batch.patternOrigin);
    shapeProgram_.setUniformValue("patternPitch", batch.patternPitch);

    ++frame_;
    for (std::size_t i = 0; i < batch.runs.size(); ++i) {
        const Batch::Run& run = batch.runs[i];
        const std::size_t end = i + 1 < batch.runs.size() ? batch.runs[i + 1].firstQuad : batch.quads.size();
        (run.picture.isNull() ? shapeProgram_ : pictureProgram_).bind();
        if (!run.picture.isNull()) bindPicture(run.picture);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>((end - run.firstQuad) * kQuadIndexes.size()), GL_UNSIGNED_INT,
                       std::bit_cast<const void*>(run.firstQuad * sizeof(kQuadIndexes)));
    }
    std::erase_if(textures_,
                  [this](const auto& entry) { return entry.second.lastFrame + kFramesToKeepATexture < frame_; });
}

void GlRenderer::upload(const Batch& batch) {
    vertices_.bind();
    vertices_.allocate(batch.quads.data(), static_cast<int>(batch.quads.size() * sizeof(Quad)));
    if (batch.quads.size() <= indexedQuads_) return;

    indexedQuads_ = std::bit_ceil(batch.quads.size());
    std::vector<GLuint> indexes;
    indexes.reserve(indexedQuads_ * kQuadIndexes.size());
    for (GLuint quad = 0; quad < indexedQuads_; ++quad) {
        for (const GLuint corner : kQuadIndexes) indexes.push_back(quad * 4 + corner);
    }
    indexes_.bind();
    indexes_.allocate(indexes.data(), static_cast<int>(indexes.size() * sizeof(GLuint)));
}

void GlRenderer::bindPicture(const QImage& picture) {
    Texture& texture = textures_[picture.cacheKey()];
    texture.lastFrame = frame_;
    if (!texture.object) {
        // Given an image, QOpenGLTexture would undo the premultiplied alpha that keeps filtered edges clean.
        QImage asStored = picture;
        asStored.reinterpretAsFormat(QImage::Format_RGBA8888);
        texture.object = std::make_unique<QOpenGLTexture>(asStored);
        texture.object->setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
        texture.object->setWrapMode(QOpenGLTexture::ClampToEdge);
    }
    texture.object->bind();
}

}  // namespace b2scene::render
