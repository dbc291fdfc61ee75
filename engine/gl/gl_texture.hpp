#pragma once

#include "engine/gl/image.hpp"

#include <epoxy/gl.h>

namespace engine {

/// A texture in OpenGL's own memory.
class GLTexture {
public:
    /// An image without bytes only gives the size and the format.
    explicit GLTexture(const Image& image);
    GLTexture(const GLTexture&) = delete;
    GLTexture& operator=(const GLTexture&) = delete;
    ~GLTexture() { glDeleteTextures(1, &m_name); }

    void bind() const { glBindTexture(GL_TEXTURE_2D, m_name); }
    [[nodiscard]] GLuint name() const { return m_name; }

private:
    GLuint m_name = 0;
};

/// While this lives, OpenGL draws into the texture instead of the window.
class RenderTarget {
public:
    explicit RenderTarget(const GLTexture& texture);
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;
    /// Deleting a framebuffer that is bound brings the window's back.
    ~RenderTarget() { glDeleteFramebuffers(1, &m_name); }

private:
    GLuint m_name = 0;
};

} // namespace engine
