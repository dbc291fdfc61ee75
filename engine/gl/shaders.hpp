#pragma once

#include <epoxy/gl.h>

#include <cstdint>

namespace engine {

/// Where the vertex shader expects each part of a vertex.
enum class Attribute : std::uint8_t { Position, Source, Colour, Shape, Softness };

/// A linked shader program. Both kinds give colours that are multiplied by their opacity.
class Program {
public:
    enum class Kind : std::uint8_t { Shapes, Textures };

    /// Throws std::runtime_error with the driver's complaint.
    explicit Program(Kind kind);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(m_name); }

    void use() const { glUseProgram(m_name); }

private:
    GLuint m_name = glCreateProgram();
};

} // namespace engine
