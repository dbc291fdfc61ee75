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
flat out vec4 values;
flat out float sharpness;

void main() {
    gl_Position = vec4(inPosition, 0.0, 1.0);
    source = inSource;
    colour = vec4(inColour.rgb * inColour.a, inColour.a);
    values = inShape;
    sharpness = inSoftness > 0.0 ? 1.0 / inSoftness : 0.0;
})";

constexpr const char* fragmentOpening = R"(#version 330 core
uniform sampler2D image;
noperspective in vec2 source;
noperspective in vec4 colour;
flat in vec4 values;
flat in float sharpness;
out vec4 result;
void main() {)";

/// Returns the compiler's complaints, which the program's own log need not repeat.
std::string attach(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    std::array<char, 256> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader); // It lives on until the program goes.
    return log.data();
}

} // namespace

// `values` are half the width, half the height, the radius and the depth.
const Shader shapeShader{R"(
    vec2 beyond = abs(source) - values.xy + values.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - values.z;
    outside = max(outside, -outside - values.w);
    result = colour * smoothstep(0.0, 1.0, 0.5 - outside * sharpness);
)"};

const Shader textureShader{R"(
    vec4 texel = textureLod(image, source, 0.0);
    float ink = smoothstep(0.0, 1.0, 0.5 + (texel.r - 0.5) * sharpness);
    result = colour * (sharpness > 0.0 ? vec4(ink) : vec4(texel.rgb * texel.a, texel.a));
)"};

// Under half a step of noise breaks up the bands in a dark gradient.
const Shader backgroundShader{R"(
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result = vec4(colour.rgb + noise / 270.0, 1.0);
)"};

const Shader gradientShader{R"(
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    result = vec4(colour.rgb + noise / 270.0, colour.a);
)"};

// A render target holds colours that are already multiplied by their opacity.
const Shader layerShader{R"(
    result = colour * textureLod(image, source, 0.0);
)"};

// Without filtering, a software renderer reads one texel a pixel instead of four.
const Shader copyShader{R"(
    result = vec4(texelFetch(image, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
)"};

Program::Program(const Shader& shader) {
    std::string complaints = attach(m_name, GL_VERTEX_SHADER, vertexSource);
    complaints += attach(m_name, GL_FRAGMENT_SHADER,
                         (std::string(fragmentOpening) + shader.body + "}").c_str());
    glLinkProgram(m_name);

    GLint linked = GL_FALSE;
    glGetProgramiv(m_name, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 256> log{};
        glGetProgramInfoLog(m_name, log.size(), nullptr, log.data());
        throw std::runtime_error("the graphics driver rejects a shader; update the driver (" +
                                 printable(trimmed(complaints + log.data())) + ")");
    }
}

} // namespace engine
