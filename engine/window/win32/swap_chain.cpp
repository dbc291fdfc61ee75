#include "engine/window/swap_chain.hpp"

#include <epoxy/gl.h>

#include <windows.h>

namespace engine {
namespace win32 {
namespace {

class WglSwapChain final : public SwapChain {
public:
    [[nodiscard]] bool keepsPicture() const override { return false; }

    std::chrono::steady_clock::time_point present(std::span<const Area> /*changed*/,
                                                  int /*windowHeight*/) override {
        glFinish();
        const auto drawn = std::chrono::steady_clock::now();
        SwapBuffers(m_surface);
        glFinish(); // A frame that waits in the driver's queue shows old input.
        return drawn;
    }

    bool setVsync(bool vsync) override {
        using SetInterval = BOOL(WINAPI*)(int);
        const auto setInterval = reinterpret_cast<SetInterval>(
            reinterpret_cast<void*>(wglGetProcAddress("wglSwapIntervalEXT")));
        return setInterval != nullptr && setInterval(vsync ? 1 : 0);
    }

    [[nodiscard]] std::optional<double> refreshRate() const override {
        MONITORINFOEXW monitor{};
        monitor.cbSize = sizeof monitor;
        GetMonitorInfoW(MonitorFromWindow(WindowFromDC(m_surface), MONITOR_DEFAULTTONEAREST),
                        &monitor);
        DEVMODEW mode{};
        mode.dmSize = sizeof mode;
        // The rates 0 and 1 both stand for "the hardware's default".
        if (!EnumDisplaySettingsW(monitor.szDevice, ENUM_CURRENT_SETTINGS, &mode) ||
            mode.dmDisplayFrequency <= 1) {
            return std::nullopt;
        }
        return mode.dmDisplayFrequency;
    }

    std::optional<SwapReport> report() override { return std::nullopt; }

private:
    HDC m_surface = wglGetCurrentDC();
};

} // namespace
} // namespace win32

std::unique_ptr<SwapChain> SwapChain::attach(bool /*isSoftwareRendered*/) {
    return std::make_unique<win32::WglSwapChain>();
}

} // namespace engine
