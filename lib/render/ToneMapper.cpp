#include "render/ToneMapper.h"

#include "render/OpenGl.h"
#include "view/overlays/MapColors.h"

#include <QColor>
#include <QOpenGLExtraFunctions>

namespace starwright {
namespace {

void upload(QOpenGLTexture& texture, uint unit, const LightBuffer& buffer, QOpenGLTexture::Filter filter)
{
    if (!texture.isStorageAllocated() || texture.width() != buffer.width || texture.height() != buffer.height) {
        texture.destroy();
        texture.setFormat(QOpenGLTexture::RGBA32F);
        texture.setSize(buffer.width, buffer.height);
        texture.allocateStorage();
        texture.setMinMagFilters(filter, filter);
        texture.setWrapMode(QOpenGLTexture::ClampToEdge);
    }
    texture.setData(QOpenGLTexture::RGBA, QOpenGLTexture::Float32, buffer.texels.data());
    texture.bind(unit);
}

} // namespace

ToneMapper::ToneMapper()
{
    buildProgram(m_program, "fullscreen.vert", "tonemap.frag");
    m_noVertices.create();
}

void ToneMapper::develop(const LightPicture& light)
{
    const QSize sizePx(light.stars.width, light.stars.height);
    if (!m_picture || m_picture->size() != sizePx)
        m_picture.emplace(sizePx);
    m_picture->bind();

    const LightBuffer& haze = light.haze.front();
    upload(m_haze, 1, haze, QOpenGLTexture::Linear);
    upload(m_stars, 0, light.stars, QOpenGLTexture::Nearest);

    const QRectF& tile = light.tileInHaze;
    const QColor space(mapColors::space);
    m_program.bind();
    m_program.setUniformValue("stars", 0);
    m_program.setUniformValue("haze", 1);
    m_program.setUniformValue("tileInHaze", float(tile.x() / haze.width), float(tile.y() / haze.height),
                              float(tile.width() / haze.width), float(tile.height() / haze.height));

    m_program.setUniformValue("saturation", light.saturation);
    m_program.setUniformValue("space", space.redF(), space.greenF(), space.blueF());

    QOpenGLFunctions* gl = QOpenGLContext::currentContext()->functions();
    const QOpenGLVertexArrayObject::Binder binder(&m_noVertices);
    gl->glViewport(0, 0, sizePx.width(), sizePx.height());
    gl->glDisable(GL_BLEND);
    gl->glDisable(GL_DEPTH_TEST);
    gl->glDrawArrays(GL_TRIANGLES, 0, 3);
    gl->glFlush(); // So that it is drawn while the overlays are put together.
}

void ToneMapper::copyTo(GLuint framebuffer, QSize sizePx)
{
    QOpenGLExtraFunctions* gl = QOpenGLContext::currentContext()->extraFunctions();
    gl->glBindFramebuffer(GL_READ_FRAMEBUFFER, m_picture->handle());
    gl->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl->glBlitFramebuffer(0, 0, m_picture->width(), m_picture->height(), 0, 0, sizePx.width(), sizePx.height(),
                          GL_COLOR_BUFFER_BIT, m_picture->size() == sizePx ? GL_NEAREST : GL_LINEAR);
    gl->glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

} // namespace starwright
