#pragma once

#include "render/LightPicture.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

namespace starwright {

/// Turns a LightPicture into colours, and keeps them, so that a frame in which only overlays change costs one copy.
/// It belongs to the context that was current when it was made.
class ToneMapper {
public:
    ToneMapper();

    /// Leaves the kept picture bound, so that more can be drawn into it.
    void develop(const LightPicture& light);
    /// Copies the kept picture to a framebuffer, stretched to `sizePx`, and leaves that framebuffer bound.
    void copyTo(GLuint framebuffer, QSize sizePx);

private:
    QOpenGLShaderProgram m_program;
    QOpenGLVertexArrayObject m_noVertices;
    QOpenGLTexture m_stars{QOpenGLTexture::Target2D};
    QOpenGLTexture m_haze{QOpenGLTexture::Target2D};
    std::optional<QOpenGLFramebufferObject> m_picture;
};

} // namespace starwright
