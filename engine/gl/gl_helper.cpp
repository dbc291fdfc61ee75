#include "engine/gl/gl_helper.hpp"

#include "engine/gl/damage.hpp"
#include "engine/gl/gl_texture.hpp"
#include "engine/gl/shaders.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>

namespace engine {

struct Vertex {
    Vec2 position;
    Vec2 source;
    Colour colour;
    Canvas::Shape shape;
    float softness;
};

namespace {

constexpr std::array cornersOfTriangles{0, 1, 2, 0, 2, 3};

bool canShareACall(const Canvas::Quad& one, const Canvas::Quad& other) {
    return one.texture == other.texture && one.layer == other.layer && one.shader == other.shader &&
           one.clip == other.clip;
}

Area wholeOf(const Canvas& canvas) {
    return {0, 0, static_cast<int>(canvas.size().x), static_cast<int>(canvas.size().y)};
}

void scissor(const Area& area, const Canvas& canvas) {
    glScissor(area.left, wholeOf(canvas).bottom - area.bottom, area.right - area.left,
              area.bottom - area.top);
}

void describe(Attribute attribute, int floats, std::size_t offset) {
    const auto location = static_cast<GLuint>(attribute);
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const auto* const start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), start);
}

} // namespace

/// Each area goes into one buffer, which is drawn in runs of quads that share a shader and a
/// texture.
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
        glEnable(GL_SCISSOR_TEST);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;
    ~Batch() {
        glDeleteBuffers(1, &m_buffer);
        glDeleteVertexArrays(1, &m_layout);
    }

    std::vector<Area> present(Canvas canvas, LastPicture last) {
        TileHashes hashes(canvas);
        std::vector<Area> areas = hashes.changesSince(m_shownHashes);
        if (last == LastPicture::Lost || (last == LastPicture::Shown && !areas.empty())) {
            areas = {hashes.whole()};
        }
        if (!areas.empty()) {
            std::erase_if(m_uploads, [](const auto& upload) { return upload.first.expired(); });
            std::erase_if(m_layers, [](const auto& layer) { return layer.first.expired(); });
            renderNewLayersOf(canvas);
            glViewport(0, 0, hashes.whole().right, hashes.whole().bottom);
            glClearColor(0, 0, 0, 1);
        }
        for (const Area& area : areas) {
            draw(canvas, area);
        }
        m_shown = std::move(canvas);
        m_shownHashes = std::move(hashes);
        return areas;
    }

private:
    using Quads = std::vector<const Canvas::Quad*>;

    void renderNewLayersOf(const Canvas& canvas) {
        for (const Canvas::Quad& quad : canvas.quads()) {
            if (quad.layer && !m_layers.contains(quad.layer)) {
                render(quad.layer);
            }
        }
    }

    void render(const Layer& layer) {
        // A layer may show others, which must be ready before it is.
        renderNewLayersOf(*layer);
        const Area whole = wholeOf(*layer);
        const GLTexture& texture =
            m_layers.try_emplace(layer, Image{whole.right, whole.bottom}).first->second;
        // OpenGL forbids reading a texture while it is drawn into.
        glBindTexture(GL_TEXTURE_2D, 0);
        const RenderTarget target(texture);
        glViewport(0, 0, whole.right, whole.bottom);
        glClearColor(0, 0, 0, 0);
        draw(*layer, whole);
    }

    void draw(const Canvas& canvas, const Area& area) {
        scissor(area, canvas);
        if (!canvas.hasBackground()) {
            glClear(GL_COLOR_BUFFER_BIT);
        }
        const Quads quads = quadsShowingIn(canvas, area);
        send(quads, canvas.size());
        for (auto first = quads.begin(); first != quads.end();) {
            const auto end = std::find_if(first, quads.end(), [&](const Canvas::Quad* quad) {
                return !canShareACall(*quad, **first);
            });
            select(**first);
            scissor(clipped(area, **first), canvas);
            glDrawArrays(GL_TRIANGLES, verticesIn(first - quads.begin()), verticesIn(end - first));
            first = end;
        }
    }

    static int verticesIn(std::ptrdiff_t quads) {
        return static_cast<int>(quads * std::ssize(cornersOfTriangles));
    }

    void send(const Quads& quads, Vec2 size) {
        const Vec2 toClipSpace = Vec2(2, -2) / size;
        m_vertices.clear();
        for (const Canvas::Quad* const each : quads) {
            const Canvas::Quad& quad = *each;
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

    void select(const Canvas::Quad& quad) {
        if (!m_programs.contains(quad.shader)) {
            // A software renderer can paint what it has so far while the new shader is compiled.
            glFlush();
        }
        m_programs.try_emplace(quad.shader, *quad.shader).first->second.use();
        // A software renderer is much faster when it need not read what is there.
        if (quad.shader == &backgroundShader || quad.shader == &copyShader) {
            glDisable(GL_BLEND);
        } else {
            glEnable(GL_BLEND);
        }
        if (quad.layer) {
            m_layers.at(quad.layer).bind();
        } else if (quad.texture) {
            m_uploads.try_emplace(quad.texture, *quad.texture).first->second.bind();
        }
    }

    /// The canvas is kept so that no new texture can take the address of one that is in the hashes.
    Canvas m_shown{{0, 0}};
    TileHashes m_shownHashes{m_shown};
    std::map<const Shader*, Program> m_programs;
    GLuint m_layout = 0;
    GLuint m_buffer = 0;
    std::vector<Vertex> m_vertices;
    std::map<std::weak_ptr<const Image>, GLTexture, std::owner_less<>> m_uploads;
    std::map<std::weak_ptr<const Canvas>, GLTexture, std::owner_less<>> m_layers;
};

GLHelper::GLHelper() : m_batch(std::make_unique<Batch>()) {}

GLHelper::~GLHelper() = default;

std::vector<Area> GLHelper::present(Canvas canvas, LastPicture last) {
    return m_batch->present(std::move(canvas), last);
}

} // namespace engine
