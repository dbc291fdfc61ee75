#include "engine/window/swap_chain.hpp"

#include "engine/window/x11/monitors.hpp"

#include <epoxy/glx.h>

namespace engine {
namespace x11 {
namespace {

class GlxSwapChain final : public SwapChain {
public:
    explicit GlxSwapChain(bool isSoftwareRendered)
        // On a graphics card, swapping is cheap and does not tear.
        : m_showsParts(isSoftwareRendered && has("GLX_MESA_copy_sub_buffer")) {}

    [[nodiscard]] bool keepsPicture() const override { return m_showsParts; }

    void noteResize() override {
        if (m_showsParts) {
            glXSwapBuffers(m_display, m_window); // Mesa looks at the size only after a swap.
        }
    }

    std::chrono::steady_clock::time_point present(std::span<const Area> changed,
                                                  int windowHeight) override {
        if (m_showsParts) {
            for (const Area& area : changed) {
                glXCopySubBufferMESA(m_display, m_window, area.left, windowHeight - area.bottom,
                                     area.right - area.left, area.bottom - area.top);
            }
            return Clock::now();
        }
        // After the swap, Mesa's glFinish waits for the drawing only. NVIDIA's, which gives no
        // reports, waits for the refresh as well, so there the drawing is timed before the swap.
        if (!m_canReport) {
            glFinish();
        }
        m_lastSwap = Clock::now();
        glXSwapBuffers(m_display, m_window);
        ++m_swapsMade;
        glFinish();
        return m_canReport ? Clock::now() : m_lastSwap;
    }

    bool setVsync(bool vsync) override {
        const int interval = vsync ? 1 : 0;
        if (m_showsParts) {
            return false;
        }
        if (has("GLX_EXT_swap_control")) {
            glXSwapIntervalEXT(m_display, m_window, interval);
            return true;
        }
        return has("GLX_MESA_swap_control") && glXSwapIntervalMESA(interval) == 0;
    }

    [[nodiscard]] std::optional<double> refreshRate() const override {
        return refreshRateUnder(m_display, m_window);
    }

    /// glXWaitForSbcOML would be simpler, but XWayland finishes a hidden window's swap only after
    /// a second, and the network and the rules cannot wait for that.
    std::optional<SwapReport> report() override {
        constexpr std::chrono::seconds longestSwap{2};
        std::int64_t microseconds = 0;
        std::int64_t refreshes = 0;
        std::int64_t swapsDone = 0;
        if (!m_canReport ||
            glXGetSyncValuesOML(m_display, m_window, &microseconds, &refreshes, &swapsDone) == 0) {
            return std::nullopt;
        }
        if (Clock::now() - m_lastSwap > longestSwap) {
            m_swapsMade = swapsDone; // A swap that the driver lost must not stop all drawing.
        }
        // On Linux the driver's clock is the one that steady_clock reads.
        return SwapReport{swapsDone < m_swapsMade,
                          Clock::time_point(std::chrono::microseconds(microseconds))};
    }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] bool has(const char* extension) const {
        return epoxy_has_glx_extension(m_display, XDefaultScreen(m_display), extension);
    }

    Display* m_display = glXGetCurrentDisplay();
    ::Window m_window = glXGetCurrentDrawable();
    bool m_showsParts;
    bool m_canReport = has("GLX_OML_sync_control");
    std::int64_t m_swapsMade = 0;
    Clock::time_point m_lastSwap;
};

} // namespace
} // namespace x11

std::unique_ptr<SwapChain> SwapChain::attach(bool isSoftwareRendered) {
    return std::make_unique<x11::GlxSwapChain>(isSoftwareRendered);
}

} // namespace engine
