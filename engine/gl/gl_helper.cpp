#include "engine/gl/gl_helper.hpp"

#include "engine/gl/shaders.hpp"

#include <algorithm>
#include <cstddef>
#include <map>

namespace engine {

struct Vertex {
    Vec2 position;
    Vec2 source;
    Colour colour;
    Canvas::Shape shape;
    float softness;
};

constexpr std::array cornersOfTriangles{0, 1, 2, 0, 2, 3};

/// OpenGL's copy of a Texture.
class Upload {
public:
    explicit Upload(const Image& image) {
        const bool grey = image.format == PixelFormat::Grey;
        glGenTextures(1, &m_name);
        bind();
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexImage2D(GL_TEXTURE_2D, 0, grey ? GL_R8 : GL_RGBA8, image.width, image.height, 0,
                     grey ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, image.bytes.data());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    Upload(const Upload&) = delete;
    Upload& operator=(const Upload&) = delete;
    ~Upload() { glDeleteTextures(1, &m_name); }

    void bind() const { glBindTexture(GL_TEXTURE_2D, m_name); }

private:
    GLuint m_name = 0;
};

namespace {

void describe(Attribute attribute, int floats, std::size_t offset) {
    const auto location = static_cast<GLuint>(attribute);
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const auto* const start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), start);
}

} // namespace

/// A whole frame goes into one buffer, which is drawn in runs of quads that share a texture.
class GLHelper::Batch {
public:
    Batch() {
        glGenVertexArrays(1, &m_layout);
        glGenBuffers(1, &m_buffer);
        glBindVertexArray(m_layout);
        glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
        describe(Attribute::Position, 2, offsetof(Vertex, position));
        describe(Attribute::Source, 2, offsetof(Vertex, source));
        describe(Attribute::Colour, 4, offsetof(Vertex, colour));
        describe(Attribute::Shape, 4, offsetof(Vertex, shape));
        describe(Attribute::Softness, 1, offsetof(Vertex, softness));
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glClearColor(0, 0, 0, 1);
    }
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() {
        glDeleteBuffers(1, &m_buffer);
        glDeleteVertexArrays(1, &m_layout);
    }

    void draw(const Canvas& canvas) {
        std::erase_if(m_uploads, [](const auto& upload) { return upload.first.expired(); });
        glViewport(0, 0, static_cast<int>(canvas.size().x), static_cast<int>(canvas.size().y));
        glClear(GL_COLOR_BUFFER_BIT);
        send(canvas);

        const std::vector<Canvas::Quad>& quads = canvas.quads();
        for (auto first = quads.begin(); first != quads.end();) {
            const auto end = std::find_if(first, quads.end(), [&](const Canvas::Quad& quad) {
                return quad.texture != first->texture;
            });
            select(first->texture);
            glDrawArrays(GL_TRIANGLES, verticesIn(first - quads.begin()), verticesIn(end - first));
            first = end;
        }
    }

private:
    static int verticesIn(std::ptrdiff_t quads) {
        return static_cast<int>(quads * std::ssize(cornersOfTriangles));
    }

    void send(const Canvas& canvas) {
        const Vec2 toClipSpace = Vec2(2, -2) / canvas.size();
        m_vertices.clear();
        for (const Canvas::Quad& quad : canvas.quads()) {
            const Corners<Vec2> sources = cornersOf(quad.source);
            for (const int corner : cornersOfTriangles) {
                m_vertices.push_back({quad.corners[corner] * toClipSpace + Vec2(-1, 1),
                                      sources[corner], quad.colours[corner], quad.shape,
                                      quad.softness});
            }
        }
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(m_vertices.size() * sizeof(Vertex)),
                     m_vertices.data(), GL_STREAM_DRAW);
    }

    void select(const Texture& texture) {
        if (texture) {
            m_textures.use();
            m_uploads.try_emplace(texture, *texture).first->second.bind();
        } else {
            m_shapes.use();
        }
    }

    Program m_shapes{Program::Kind::Shapes};
    Program m_textures{Program::Kind::Textures};
    GLuint m_layout = 0;
    GLuint m_buffer = 0;
    std::vector<Vertex> m_vertices;
    std::map<std::weak_ptr<const Image>, Upload, std::owner_less<>> m_uploads;
};

GLHelper::GLHelper() : m_batch(std::make_unique<Batch>()) {}

GLHelper::~GLHelper() = default;

bool GLHelper::present(Canvas canvas, bool pictureLost) {
    if (!pictureLost && canvas.size() == m_shown.size() && canvas.quads() == m_shown.quads()) {
        return false;
    }
    m_shown = std::move(canvas);
    m_batch->draw(m_shown);
    return true;
}

} // namespace engine
