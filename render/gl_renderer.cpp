#include "render/gl_renderer.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <stdexcept>

#include <QVector2D>

#include "render/theme.h"

namespace b2scene::render {
namespace {

constexpr std::array<GLuint, 6> kQuadIndexes{0, 1, 2, 0, 2, 3};
/// Fewer than these are not worth a change of program.
constexpr std::ptrdiff_t kFewestPlainQuads = 32;
constexpr std::ptrdiff_t kQuadsInASlice = 1024;
/// In device pixels. A software renderer takes a slow path for all triangles near one that leaves the viewport.
constexpr int kViewportMargin = 256;

void buildProgram(QOpenGLShaderProgram& program, const QStringList& fragmentShaders) {
    bool compiled = program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/quad.vert");
    for (const QString& name : fragmentShaders)
        compiled = compiled && program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/" + name);
    if (!compiled || !program.link()) throw std::runtime_error(program.log().toStdString());
}

Pattern patternOf(const Quad& quad) {
    return static_cast<Pattern>(static_cast<int>(quad.front().texturing.front()));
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
    buildProgram(plainProgram_, {"shape.frag", "plain.frag"});
    buildProgram(patternedProgram_, {"shape.frag", "patterned.frag"});
    buildProgram(gridProgram_, {"grid.frag"});
    buildProgram(pictureProgram_, {"picture.frag"});

    const QOpenGLVertexArrayObject::Binder binder(&layout_);
    vertices_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    for (QOpenGLBuffer* buffer : {&vertices_, &indexes_}) {
        buffer->create();
        buffer->bind();
    }
    int location = 0;
    const auto attribute = [&](GLenum type, std::size_t offset, int count) {
        patternedProgram_.enableAttributeArray(location);
        patternedProgram_.setAttributeBuffer(location++, type, static_cast<int>(offset), count, sizeof(Vertex));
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
    std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
    drawOver(batch);
}

void GlRenderer::drawOver(const Batch& batch) {
    glViewport(-kViewportMargin, -kViewportMargin, batch.size.width() + 2 * kViewportMargin,
               batch.size.height() + 2 * kViewportMargin);
    glEnable(GL_BLEND);
    // The framebuffer's own alpha stays 1, or the window would show through.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    const QOpenGLVertexArrayObject::Binder binder(&layout_);
    upload(batch);
    for (QOpenGLShaderProgram* program : {&pictureProgram_, &gridProgram_, &plainProgram_, &patternedProgram_}) {
        program->bind();
        program->setUniformValue("viewSize", QSizeF(batch.size));
        program->setUniformValue("margin", GLfloat{kViewportMargin});
    }
    patternedProgram_.setUniformValue("patternOrigin", batch.patternOrigin);
    patternedProgram_.setUniformValue("patternPitch", batch.patternPitch);

    for (std::size_t i = 0; i < batch.runs.size(); ++i) {
        const Batch::Run& run = batch.runs[i];
        const std::size_t end = run.firstQuad + batch.quadsOf(i).size();
        if (!run.sheet) {
            drawShapes(batch, run.firstQuad, end);
        } else {
            pictureProgram_.bind();
            bindSheet(run.sheet, run.filtering);
            drawQuads(run.firstQuad, end);
        }
    }
}

QImage GlRenderer::readBack(QSize size) {
    QImage picture(size, QImage::Format_RGBA8888_Premultiplied);
    glReadPixels(0, 0, picture.width(), picture.height(), GL_RGBA, GL_UNSIGNED_BYTE, picture.bits());
    return picture;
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

/// Each stretch with the shortest program that can draw it, so that plain shapes do not pay for hatched ground.
void GlRenderer::drawShapes(const Batch& batch, std::size_t first, std::size_t end) {
    while (first < end) {
        const auto rest = std::span(batch.quads).subspan(first, std::min<std::size_t>(end - first, kQuadsInASlice));
        auto next = std::ranges::find_if(rest, [](const Quad& quad) { return patternOf(quad) != Pattern::Plain; });
        if (patternOf(rest.front()) == Pattern::Grid) {
            gridProgram_.bind();
            ++next;
        } else if (next == rest.end() || next - rest.begin() >= kFewestPlainQuads) {
            plainProgram_.bind();
        } else {
            patternedProgram_.bind();
            const auto grid = std::ranges::find(rest, Pattern::Grid, patternOf);
            next = std::search_n(rest.begin(), grid, kFewestPlainQuads, Pattern::Plain,
                                 [](const Quad& quad, Pattern pattern) { return patternOf(quad) == pattern; });
        }
        const auto count = static_cast<std::size_t>(next - rest.begin());
        drawQuads(first, first + count);
        first += count;
    }
}

void GlRenderer::drawQuads(std::size_t first, std::size_t end) {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>((end - first) * kQuadIndexes.size()), GL_UNSIGNED_INT,
                   std::bit_cast<const void*>(first * sizeof(kQuadIndexes)));
}

void GlRenderer::bindSheet(const Sheet& sheet, Filtering filtering) {
    Texture& texture = textures_[sheet];
    if (!texture.object) {
        texture.object = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
        texture.object->setFormat(QOpenGLTexture::RGBA8_UNorm);
        texture.object->setSize(sheet->width(), sheet->height());
        texture.object->allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8);
        texture.object->setWrapMode(QOpenGLTexture::ClampToEdge);
    }
    if (std::exchange(texture.content, sheet->cacheKey()) != sheet->cacheKey())
        texture.object->setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, sheet->constBits());
    const QOpenGLTexture::Filter filter =
        filtering == Filtering::Sharp ? QOpenGLTexture::Nearest : QOpenGLTexture::Linear;
    texture.object->setMinMagFilters(filter, filter);
    texture.object->bind();
}

}  // namespace b2scene::render
