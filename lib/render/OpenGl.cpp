#include "render/OpenGl.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLShaderProgram>
#include <QRegularExpression>
#include <QResource>

namespace starwright {
namespace {

/// The text of a shader with the files that it includes, which GLSL cannot read by itself.
QString shaderSource(const QString& file)
{
    static const QRegularExpression include(QStringLiteral(R"re(#include "(.+)")re"));
    const auto read = [](const QString& name) {
        return QString::fromUtf8(QResource(QStringLiteral(":/shaders/") + name).uncompressedData());
    };
    QString source = read(file);
    for (QRegularExpressionMatch match = include.match(source); match.hasMatch(); match = include.match(source))
        source.replace(match.capturedStart(), match.capturedLength(), read(match.captured(1)));
    return source;
}

} // namespace

QSurfaceFormat mapSurfaceFormat()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

void fallBackWithoutDisplay()
{
#ifdef Q_OS_LINUX
    // Qt takes the first of these platforms that starts.
    QByteArray platforms = qgetenv("QT_QPA_PLATFORM");
    if (platforms.isEmpty() && !qEnvironmentVariableIsEmpty("DISPLAY"))
        platforms = "xcb";
    else if (platforms.isEmpty() && !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        platforms = "wayland";
    qputenv("QT_QPA_PLATFORM", platforms + ";offscreen");
#endif
}

bool hasDisplay()
{
    return QGuiApplication::platformName() != u"offscreen";
}

Result<Done> checkOpenGl()
{
    if (!hasDisplay()) {
        return Error(Tr::tr("There is no display, and drawing the map needs one. Run this on a desktop, or put "
                            "\"xvfb-run -a\" (from the package xvfb) before the command."));
    }
    QOpenGLContext context;
    context.setFormat(mapSurfaceFormat());
    if (context.create() && context.format().version() >= mapSurfaceFormat().version())
        return Done();
    return Error(Tr::tr("The map needs OpenGL 3.3, which this display does not offer. Update the graphics driver, or "
                        "install Mesa (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1."));
}

void buildProgram(QOpenGLShaderProgram& program, const char* vertexFile, const char* fragmentFile)
{
    const auto add = [&](QOpenGLShader::ShaderType type, const char* file) {
        return program.addShaderFromSourceCode(type, shaderSource(QLatin1StringView(file)));
    };
    if (!add(QOpenGLShader::Vertex, vertexFile) || !add(QOpenGLShader::Fragment, fragmentFile) || !program.link())
        throw Error(Tr::tr("The graphics driver refused the map's shaders: %1").arg(program.log()));
}

} // namespace starwright
