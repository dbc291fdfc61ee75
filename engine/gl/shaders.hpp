#pragma once

#include "engine/gl/canvas.hpp"

#include <epoxy/gl.h>

#include <cstdint>

namespace engine {

/// Where the vertex shader expects each part of a vertex.
enum class Attribute : std::uint8_t { Position, Source, Colour, Shape, Softness };

extern const Shader shapeShader;
extern const Shader textureShader;
extern const Shader backgroundShader;
extern const Shader gradientShader;
extern const Shader layerShader;
extern const Shader copyShader;

class Program {
public:
    /// Throws std::runtime_error with the driver's complaint.
    explicit Program(const Shader& shader);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(m_name); }

    void use() const { glUseProgram(m_name); }

private:
    GLuint m_name = glCreateProgram();
};

} // namespace engine
