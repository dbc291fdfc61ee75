#include "engine/gl/shaders.hpp"

#include "engine/sys/text.hpp"

#include <array>
#include <stdexcept>

namespace engine {
namespace {

constexpr const char* vertexSource = R"(#version 330 core
layout(location = 0) in vec2 inPosition;
layout(location = 1) in vec2 inSource;
layout(location = 2) in vec4 inColour;
layout(location = 3) in vec4 inShape;
layout(location = 4) in float inSoftness;
noperspective out vec2 source;
noperspective out vec4 colour;
flat out vec4 shape;
flat out float sharpness;

void main() {
    gl_Position = vec4(inPosition, 0.0, 1.0);
    source = inSource;
    colour = vec4(inColour.rgb * inColour.a, inColour.a);
    shape = inShape;
    sharpness = inSoftness > 0.0 ? 1.0 / inSoftness : 0.0;
})";

constexpr const char* shapeSource = R"(#version 330 core
noperspective in vec2 source;
noperspective in vec4 colour;
flat in vec4 shape; // Half width, half height, radius and depth.
flat in float sharpness;
out vec4 result;

void main() {
    vec2 beyond = abs(source) - shape.xy + shape.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    outside = max(outside, -outside - shape.w);
    result = colour * smoothstep(0.0, 1.0, 0.5 - outside * sharpness);

    // Under half a step of noise breaks up the bands in a dark gradient.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result.rgb += noise * result.a / 270.0;
})";

constexpr const char* textureSource = R"(#version 330 core
uniform sampler2D image;
noperspective in vec2 source;
noperspective in vec4 colour;
flat in float sharpness;
out vec4 result;

void main() {
    vec4 texel = textureLod(image, source, 0.0);
    float ink = smoothstep(0.0, 1.0, 0.5 + (texel.r - 0.5) * sharpness);
    result = colour * (sharpness > 0.0 ? vec4(ink) : vec4(texel.rgb * texel.a, texel.a));
})";

void attach(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lives on until the program goes.
}

} // namespace

Program::Program(Kind kind) {
    attach(m_name, GL_VERTEX_SHADER, vertexSource);
    attach(m_name, GL_FRAGMENT_SHADER, kind == Kind::Shapes ? shapeSource : textureSource);
    glLinkProgram(m_name);

    GLint linked = GL_FALSE;
    glGetProgramiv(m_name, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 256> log{};
        glGetProgramInfoLog(m_name, log.size(), nullptr, log.data());
        throw std::runtime_error("the graphics driver rejects a shader; update the driver (" +
                                 printable(trimmed(log.data())) + ")");
    }
}

} // namespace engine
